package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/markv/markv/internal/display"
	"github.com/markv/markv/internal/fileset"
	"github.com/markv/markv/internal/output"
	"github.com/markv/markv/offload"
	"github.com/markv/markv/offload/imagepack"
)

// offloadUnpackFlags are what unpack needs to rebuild containers and tables.
type offloadUnpackFlags struct {
	bundle, batch   bool
	plain, compress bool
	compression     compressionFlags
	command         *cobra.Command
}

var compressingFlags = []string{"compress", "format-version", "method", "level"}

func (f *offloadUnpackFlags) register(command *cobra.Command) {
	f.command = command
	flags := command.Flags()
	flags.BoolVar(&f.batch, "batch", false, "write the pack's SYCL file table and its files")
	flags.BoolVar(&f.bundle, "bundle", false, "rebuild the pack's offload bundle as the file -o; several go in a folder")
	flags.BoolVar(&f.plain, "plain", false, "with --bundle, write it plain even if it was compressed")
	flags.BoolVar(&f.compress, "compress", false, "with --bundle, write it compressed even if it was plain")
	f.compression.register(command)
	command.Example += "\n  markv unpack --bundle --compress -o app.ccob kernels.mvp\n  markv unpack --batch -o images app.mvp"
}

// unpack writes the pack to out if a flag asks for a container or a table. If none does, done is false.
func (f *offloadUnpackFlags) unpack(c *cli, p *openPack, out string) (done bool, err error) {
	compressing := slices.ContainsFunc(compressingFlags, f.command.Flags().Changed)
	switch {
	case f.bundle && f.batch:
		return true, usagef("--bundle and --batch do not go together")
	case !f.bundle && (f.plain || compressing):
		return true, usagef("--plain, --compress, --format-version, --method and --level need --bundle")
	case f.plain && compressing:
		return true, usagef("--plain does not go with flags that compress")
	case !f.bundle && !f.batch:
		return false, nil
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
		return true, err
	}
	return true, advise(p.wrap(err))
}

// maxSize is unpack's --max-size, which here bounds a whole bundle or table.
func (f *offloadUnpackFlags) maxSize() int64 {
	return int64(*f.command.Flags().Lookup("max-size").Value.(*sizeFlag))
}

func (f *offloadUnpackFlags) writeBundles(c *cli, p *openPack, bundles []imagepack.Bundle, out string) error {
	if len(bundles) == 0 {
		return errors.New("the pack holds no offload bundle; without --bundle, unpack writes its entries")
	}
	others, names := p.Len(), make([]string, len(bundles))
	for i, b := range bundles {
		others -= b.Len()
		names[i] = fmt.Sprintf("%s.%d.bundle", b.Name, b.Number)
	}
	if others > 0 {
		c.warn(p.wrap(fmt.Errorf("left out: %s that came from no bundle", countEntries(others))))
	}
	if len(bundles) == 1 && !isFolder(out) && !os.IsPathSeparator(out[len(out)-1]) {
		data, err := f.rebuild(bundles[0])
		if err != nil {
			return err
		}
		return c.outputs.Write(out, output.Binary, data)
	}
	folder, err := c.outputFolder(out)
	if err != nil {
		return usagef("%w, and the pack holds %s", err, display.Count(len(bundles), "bundle"))
	}
	err = folder.Write(names, func(yield func(fileset.File, error) bool) {
		for i, b := range bundles {
			if data, err := f.rebuild(b); !yield(fileset.File{Name: names[i], Data: bytes.NewReader(data)}, err) {
				return
			}
		}
	})
	if err == nil {
		c.notef("wrote %s below %s", display.Count(len(bundles), "bundle"), out)
	}
	return err
}

// rebuild returns a bundle's file: compressed as it was before, unless the flags say otherwise.
func (f *offloadUnpackFlags) rebuild(b imagepack.Bundle) ([]byte, error) {
	settings, err := f.compression.over(f.command, b.Compression)
	if err != nil {
		return nil, err
	}
	bundle, err := b.Load(f.maxSize())
	if err != nil {
		return nil, err
	}
	data, err := bundle.Encode(f.maxSize())
	declined := f.plain || f.command.Flags().Changed("compress") && !f.compress
	if err == nil && !declined && (f.compress || settings != offload.Compression{}) {
		data, _, err = offload.Compress(data, settings)
	}
	return data, err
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
		if err := f.writeTable(folder, below, t); err != nil {
			return err
		}
		c.notef("wrote %s: %s", filepath.Join(out, below, path.Base(t.Name)), display.Count(len(t.Images), "image"))
	}
	return nil
}

// writeTable writes a table under its old name, with absolute paths, which Intel's tools can open from anywhere.
func (f *offloadUnpackFlags) writeTable(folder fileset.Folder, below string, t imagepack.Table) error {
	dir, err := filepath.Abs(filepath.Join(folder.Path, below))
	if err != nil {
		return err
	}
	table, err := t.Load(f.maxSize())
	if err != nil {
		return err
	}
	files, err := table.Files(dir)
	if err != nil {
		return err
	}
	files[len(files)-1].Name = path.Base(t.Name)
	names := make([]string, len(files))
	for i, file := range files {
		names[i] = path.Join(below, file.Name)
	}
	return folder.Write(names, func(yield func(fileset.File, error) bool) {
		for i, file := range files {
			if !yield(fileset.File{Name: names[i], Data: bytes.NewReader(file.Data)}, nil) {
				return
			}
		}
	})
}
