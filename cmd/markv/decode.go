package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/cmd/markv/internal/output"
	"github.com/markv/markv/markv"
)

type decodeFlags struct {
	convertFlags
	maxSize sizeFlag
	workers workersFlag
}

func decodeCommand(c *cli) *cobra.Command {
	var f decodeFlags
	command := &cobra.Command{
		Use:     "decode [-o OUT] INPUT...",
		Aliases: []string{"d"},
		Short:   "Restore modules from their streams",
		Long: `Restore each stream's module: x.spv.markv becomes x.spv. Inputs are kept.

In a folder, streams are found by their content or their suffix, and other
files are passed over. For a folder, OUT is a folder that mirrors it.`,
		Example: `  markv decode sky.frag.spv.markv
  markv decode --model engine.mvm -o shaders out
  markv decode -o - sky.frag.spv.markv | spirv-dis`,
		Args: needInputs,
		RunE: func(_ *cobra.Command, args []string) error { return f.run(c, args) },
	}
	f.register(c, command)
	f.maxSize.register(command)
	f.workers.register(command)
	return command
}

func (f *decodeFlags) run(c *cli, args []string) error {
	destination, err := newDestination(f.output, args, func(name string) (string, bool) {
		return input.CutSuffix(name, input.StreamSuffix)
	})
	if err != nil {
		return err
	}
	m, err := f.model.load(c)
	if err != nil {
		return err
	}
	search := input.Search{What: "markv streams", Match: input.IsStream, Suffixes: []string{input.StreamSuffix}}
	files := destination.withoutClashes(c, c.find(args, search))
	newWorker := func() func(input.File) (conversion, error) {
		decoder := markv.NewDecoder(markv.WithModel(m), markv.WithMaxSize(int(f.maxSize)))
		var module []byte
		return func(file input.File) (conversion, error) {
			stream, err := file.Stream(int(f.maxSize))
			if err != nil {
				return conversion{}, err
			}
			target := destination.target(file)
			if target == "" {
				return conversion{}, errors.New("its name does not end in " + input.StreamSuffix + ", so name the output with -o")
			}
			if module, err = decoder.Decode(module[:0], stream); err != nil {
				return conversion{}, err
			}
			comments := f.commentOn(stream, len(module), m)
			return conversion{len(stream), len(module), comments}, c.outputs.Write(target, output.Binary, module)
		}
	}
	c.summarize("decoded", eachFile(c, "decoding", files, f.workers, newWorker))
	return nil
}
