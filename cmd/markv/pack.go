package main

import (
	"cmp"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/cmd/markv/internal/unwrap"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/pack/packer"
)

type packFlags struct {
	packWriteFlags
	modules moduleFlags
	update  updateFlags
	train   bool
	offload offloadPackFlags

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
given, or else its file's name. If any input fails, no pack is written.

Any other file that is named is opened as by markv extract. So are the archives,
compressed files, SMOL-V and Fossilize databases in a folder.`,
		Example: `  markv pack -o game.mvp shaders
  markv pack --strip --renumber --emit c -o shaders.h shaders
  markv pack --train --max-depth 2 -o game.mvp @shaders.txt
  markv pack -o game.mvp --include '*.json' --prefix ui ui/out --prefix fx fx/out`,
		RunE: func(_ *cobra.Command, args []string) error { return f.run(c, args) },
	}
	f.register(c, command, fmt.Sprintf("%d, or %d with --over", packer.DefaultMaxDepth, packer.DefaultOverlayDepth))
	command.Flags().BoolVar(&f.train, "train", false, "train a model on the inputs, and embed it if that is smaller")
	f.prefixes.register(command)
	command.Flags().StringArrayVar(&f.include, "include", nil, "also pack the files that match `PATTERN`, as they are; repeatable")
	f.attributes.register(command)
	f.update.register(command)
	f.modules.register(command)
	f.modules.registerRewrites(command)
	f.modules.unwrap.register(c, command, "in folders, also look inside programs, libraries, packs and unknown files")
	f.modules.unwrap.unasked = packOpens
	f.offload.register(command)
	return command
}

// packOpens leaves out what a build's folder has beside its shaders: the same ones again, in each object, program and pack.
func packOpens(class unwrap.Class, named bool) bool {
	return named || class == unwrap.Text || class == unwrap.Archive || class == unwrap.SMOLV
}

func (f *packFlags) check(args []string) error {
	switch overlay := f.update.isOverlay(); {
	case f.update.add && !overlay:
		return usagef("--add needs --over")
	case overlay && f.coding.format == 1:
		return usagef("--over needs format 2, so it cannot go with --format 1")
	case overlay && f.train:
		return usagef("an overlay has the model of its base, so --over cannot go with --train")
	}
	return cmp.Or(f.packWriteFlags.check(), needInputs(nil, args), f.prefixes.check(len(args)))
}

func (f *packFlags) run(c *cli, args []string) error {
	if err := f.check(args); err != nil {
		return err
	}
	reader, err := f.modules.reader()
	if err != nil {
		return err
	}
	options, m, err := f.options(c, f.modules.workers)
	if err != nil {
		return err
	}
	f.modules.unwrap.model = m
	if f.train {
		options = append(options, packer.WithTraining())
	}
	update, err := f.update.open(c, pack.WithModel(m), pack.WithMaxSize(reader.MaxSize))
	if err != nil {
		return err
	}
	defer update.base.Close()
	files := f.find(c, args)
	if err := f.emit.checkOutput(c, f.output); err != nil {
		return err
	}
	inputs, readings := f.inputs(c, files, reader)
	if c.failed() {
		return nil
	}
	update.warnOfCase(c, inputs)

	written, err := f.write(c, append(options, update.packerOptions()...), func(w io.Writer, options ...packer.Option) error {
		return packer.Write(w, inputs, options...)
	})
	for _, r := range readings {
		c.warn(r.warning)
	}
	if err != nil {
		return f.blame(err, update.base.files)
	}
	update.warnAfresh(c, written.Afresh)
	summarisePack(c, readings, written, update)
	return nil
}

func summarisePack(c *cli, readings []*reading, written writtenPack, update *update) {
	var total int64
	remapped := 0
	for _, r := range readings {
		total += int64(r.size)
		if r.remapped {
			remapped++
		}
	}
	c.notef("packed %s: %s to %s bytes (%s)%s", countEntries(len(readings)),
		report.Number(total), report.Number(written.size), report.Percent(written.size, total), update.outcome(written))
	if remapped > 0 && !update.isOverlay() {
		c.notef("%s", format2Advice(remapped))
	}
}

func countEntries(n int) string {
	if n == 1 {
		return "1 entry"
	}
	return report.Number(n) + " entries"
}
