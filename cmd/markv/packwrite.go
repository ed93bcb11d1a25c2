package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/cmd/markv/internal/output"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/internal/format/packfile"
	"github.com/markv/markv/markv/pack/packer"
	"github.com/markv/markv/model"
)

// packWriteFlags are the flags of a command that writes a pack.
type packWriteFlags struct {
	flags    *pflag.FlagSet
	output   string
	model    modelFlag
	coding   codingFlags
	emit     emitFlags
	maxDepth int
}

// register adds the flags. usualDepth says what holds without --max-depth.
func (f *packWriteFlags) register(c *cli, command *cobra.Command, usualDepth string) {
	f.flags = command.Flags()
	c.registerOutput(command, &f.output, "write the pack to `PACK`, or - for standard output")
	f.flags.IntVar(&f.maxDepth, "max-depth", 0, "let one read decode at most `N` other entries (default "+usualDepth+")")
	f.model.register(command)
	f.coding.register(command)
	f.emit.register(command)
}

func (f *packWriteFlags) check() error {
	switch {
	case f.output == "":
		return usagef("name the pack with -o")
	case f.maxDepth < 0 || f.maxDepth > packer.HighestMaxDepth:
		return usagef("--max-depth: want a number from 0 to %d", packer.HighestMaxDepth)
	}
	return cmp.Or(f.emit.check(), f.emit.checkName(f.output))
}

// options returns what the flags ask of the packer, and the model if one is named.
// They leave open whatever was not given, since an overlay or a merge takes that from its packs.
func (f *packWriteFlags) options(c *cli, workers workersFlag) ([]packer.Option, *model.Model, error) {
	m, err := f.coding.loadModel(c, f.model)
	if f.model == "" {
		m = nil
	}
	options := f.coding.packerOptions(packer.WithModel(m), packer.WithWorkers(int(workers)))
	if f.flags.Changed("max-depth") {
		options = append(options, packer.WithMaxDepth(f.maxDepth))
	}
	return options, m, err
}

// A writtenPack is what a summary tells of a new pack.
type writtenPack struct {
	packer.Summary
	size int64
}

// write writes the pack that produce makes, with a progress bar.
func (f *packWriteFlags) write(c *cli, options []packer.Option, produce func(io.Writer, ...packer.Option) error) (writtenPack, error) {
	var summary packer.Summary
	options = append(options,
		packer.WithProgress(c.startProgress("packing", 0).set),
		packer.WithSummary(func(s packer.Summary) { summary = s }))
	defer c.endProgress()

	namesake := f.output
	if namesake == output.Stdout {
		namesake = "pack"
	}
	var counter countingWriter
	err := f.emit.stream(c, f.output, namesake, func(w io.Writer) error {
		return produce(io.MultiWriter(w, &counter), options...)
	})
	return writtenPack{summary, counter.n}, err
}

// blame makes a *packer.PackError name its packs. files are all that the packer was given, in its order.
func (f *packWriteFlags) blame(err error, files []input.File) error {
	fault, ok := errors.AsType[*packer.PackError](err)
	if !ok {
		return err
	}
	names := make([]string, len(fault.Packs))
	for i, place := range fault.Packs {
		names[i] = files[place].String()
	}
	if errors.Is(err, packfile.ErrOverlayModel) {
		err = fmt.Errorf("%s; leave out %s", err.Error(), f.modelFlags()) // not wrapped, as the usual advice is to add --model
	}
	return report.InFile(strings.Join(names, " and "), err)
}

// modelFlags names the flags that have chosen the model.
func (f *packWriteFlags) modelFlags() string {
	var flags []string
	if f.model != "" {
		flags = append(flags, "--model")
	}
	if f.coding.quick {
		flags = append(flags, "--quick")
	}
	return strings.Join(flags, " and ")
}

// reuse says how many entries have their coded bytes from an existing pack, and how many have new ones.
func (w writtenPack) reuse() string {
	return fmt.Sprintf("%s kept, %s coded", report.Number(w.Kept), report.Number(w.Coded))
}

type countingWriter struct{ n int64 }

func (w *countingWriter) Write(data []byte) (int, error) {
	w.n += int64(len(data))
	return len(data), nil
}
