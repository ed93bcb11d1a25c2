package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/breakdown"
	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/trace"
)

type explainFlags struct {
	modules moduleFlags
	coding  codingFlags
	model   string
	format  pageFlags
}

func explainCommand(c *cli) *cobra.Command {
	var f explainFlags
	command := &cobra.Command{
		Use:   "explain FILE",
		Short: "List each instruction of a module or a stream beside its bits",
		Long: `List each instruction beside its bits, and under it each symbol: its bits, its
kind, what it says, its table and any escapes. The bits add up to the stream.

A module is encoded first. For a stream, the figures are of that very stream.`,
		Example: `  markv explain sky.frag.spv
  markv explain --model engine.mvm --html sky.html sky.frag.spv.markv`,
		Args: needArguments(1, "one module or stream"),
		RunE: func(_ *cobra.Command, args []string) error { return f.run(c, args[0]) },
	}
	(*modelFlag)(&f.model).register(command)
	f.coding.register(command)
	f.modules.maxSize.register(command)
	f.modules.registerRewrites(command)
	f.format.register(c, command)
	return command
}

func (f *explainFlags) run(c *cli, path string) error {
	reader, err := f.modules.reader()
	if err != nil {
		return err
	}
	m, err := f.coding.loadModel(c, modelFlag(f.model))
	if err != nil {
		return err
	}
	file, err := c.named(path)
	if err != nil {
		return err
	}
	if err := f.format.check(c); err != nil {
		return err
	}
	head, err := file.Head(reader.MaxSize)
	if err != nil {
		return err
	}
	traceFile := f.traceModule
	if input.IsStream(head) {
		if reader.Strip || reader.Renumber || f.coding.given() {
			return usagef("%s is a stream already, so --format, --quick, --level, --strip and --renumber do not apply", file)
		}
		traceFile = traceStream
	}
	t, err := traceFile(c, trace.New(m), file, reader)
	if err != nil {
		return file.Wrap(err)
	}
	return f.print(c, breakdown.Explain(file.String(), t))
}

// print writes each form as it is made. A page comes without the text, which is too long to print unasked.
func (f *explainFlags) print(c *cli, e *breakdown.Explanation) error {
	if f.format.html != "" {
		if err := f.format.writePage(c, e.Page()); err != nil {
			return err
		}
	}
	switch {
	case f.format.json:
		return e.WriteJSON(c.stdout())
	case f.format.csv:
		return e.WriteCSV(c.stdout())
	case f.format.html == "":
		return e.WriteText(c.stdout())
	}
	return nil
}

func (f *explainFlags) traceModule(c *cli, tracer *trace.Tracer, file input.File, reader input.Reader) (*trace.Trace, error) {
	module, err := reader.Read(file)
	if err != nil {
		return nil, err
	}
	c.warn(module.Warning)
	limitGarbage(len(module.Data))
	return tracer.Encode(module.Data, markv.Level(f.coding.level), f.coding.encoderOptions()...)
}

func traceStream(_ *cli, tracer *trace.Tracer, file input.File, reader input.Reader) (*trace.Trace, error) {
	stream, err := file.Stream(reader.MaxSize)
	if err != nil {
		return nil, err
	}
	size, err := markv.DecodedSize(stream)
	if err = cmp.Or(err, format.CheckSize(size, reader.MaxSize)); err != nil {
		return nil, err
	}
	limitGarbage(size)
	return tracer.Stream(stream)
}
