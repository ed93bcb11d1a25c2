package pack

import (
	"encoding/binary"
	"fmt"
	"sync"

	"github.com/markv/markv/internal/format/packfile"
)

const (
	blockCacheSize = 32 << 20
	// entryMemory is about what an entry takes in a decoded block, with a name of a usual length.
	entryMemory = 192
)

// A block is a part of the index, decoded only as far as it has been asked.
type block struct {
	packfile.Block
	first int // the number of its first entry

	lock       sync.Mutex
	rows       []packfile.Row
	rowErr     error // of the row after them
	nameReader packfile.NameReader
	names      [][]byte
	err        error // of the next name
}

func (r *Reader) block(number int) (*block, error) {
	if b, ok := r.blocks.get(number); ok {
		return b, nil
	}
	sealed, err := r.readBlock(number)
	b := &block{first: number * r.header.BlockEntries}
	if err == nil {
		b.Block, err = packfile.OpenBlock(&r.header, number, sealed)
	}
	if err != nil {
		return nil, b.fault(err)
	}
	b.nameReader = b.Names()
	r.blocks.put(number, b, len(sealed)+b.Len()*entryMemory)
	return b, nil
}

// readBlock finds a block by the directory, whose slots give the end of each.
func (r *Reader) readBlock(number int) ([]byte, error) {
	before := min(number, 1) * packfile.SlotSize
	slots, err := r.readAt(nil, r.header.DirectoryAt()+int64(number*packfile.SlotSize-before), before+packfile.SlotSize)
	if err != nil {
		return nil, err
	}
	start := int64(0)
	end := int64(binary.LittleEndian.Uint32(slots[before:]))
	if number > 0 {
		start = int64(binary.LittleEndian.Uint32(slots))
	}
	if start > end || end > r.header.IndexSize || end-start > packfile.MaxBlockSize {
		return nil, fmt.Errorf("%w: its place is impossible", ErrCorrupt)
	}
	return r.readAt(nil, r.header.IndexAt()+start, int(end-start))
}

func (b *block) fault(err error) error {
	return about(fmt.Sprintf("the index from entry %d on", b.first+1), err)
}

// namesThrough returns the block's first names, up to one that is enough, or else all.
func (b *block) namesThrough(enough func(i int, name []byte) bool) ([][]byte, error) {
	b.lock.Lock()
	defer b.lock.Unlock()
	for n := len(b.names); n == 0 || n < b.Len() && !enough(n-1, b.names[n-1]); n++ {
		var name []byte
		if b.err == nil {
			name, b.err = b.nameReader.Next()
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
	if b.rows == nil && b.rowErr == nil {
		b.rows, b.rowErr = b.Rows()
	}
	if i >= len(b.rows) {
		return nil, b.fault(b.rowErr)
	}
	return &b.rows[i], nil
}
