package main

import (
	"cmp"
	"io"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/output"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/markv/pack/packer"
)

type packFlags struct {
	output   string
	model    modelFlag
	coding   codingFlags
	modules  moduleFlags
	emit     emitFlags
	maxDepth int
	train    bool
	offload  offloadPackFlags

	prefixes   prefixFlag
	include    []string
	attributes attributeFlag
}

func packCommand(c *cli) *cobra.Command {
	var f packFlags
	command := &cobra.Command{
		Use:   "pack -o PACK INPUT...",
		Short: "Store many modules in one file, any of which can be read alone",
		Long: `Store modules in one pack. Identical ones are kept once, and the others are
coded against like ones, so a library of variants takes very little.

Inputs are found as for encode. An entry's name is its path below the folder
given, or else its file's name. If any input fails, no pack is written.`,
		Example: `  markv pack -o game.mvp shaders
  markv pack --strip --renumber --emit c -o shaders.h shaders
  markv pack --train --max-depth 2 -o game.mvp @shaders.txt
  markv pack -o game.mvp --include '*.json' --prefix ui ui/out --prefix fx fx/out`,
		RunE: func(_ *cobra.Command, args []string) error { return f.run(c, args) },
	}
	c.registerOutput(command, &f.output, "write the pack to `PACK`, or - for standard output")
	command.Flags().IntVar(&f.maxDepth, "max-depth", packer.DefaultMaxDepth, "let one read decode at most `N` other entries")
	command.Flags().BoolVar(&f.train, "train", false, "train a model on the inputs, and embed it if that is smaller")
	f.prefixes.register(command)
	command.Flags().StringArrayVar(&f.include, "include", nil, "also pack the files that match `PATTERN`, as they are; repeatable")
	f.attributes.register(command)
	f.model.register(command)
	f.coding.register(command)
	f.modules.register(command)
	f.modules.registerRewrites(command)
	f.emit.register(command)
	f.offload.register(command)
	return command
}

func (f *packFlags) check(args []string) error {
	switch {
	case f.output == "":
		return usagef("name the pack with -o")
	case f.maxDepth < 0 || f.maxDepth > packer.HighestMaxDepth:
		return usagef("--max-depth: want a number from 0 to %d", packer.HighestMaxDepth)
	}
	return cmp.Or(f.emit.check(), needInputs(nil, args), f.prefixes.check(len(args)))
}

func (f *packFlags) run(c *cli, args []string) error {
	if err := f.check(args); err != nil {
		return err
	}
	reader, err := f.modules.reader()
	if err != nil {
		return err
	}
	options, err := f.options(c)
	if err != nil {
		return err
	}
	files := f.find(c, args)
	if err := c.outputs.Check(f.output, f.emit.content()); err != nil {
		return err
	}
	inputs, readings := f.inputs(c, files, reader)
	if c.failed() {
		return nil
	}

	options = append(options, packer.WithProgress(c.startProgress("packing", 0).set))
	namesake, counter := f.output, new(countingWriter)
	if namesake == output.Stdout {
		namesake = "pack"
	}
	err = f.emit.stream(c, f.output, namesake, func(w io.Writer) error {
		return packer.Write(io.MultiWriter(w, counter), inputs, options...)
	})
	c.endProgress()
	var total int64
	remapped := 0
	for _, r := range readings {
		c.warn(r.warning)
		total += int64(r.size)
		if r.remapped {
			remapped++
		}
	}
	if err == nil {
		c.notef("packed %s: %s to %s bytes (%s)", countEntries(len(inputs)),
			report.Number(total), report.Number(counter.n), report.Percent(counter.n, total))
		if remapped > 0 {
			c.notef("%s", format2Advice(remapped))
		}
	}
	return err
}

func (f *packFlags) options(c *cli) ([]packer.Option, error) {
	m, err := f.coding.loadModel(c, f.model)
	options := f.coding.packerOptions(packer.WithModel(m), packer.WithMaxDepth(f.maxDepth), packer.WithWorkers(int(f.modules.workers)))
	if f.train {
		options = append(options, packer.WithTraining())
	}
	return options, err
}

type countingWriter struct{ n int64 }

func (w *countingWriter) Write(data []byte) (int, error) {
	w.n += int64(len(data))
	return len(data), nil
}

func countEntries(n int) string {
	if n == 1 {
		return "1 entry"
	}
	return report.Number(n) + " entries"
}
