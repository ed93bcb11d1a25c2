package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/cmd/markv/internal/output"
	"github.com/markv/markv/cmd/markv/internal/roundtrip"
	"github.com/markv/markv/markv"
)

type encodeFlags struct {
	convertFlags
	modules moduleFlags
	coding  codingFlags
	emit    emitFlags
}

func encodeCommand(c *cli) *cobra.Command {
	var f encodeFlags
	command := &cobra.Command{
		Use:     "encode [-o OUT] INPUT...",
		Aliases: []string{"e"},
		Short:   "Compress modules, each to a file of its own",
		Long: `Compress each module to a stream: x.spv becomes x.spv.markv. Inputs are kept,
and each stream is decoded and compared before it is written.

A module may be binary, or a C array or hex words from glslang, glslc or xxd.
In a folder, binary modules are found by their content, and other files are
passed over. For a folder, OUT is a folder that mirrors it.`,
		Example: `  markv encode sky.frag.spv
  markv encode -o out shaders
  markv encode --strip --renumber --emit c --name sky -o sky.h sky.frag.spv
  glslc -o - sky.frag | markv encode -o sky.markv -`,
		Args: needInputs,
		RunE: func(_ *cobra.Command, args []string) error { return f.run(c, args) },
	}
	f.register(c, command)
	f.coding.register(command)
	f.modules.register(command)
	f.modules.registerRewrites(command)
	f.emit.register(command)
	return command
}

func (f *encodeFlags) run(c *cli, args []string) error {
	if err := f.emit.check(); err != nil {
		return err
	}
	reader, err := f.modules.reader()
	if err != nil {
		return err
	}
	destination, err := newDestination(f.output, args, f.rename)
	if err != nil {
		return err
	}
	m, err := f.coding.loadModel(c, f.model)
	if err != nil {
		return err
	}
	files := destination.withoutClashes(c, c.find(args, f.modules.search()))
	if f.emit.name != "" && len(files) > 1 {
		return usagef("--name takes one module, but there are %d", len(files))
	}
	for _, file := range files {
		if err := f.emit.checkName(destination.target(file)); err != nil {
			return err
		}
	}
	f.warnOfSharedSymbols(c, files, destination)
	newWorker := func() func(input.File, input.Module) (conversion, error) {
		coder := roundtrip.NewCoder(f.coding.encoderOptions(markv.WithModel(m), markv.WithMaxSize(reader.MaxSize))...)
		return func(file input.File, module input.Module) (conversion, error) {
			target := destination.target(file)
			if err := f.emit.checkOutput(c, target); err != nil {
				return conversion{}, err
			}
			stream, err := coder.Encode(module.Data)
			if err != nil {
				return conversion{}, err
			}
			comments := f.commentOn(stream, len(module.Data), m)
			return conversion{module.Size, len(stream), comments}, f.emit.write(c, target, namesake(file, target), stream)
		}
	}
	c.summarize("encoded", eachModule(c, "encoding", files, f.modules.workers, reader, newWorker))
	return nil
}

func (f *encodeFlags) rename(name string) (string, bool) {
	return name + input.StreamSuffix + f.emit.suffix(), true
}

// warnOfSharedSymbols tells of headers that one source file could not include together, as for a-b.spv and a_b.spv.
func (f *encodeFlags) warnOfSharedSymbols(c *cli, files []input.File, d destination) {
	if f.emit.format == "" {
		return
	}
	owners := make(map[string]input.File, len(files))
	for _, file := range files {
		symbol := output.CIdentifier(namesake(file, d.target(file)))
		if rival, taken := owners[symbol]; taken {
			c.warn(file.Wrap(fmt.Errorf("its array is called %s, as is that of %s; encode it alone with --name", symbol, rival)))
		}
		owners[symbol] = file
	}
}

// namesake is the file name that a C array is called after. It keeps a/x.spv apart from b/x.spv.
func namesake(file input.File, target string) string {
	if file.Path == input.Stdin && target != output.Stdout {
		return target
	}
	return strings.ReplaceAll(file.Name, "/", "_")
}
