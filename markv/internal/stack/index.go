// Finding a name ("Finding a name", "Names in a stack").

package stack

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/packfile"
)

// An Entry is a row with its name.
type Entry struct {
	*Row
	Name string
}

// Named gives a row its name.
func (s *Stack) Named(row *Row) (Entry, error) { return s.Entry(row.Layer, row.Number-row.Layer.First) }

// Entry returns the entry that has a number within one pack.
func (s *Stack) Entry(l *Layer, number int) (Entry, error) {
	b, err := s.block(l, number/l.BlockEntries)
	if err != nil {
		return Entry{}, err
	}
	row, err := s.rowOf(b, number%l.BlockEntries)
	if err != nil {
		return Entry{}, err
	}
	name, err := b.name(number % l.BlockEntries)
	if err != nil {
		return Entry{}, err
	}
	e := Entry{row, string(name)}
	if err := packfile.CheckName(e.Name); err != nil {
		return Entry{}, fmt.Errorf("pack is %w: %w", format.ErrCorrupt, err)
	}
	return e, nil
}

// Find returns the entry that has a name in the stack, or fs.ErrNotExist.
func (s *Stack) Find(name string) (Entry, error) {
	for _, l := range slices.Backward(s.Layers) {
		number, err := s.seek(l, name)
		if err != nil {
			return Entry{}, err
		}
		if number == l.Entries {
			continue
		}
		e, err := s.Entry(l, number)
		switch {
		case err != nil:
			return Entry{}, err
		case e.Name != name:
			continue
		case e.Form == format.Removal:
			return Entry{}, fs.ErrNotExist
		}
		return e, nil
	}
	return Entry{}, fs.ErrNotExist
}

// seek returns the number within a pack of its first entry whose name is not before name, or else how many it has.
func (s *Stack) seek(l *Layer, name string) (int, error) {
	if l.Entries == 0 {
		return 0, nil
	}
	low, err := s.blockFor(l, name)
	if err != nil {
		return 0, err
	}
	b, err := s.block(l, low)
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
	return low*l.BlockEntries + i, err
}

// blockFor returns the number of a pack's last whole block that starts no later than name, or else 0.
func (s *Stack) blockFor(l *Layer, name string) (int, error) {
	low, high := 0, l.Blocks()-1
	for low < high {
		middle := (low + high + 1) / 2
		probe := middle
		first, err := s.firstName(l, probe)
		for errors.Is(err, format.ErrCorrupt) && probe < high { // a damaged block must not hide the others
			probe++
			first, err = s.firstName(l, probe)
		}
		switch {
		case err != nil && !errors.Is(err, format.ErrCorrupt):
			return 0, err
		case err == nil && string(first) <= name:
			low = probe
		default:
			high = middle - 1
		}
	}
	return low, nil
}

func (s *Stack) firstName(l *Layer, number int) ([]byte, error) {
	b, err := s.block(l, number)
	if err != nil {
		return nil, err
	}
	return b.name(0)
}
