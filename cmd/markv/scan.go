package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/cmd/markv/internal/unwrap"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/pack/packer"
	"github.com/markv/markv/offload"
	"github.com/markv/markv/spirv"
)

type scanFlags struct {
	findFlags
	asJSON bool
	level  levelFlag
}

func scanCommand(c *cli) *cobra.Command {
	var f scanFlags
	command := &cobra.Command{
		Use:   "scan [--json] FILE...",
		Short: "List the modules and device images inside other files",
		Long: `List the SPIR-V modules inside any file, such as a program, a library, an
engine's pack or source text, and say what they would take as a pack.

Layers are opened however they nest: zip and APK, tar, ar, gzip, zstd, SMOL-V,
Fossilize, and markv's streams and packs. So are offload bundles, OffloadBinary
and ELF files, and all their images are listed. What is recognised but cannot
be opened, such as xz, gets a warning.

The size as a pack is found by packing; --level fast makes that quicker.`,
		Example: `  markv scan game.apk
  markv scan --zlib game.exe data.pak
  markv scan --json --target gfx90a libkernels.so`,
		Args: needInputs,
		RunE: func(_ *cobra.Command, args []string) error { return f.run(c, args) },
	}
	registerJSON(command, &f.asJSON)
	f.level.register(command)
	f.register(command)
	return command
}

// A scanWarning tells of something that was recognised but not opened, or is malformed.
type scanWarning struct {
	File    string `json:"file"`
	Message string `json:"message"`
}

// A scanListing prints items as they are found, since there may be more than memory holds.
type scanListing interface {
	add(input.File, unwrap.Item, spirv.Summary) error
	end(unwrap.Weight, []scanWarning) error
}

func (f *scanFlags) run(c *cli, args []string) error {
	var listing scanListing = &scanText{c: c, sought: f.sought()}
	if f.asJSON {
		listing = &scanJSON{c: c}
	}
	scale := unwrap.Scale{Options: []packer.Option{packer.WithLevel(markv.Level(f.level))}}
	warnings := []scanWarning{}
	warn := func(file input.File, err error) {
		c.warn(err)
		warnings = append(warnings, scanWarning{File: file.Path, Message: err.Error()})
	}
	for file, found := range f.sources(c, "scanning", args, warn) {
		for item, err := range found {
			var summary spirv.Summary
			if err == nil && item.Kind == offload.KindSPIRV {
				summary, err = f.weigh(&scale, item, func(err error) { warn(file, file.Wrap(err)) })
			}
			if err == nil {
				err = listing.add(file, item, summary)
			}
			c.fail(advise(file.Wrap(err)))
		}
	}
	scale.Options = append(scale.Options, packer.WithProgress(c.startProgress("packing", 0).set))
	weight, err := scale.Weight()
	c.endProgress()
	c.fail(err)
	return listing.end(weight, warnings)
}

// weigh puts a module on the scale, and describes it.
func (f *scanFlags) weigh(scale *unwrap.Scale, item unwrap.Item, warn func(error)) (spirv.Summary, error) {
	limit := min(int(f.maxSize.sizeFlag), format.MaxSize)
	module, summary, err := item.Module(limit)
	if err != nil {
		return summary, err
	}
	if item.Size > int64(limit) {
		warn(item.Wrap(fmt.Errorf("a module of %d bytes is over the size limit, and is left out of the totals", item.Size)))
		return summary, nil
	}
	return summary, scale.Add(item.Name, module)
}
