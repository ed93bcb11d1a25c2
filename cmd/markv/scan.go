package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/extract"
	"github.com/markv/markv/cmd/markv/internal/input"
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
engine's pack or a C header, and say what they would take as a pack. Offload
bundles, OffloadBinary and ELF files are opened, and all their images listed.

The size as a pack is found by packing; --level fast makes that quicker.`,
		Example: `  markv scan game.exe data.pak
  markv scan --json --target gfx90a libkernels.so`,
		Args: needInputs,
		RunE: func(_ *cobra.Command, args []string) error { return f.run(c, args) },
	}
	registerJSON(command, &f.asJSON)
	f.level.register(command)
	f.register(command)
	return command
}

// A scanListing prints items as they are found, since there may be more than memory holds.
type scanListing interface {
	add(input.File, extract.Item, spirv.Summary) error
	end(extract.Weight) error
}

func (f *scanFlags) run(c *cli, args []string) error {
	var listing scanListing = &scanText{c: c, sought: f.sought()}
	if f.asJSON {
		listing = &scanJSON{c: c}
	}
	scale := extract.Scale{Options: []packer.Option{packer.WithLevel(markv.Level(f.level))}}
	for file, source := range f.sources(c, "scanning", args) {
		for item, err := range source.Items() {
			var summary spirv.Summary
			if err == nil && item.Kind == offload.KindSPIRV {
				summary, err = f.weigh(c, &scale, file, item)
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
	return listing.end(weight)
}

// weigh puts a module on the scale, and describes it.
func (f *scanFlags) weigh(c *cli, scale *extract.Scale, file input.File, item extract.Item) (spirv.Summary, error) {
	limit := min(int(f.maxSize.sizeFlag), format.MaxSize)
	module, summary, err := item.Module(limit)
	if err != nil {
		return summary, err
	}
	if item.Size > int64(limit) {
		c.warn(file.Wrap(fmt.Errorf("a module of %d bytes is over the size limit, and is left out of the totals", item.Size)))
		return summary, nil
	}
	return summary, scale.Add(item.Name, module)
}
