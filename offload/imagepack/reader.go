package imagepack

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"sync"

	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/offload"
)

// A Reader knows which entries of a pack make up its bundles and tables. It is safe for concurrent use.
type Reader struct {
	// Bundles and Tables are in order of name.
	Bundles []Bundle
	Tables  []Table

	kernels func() (map[string]Image, error)
}

// NewReader reads a pack's index and attributes, and decodes no entry.
// Damage to either is an error, since it could hide a part of a bundle or table.
func NewReader(p *pack.Reader) (*Reader, error) {
	bundles, tables := map[bundleKey]*Bundle{}, map[string]*Table{}
	for e, err := range p.Entries() {
		if err != nil {
			return nil, err
		}
		l, err := labelsOf(e)
		switch {
		case err != nil:
			return nil, err
		case l.has(keyID):
			err = addToBundle(bundles, e, l)
		case l.has(keyRow), l.has(keyColumns):
			err = addToTable(tables, p, e, l)
		}
		if err != nil {
			return nil, inEntry(e.Name, err)
		}
	}
	r := new(Reader)
	r.kernels = sync.OnceValues(r.indexKernels)
	for _, key := range slices.SortedFunc(maps.Keys(bundles), bundleKey.compare) {
		b := bundles[key]
		if err := putInOrder(b.slots, func(s slot) int64 { return s.index }); err != nil {
			return nil, inEntry(b.Name, err)
		}
		r.Bundles = append(r.Bundles, *b)
	}
	for _, name := range slices.Sorted(maps.Keys(tables)) {
		t := tables[name]
		if err := putInOrder(t.Images, func(im Image) int64 { return im.Row }); err != nil {
			return nil, inEntry(name, err)
		}
		r.Tables = append(r.Tables, *t)
	}
	return r, nil
}

// sourceOf returns the name that was given to an entry's container or table.
func sourceOf(e pack.Entry) string { return path.Dir(e.Name) }

// putInOrder sorts parts by their numbers, which must count up from 0.
func putInOrder[T any](parts []T, number func(T) int64) error {
	slices.SortFunc(parts, func(a, b T) int { return cmp.Compare(number(a), number(b)) })
	for i, part := range parts {
		if number(part) != int64(i) {
			return fmt.Errorf("pack is %w: image %d stands where image %d should", pack.ErrCorrupt, number(part), i)
		}
	}
	return nil
}

// FindKernel returns the first image of the pack's tables that lists a symbol, or else fs.ErrNotExist.
// The first call reads every symbol list.
func (r *Reader) FindKernel(symbol string) (Image, error) {
	kernels, err := r.kernels()
	image, found := kernels[symbol]
	if err == nil && !found {
		err = fmt.Errorf("kernel %q: %w", symbol, fs.ErrNotExist)
	}
	return image, err
}

func (r *Reader) indexKernels() (map[string]Image, error) {
	kernels := map[string]Image{}
	for _, table := range r.Tables {
		for _, image := range table.Images {
			symbols, err := image.Symbols()
			if err != nil {
				return nil, err
			}
			for _, symbol := range symbols {
				if _, seen := kernels[symbol]; !seen {
					kernels[symbol] = image
				}
			}
		}
	}
	return kernels, nil
}

// checkTotal refuses to load entries whose sizes add up to more than maxSize.
func checkTotal(name string, total, maxSize int64) error {
	if maxSize <= 0 {
		maxSize = offload.DefaultMaxSize
	}
	if total > maxSize {
		return inEntry(name, fmt.Errorf("%w: its contents are %d bytes, and the limit is %d", offload.ErrTooLarge, total, maxSize))
	}
	return nil
}

// inEntry names an entry in an error, as package pack does. It returns nil as it is.
func inEntry(name string, err error) error {
	if err == nil {
		return nil
	}
	return &fs.PathError{Op: "read", Path: name, Err: err}
}
