package pack

import (
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"slices"

	"github.com/markv/markv/internal/format/packfile"
)

func (r *Reader) row(number int) (*packfile.Row, error) {
	b, err := r.block(number / r.header.BlockEntries)
	if err != nil {
		return nil, err
	}
	return b.row(number % r.header.BlockEntries)
}

func (r *Reader) entry(number int) (Entry, error) {
	b, err := r.block(number / r.header.BlockEntries)
	if err != nil {
		return Entry{}, err
	}
	row, err := b.row(number % r.header.BlockEntries)
	if err != nil {
		return Entry{}, err
	}
	name, err := b.name(number % r.header.BlockEntries)
	if err != nil {
		return Entry{}, err
	}
	e := Entry{string(name), row.Size, row.End() - row.At, Method(packfile.Method(row.Form)), r, number, row}
	if err := packfile.CheckName(e.Name); err != nil {
		return Entry{}, fmt.Errorf("pack is %w: %w", ErrCorrupt, err)
	}
	return e, nil
}

// blockFor returns the number of the last whole block that starts no later than name, or else 0.
func (r *Reader) blockFor(name string) (int, error) {
	low, high := 0, r.header.Blocks()-1
	for low < high {
		middle := (low + high + 1) / 2
		probe := middle
		first, err := r.firstName(probe)
		for errors.Is(err, ErrCorrupt) && probe < high { // a damaged block must not hide the others
			probe++
			first, err = r.firstName(probe)
		}
		switch {
		case err != nil && !errors.Is(err, ErrCorrupt):
			return 0, err
		case err == nil && string(first) <= name:
			low = probe
		default:
			high = middle - 1
		}
	}
	return low, nil
}

func (r *Reader) firstName(number int) ([]byte, error) {
	b, err := r.block(number)
	if err != nil {
		return nil, err
	}
	return b.name(0)
}

// seek returns the number of the first entry whose name is not before name, or Len.
func (r *Reader) seek(name string) (int, error) {
	if r.Len() == 0 {
		return 0, nil
	}
	low, err := r.blockFor(name)
	if err != nil {
		return 0, err
	}
	b, err := r.block(low)
	if err != nil {
		return 0, err
	}
	names, err := b.namesThrough(func(_ int, last []byte) bool { return string(last) >= name })
	i, _ := slices.BinarySearchFunc(names, name, func(a []byte, b string) int {
		if string(a) < b {
			return -1
		}
		return 1
	})
	return low*r.header.BlockEntries + i, err
}

// atOrAfter returns the first entry whose name is not before name, or the zero Entry.
func (r *Reader) atOrAfter(name string) (Entry, error) {
	number, err := r.seek(name)
	if err != nil || number == r.Len() {
		return Entry{}, err
	}
	return r.entry(number)
}

// Find returns the entry with a name. An error is an *fs.PathError.
func (r *Reader) Find(name string) (Entry, error) {
	e, err := r.atOrAfter(name)
	if err == nil && (e.Name != name || name == "") {
		err = fs.ErrNotExist
	}
	if err != nil {
		return Entry{}, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	return e, nil
}

// Entries yields the entries in order of name. For each damaged part of the index it yields an error, and goes on.
func (r *Reader) Entries() iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		var order packfile.Order
		for number := 0; number < r.Len(); number++ {
			e, err := r.entry(number)
			if err == nil {
				if err = order.Add(e.Name); err != nil {
					e, err = Entry{}, fmt.Errorf("pack is %w: %w", ErrCorrupt, err)
				}
			} else if !errors.Is(err, ErrName) {
				number |= r.header.BlockEntries - 1 // the rest of the block is lost too
			}
			if !yield(e, err) {
				return
			}
		}
	}
}
