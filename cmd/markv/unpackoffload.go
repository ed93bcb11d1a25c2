package main

import (
	"errors"
	"fmt"
	"os"
	"path"
	"slices"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/containers"
	"github.com/markv/markv/cmd/markv/internal/output"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/offload"
	"github.com/markv/markv/offload/imagepack"
)

// offloadUnpackFlags are what unpack needs to rebuild containers and tables.
type offloadUnpackFlags struct {
	bundle, batch   bool
	plain, compress bool
	compression     compressionFlags
	command         *cobra.Command
	maxSize         *sizeFlag // unpack's own, which here bounds a whole bundle or table
}

var compressingFlags = []string{"compress", "format-version", "method", "level"}

func (f *offloadUnpackFlags) register(command *cobra.Command, maxSize *sizeFlag) {
	f.command, f.maxSize = command, maxSize
	flags := command.Flags()
	flags.BoolVar(&f.batch, "batch", false, "write the pack's SYCL file table and its files")
	flags.BoolVar(&f.bundle, "bundle", false, "rebuild the pack's offload bundle as the file -o; several go in a folder")
	flags.BoolVar(&f.plain, "plain", false, "with --bundle, write it plain even if it was compressed")
	flags.BoolVar(&f.compress, "compress", false, "with --bundle, write it compressed even if it was plain")
	f.compression.register(command)
	command.Example += "\n  markv unpack --bundle --compress -o app.ccob kernels.mvp\n  markv unpack --batch -o images app.mvp"
}

// check returns a usage error if the flags make no sense.
func (f *offloadUnpackFlags) check() error {
	compressing := slices.ContainsFunc(compressingFlags, f.command.Flags().Changed)
	switch {
	case f.bundle && f.batch:
		return usagef("--bundle and --batch do not go together")
	case !f.bundle && (f.plain || compressing):
		return usagef("--plain, --compress, --format-version, --method and --level need --bundle")
	case f.plain && compressing:
		return usagef("--plain does not go with flags that compress")
	}
	return nil
}

// unpack writes the pack's bundles or tables to out.
func (f *offloadUnpackFlags) unpack(c *cli, p *openPack, out string) error {
	if err := p.checkBase(); err != nil {
		return err
	}
	images, err := imagepack.NewReader(p.Reader)
	switch {
	case err != nil:
	case f.bundle:
		err = f.writeBundles(c, p, images.Bundles, out)
	default:
		err = f.writeTables(c, images.Tables, out)
	}
	if _, usage := errors.AsType[usageError](err); usage {
		return err
	}
	return advise(p.wrap(err))
}

// rebuilder returns what the flags ask for.
func (f *offloadUnpackFlags) rebuilder() containers.Rebuilder {
	form := containers.AsBefore
	if f.compress {
		form = containers.Compressed
	} else if f.plain || f.command.Flags().Changed("compress") { // as --compress=false
		form = containers.Plain
	}
	return containers.Rebuilder{
		MaxSize: int64(*f.maxSize),
		Form:    form,
		Compression: func(before offload.Compression) (offload.Compression, error) {
			return f.compression.over(f.command, before)
		},
	}
}

func (f *offloadUnpackFlags) writeBundles(c *cli, p *openPack, bundles []imagepack.Bundle, out string) error {
	if len(bundles) == 0 {
		return errors.New("the pack holds no offload bundle; without --bundle, unpack writes its entries")
	}
	others := p.Len()
	for _, b := range bundles {
		others -= b.Len()
	}
	if others > 0 {
		c.warn(p.wrap(fmt.Errorf("left out: %s that came from no bundle", countEntries(others))))
	}
	if len(bundles) == 1 && !isFolder(out) && !os.IsPathSeparator(out[len(out)-1]) {
		data, err := f.rebuilder().Bundle(bundles[0])
		if err != nil {
			return err
		}
		return c.outputs.Write(out, output.Binary, data)
	}
	folder, err := c.outputFolder(out)
	if err != nil {
		return usagef("%w, and the pack holds %s", err, report.Count(len(bundles), "bundle"))
	}
	err = f.rebuilder().WriteBundles(folder, bundles)
	if err == nil {
		c.notef("wrote %s below %s", report.Count(len(bundles), "bundle"), out)
	}
	return err
}

func (f *offloadUnpackFlags) writeTables(c *cli, tables []imagepack.Table, out string) error {
	folder, err := c.outputFolder(out)
	if err != nil {
		return err
	}
	if len(tables) == 0 {
		return errors.New("the pack holds no SYCL file table; without --batch, unpack writes its entries")
	}
	for _, t := range tables {
		below := ""
		if len(tables) > 1 {
			below = t.Name
		}
		if err := f.rebuilder().WriteTable(folder, below, t); err != nil {
			return err
		}
		c.notef("wrote %s: %s", output.Below(out, path.Join(below, path.Base(t.Name))), report.Count(len(t.Images), "image"))
	}
	return nil
}
