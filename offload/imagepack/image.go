package imagepack

import (
	"errors"
	"io/fs"
	"path"
	"strings"

	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/offload"
)

// An Image is a row of a table. Each method decodes only what it returns.
// After Code, they return nil for an empty cell, and an empty slice for an empty file.
type Image struct {
	Name string // of the entry that has the code
	Row  int64  // counts from 0

	code, properties, symbols, manifest *pack.Entry
}

// ImageOf returns the image whose code is an entry of p. For any other entry, ok is false.
func ImageOf(p *pack.Reader, e pack.Entry) (image Image, ok bool, err error) {
	l, err := labelsOf(e)
	if err != nil || !l.has(keyRow) {
		return Image{}, false, err
	}
	image, err = newImage(p, e, l)
	return image, err == nil, inEntry(e.Name, err)
}

func newImage(p *pack.Reader, code pack.Entry, l labels) (Image, error) {
	row, err := l.number(keyRow)
	stem := strings.TrimSuffix(code.Name, path.Ext(code.Name))
	cell := func(extension string) *pack.Entry {
		e, findErr := p.Find(stem + extension)
		if findErr == nil {
			return &e
		}
		if !errors.Is(findErr, fs.ErrNotExist) {
			err = findErr
		}
		return nil
	}
	image := Image{code.Name, row, &code, cell(".prop"), cell(".sym"), cell(".mnf")}
	return image, err
}

// Code returns the image itself: SPIR-V, or any other bytes.
func (im Image) Code() ([]byte, error) { return read(im.code) }

// Properties returns the image's property sets.
func (im Image) Properties() ([]offload.PropertySet, error) {
	return parse(im.properties, offload.ParseProperties)
}

// Symbols returns the names of the image's kernels.
func (im Image) Symbols() ([]string, error) { return parse(im.symbols, offload.ParseSymbols) }

// Manifest returns the image's manifest.
func (im Image) Manifest() ([]byte, error) { return read(im.manifest) }

func read(cell *pack.Entry) ([]byte, error) {
	if cell == nil {
		return nil, nil
	}
	return cell.Append([]byte{})
}

func parse[T any](cell *pack.Entry, parser func(name string, text []byte) ([]T, error)) ([]T, error) {
	text, err := read(cell)
	if cell == nil || err != nil {
		return nil, err
	}
	return parser(cell.Name, text)
}
