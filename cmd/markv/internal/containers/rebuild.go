package containers

import (
	"bytes"
	"fmt"
	"path"

	"github.com/markv/markv/cmd/markv/internal/output"
	"github.com/markv/markv/cmd/markv/internal/paths"
	"github.com/markv/markv/offload"
	"github.com/markv/markv/offload/imagepack"
)

// Form says whether a rebuilt bundle is compressed.
type Form int

// The forms of a rebuilt bundle.
const (
	AsBefore Form = iota // compressed if it was, or if a setting of the compression is given
	Plain
	Compressed
)

// A Rebuilder turns the bundles and tables of a pack back into files.
type Rebuilder struct {
	MaxSize int64 // of one whole bundle or table
	Form    Form
	// Compression returns the settings for a bundle, given those that it had: zero, if it was plain.
	Compression func(before offload.Compression) (offload.Compression, error)
}

// Bundle returns a bundle's file.
func (r Rebuilder) Bundle(b imagepack.Bundle) ([]byte, error) {
	settings, err := r.Compression(b.Compression)
	if err != nil {
		return nil, err
	}
	bundle, err := b.Load(r.MaxSize)
	if err != nil {
		return nil, err
	}
	plain, err := bundle.Encode(r.MaxSize)
	if err != nil {
		return nil, err
	}
	if r.Form == Plain || r.Form == AsBefore && settings == (offload.Compression{}) {
		return plain, nil
	}
	compressed, _, err := offload.Compress(plain, settings)
	return compressed, err
}

// WriteBundles writes all the bundles or none, each as NAME.NUMBER.bundle. It holds one at a time in memory.
func (r Rebuilder) WriteBundles(folder output.SetFolder, bundles []imagepack.Bundle) error {
	names := make([]string, len(bundles))
	for i, b := range bundles {
		names[i] = fmt.Sprintf("%s.%d.bundle", b.Name, b.Number)
	}
	return folder.Write(names, func(yield func(output.SetFile, error) bool) {
		for i, b := range bundles {
			data, err := r.Bundle(b)
			if !yield(output.SetFile{Name: names[i], Data: bytes.NewReader(data)}, err) {
				return
			}
		}
	})
}

// WriteTable writes a table under its old name, with absolute paths, which Intel's tools can open from anywhere.
func (r Rebuilder) WriteTable(folder output.SetFolder, below string, t imagepack.Table) error {
	dir, err := paths.Abs(paths.Join(folder.Path, below))
	if err != nil {
		return err
	}
	table, err := t.Load(r.MaxSize)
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
