package pack

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"slices"
	"sync"

	"github.com/markv/markv/internal/packfile"
)

const (
	blockCacheSize = 32 << 20
	// blockMemory is about what a block takes when decoded, with names of a usual length.
	blockMemory = packfile.BlockEntries * 192
)

// A block is a part of the index, decoded only as far as it has been asked.
type block struct {
	packfile.Block
	number int

	lock    sync.Mutex
	rows    []packfile.Row
	speller packfile.NameReader
	names   [][]byte
	err     error // of the next name
}

func (r *Reader) block(number int) (*block, error) {
	if b, ok := r.blocks.get(number); ok {
		return b, nil
	}
	sealed, err := r.readBlock(number)
	b := &block{number: number}
	if err == nil {
		b.Block, err = packfile.OpenBlock(&r.header, number, sealed)
	}
	if err != nil {
		return nil, b.fault(err)
	}
	b.speller = b.Names()
	r.blocks.put(number, b, len(sealed)+blockMemory)
	return b, nil
}

// readBlock finds a block by the directory, whose slots give the end of each.
func (r *Reader) readBlock(number int) ([]byte, error) {
	before := min(number, 1) * packfile.SlotSize
	slots, err := r.readAt(nil, r.header.DirectoryAt()+int64(number*packfile.SlotSize-before), before+packfile.SlotSize)
	if err != nil {
		return nil, err
	}
	start, end := int64(0), int64(binary.LittleEndian.Uint32(slots[before:]))
	if number > 0 {
		start = int64(binary.LittleEndian.Uint32(slots))
	}
	if start > end || end > r.header.IndexSize || end-start > packfile.MaxBlockSize {
		return nil, fmt.Errorf("%w: its place is impossible", ErrCorrupt)
	}
	return r.readAt(nil, r.header.IndexAt()+start, int(end-start))
}

func (b *block) fault(err error) error {
	return about(fmt.Sprintf("the index from entry %d on", b.number*packfile.BlockEntries+1), err)
}

// namesThrough returns the block's first names, up to one that is enough, or else all.
func (b *block) namesThrough(enough func(i int, name []byte) bool) ([][]byte, error) {
	b.lock.Lock()
	defer b.lock.Unlock()
	for n := len(b.names); n == 0 || n < b.Len() && !enough(n-1, b.names[n-1]); n++ {
		var name []byte
		if b.err == nil {
			name, b.err = b.speller.Next()
		}
		if b.err != nil {
			return nil, b.fault(b.err)
		}
		b.names = append(b.names, name)
	}
	return b.names, nil
}

func (b *block) name(i int) ([]byte, error) {
	names, err := b.namesThrough(func(last int, _ []byte) bool { return last >= i })
	if err != nil {
		return nil, err
	}
	return names[i], nil
}

func (b *block) row(i int) (*packfile.Row, error) {
	b.lock.Lock()
	defer b.lock.Unlock()
	if b.rows == nil {
		var err error
		if b.rows, err = b.Rows(); err != nil {
			return nil, b.fault(err)
		}
	}
	return &b.rows[i], nil
}

func (r *Reader) row(number int) (*packfile.Row, error) {
	b, err := r.block(number / packfile.BlockEntries)
	if err != nil {
		return nil, err
	}
	return b.row(number % packfile.BlockEntries)
}

func (r *Reader) entry(number int) (Entry, error) {
	b, err := r.block(number / packfile.BlockEntries)
	if err != nil {
		return Entry{}, err
	}
	row, err := b.row(number % packfile.BlockEntries)
	if err != nil {
		return Entry{}, err
	}
	name, err := b.name(number % packfile.BlockEntries)
	if err != nil {
		return Entry{}, err
	}
	e := Entry{string(name), row.Size, row.End() - row.At, Method(row.Method), r, number, row}
	if err := packfile.CheckName(e.Name); err != nil {
		return Entry{}, fmt.Errorf("pack is %w: %w", ErrCorrupt, err)
	}
	return e, nil
}

// seek returns the number of the first entry whose name is not before name, or Len.
func (r *Reader) seek(name string) (int, error) {
	if r.Len() == 0 {
		return 0, nil
	}
	low, high := 0, r.header.Blocks()-1 // the last block that starts no later than name, or else the first
	for low < high {
		middle := (low + high + 1) / 2
		b, err := r.block(middle)
		if err != nil {
			return 0, err
		}
		if first, err := b.name(0); err != nil {
			return 0, err
		} else if string(first) <= name {
			low = middle
		} else {
			high = middle - 1
		}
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
	return low*packfile.BlockEntries + i, err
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
				number |= packfile.BlockEntries - 1 // the rest of the block is lost too
			}
			if !yield(e, err) {
				return
			}
		}
	}
}
