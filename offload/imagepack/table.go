package imagepack

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"strings"

	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/offload"
)

// A Table is a SYCL file table that a pack holds.
type Table struct {
	Name    string           // as given to [TableInputs]
	Columns []offload.Column // as in [offload.Table]
	Images  []Image          // by row
}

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

func addToTable(tables map[string]*Table, p *pack.Reader, e pack.Entry, l labels) error {
	t := tables[sourceOf(e)]
	if t == nil {
		t = &Table{Name: sourceOf(e)}
		tables[t.Name] = t
	}
	if l.has(keyRow) {
		image, err := newImage(p, e, l)
		t.Images = append(t.Images, image)
		return err
	}
	for title := range strings.FieldsFuncSeq(l[keyColumns], func(r rune) bool { return r == '|' }) {
		t.Columns = append(t.Columns, offload.Column(title))
	}
	return nil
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

// Load decodes the table, unless its files have more than maxSize bytes. Zero means [offload.DefaultMaxSize].
func (t Table) Load(maxSize int64) (offload.Table, error) {
	var total int64
	for _, im := range t.Images {
		for _, cell := range []*pack.Entry{im.code, im.properties, im.symbols, im.manifest} {
			if cell != nil {
				total += int64(cell.Size)
			}
		}
	}
	if err := checkTotal(t.Name, total, maxSize); err != nil {
		return offload.Table{}, err
	}
	table := offload.Table{Columns: t.Columns}
	for _, im := range t.Images {
		code, codeErr := im.Code()
		properties, propertiesErr := im.Properties()
		symbols, symbolsErr := im.Symbols()
		manifest, manifestErr := im.Manifest()
		if err := cmp.Or(codeErr, propertiesErr, symbolsErr, manifestErr); err != nil {
			return offload.Table{}, err
		}
		table.Rows = append(table.Rows, offload.Row{Code: code, Properties: properties, Symbols: symbols, Manifest: manifest})
	}
	return table, nil
}
