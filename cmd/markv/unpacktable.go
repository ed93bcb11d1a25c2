package main

import (
	"bytes"
	"errors"
	"path"
	"path/filepath"

	"github.com/markv/markv/cmd/markv/internal/output"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/offload/imagepack"
)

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
		c.notef("wrote %s: %s", filepath.Join(out, below, path.Base(t.Name)), report.Count(len(t.Images), "image"))
	}
	return nil
}

// writeTable writes a table under its old name, with absolute paths, which Intel's tools can open from anywhere.
func (f *offloadUnpackFlags) writeTable(folder output.SetFolder, below string, t imagepack.Table) error {
	dir, err := filepath.Abs(filepath.Join(folder.Path, below))
	if err != nil {
		return err
	}
	table, err := t.Load(int64(*f.maxSize))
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
	return folder.Write(names, func(yield func(output.SetFile, error) bool) {
		for i, file := range files {
			if !yield(output.SetFile{Name: names[i], Data: bytes.NewReader(file.Data)}, nil) {
				return
			}
		}
	})
}
