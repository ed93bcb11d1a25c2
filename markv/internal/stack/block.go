// The blocks of each pack's index, which are kept once they have been read ("Directory", "Block").

package stack

import (
	"encoding/binary"
	"fmt"
	"sync"

	"github.com/markv/markv/internal/format"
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
	layer  *Layer
	number int
	seal   []byte

	lock       sync.Mutex
	rows       []Row
	rowErr     error // of the row after them
	nameReader packfile.NameReader
	names      [][]byte
	err        error // of the next name
}

func (s *Stack) block(l *Layer, number int) (*block, error) {
	first := l.First + number*l.BlockEntries
	if b, ok := s.blocks.get(first); ok {
		return b, nil
	}
	sealed, err := l.readBlock(number)
	b := &block{layer: l, number: number}
	if err == nil {
		b.Block, err = packfile.OpenBlock(&l.Header, number, sealed)
	}
	if err != nil {
		return nil, b.fault(err)
	}
	b.seal = sealed[len(sealed)-format.ChecksumSize:]
	b.nameReader = b.Names()
	s.blocks.put(first, b, len(sealed)+b.Len()*entryMemory)
	return b, nil
}

// readBlock finds a block by the directory, whose slots give the end of each.
func (l *Layer) readBlock(number int) ([]byte, error) {
	before := min(number, 1) * packfile.SlotSize
	slots, err := l.readAt(nil, l.DirectoryAt()+int64(number*packfile.SlotSize-before), before+packfile.SlotSize)
	if err != nil {
		return nil, err
	}
	start := int64(0)
	end := int64(binary.LittleEndian.Uint32(slots[before:]))
	if number > 0 {
		start = int64(binary.LittleEndian.Uint32(slots))
	}
	if start > end || end > l.IndexSize || end-start > packfile.MaxBlockSize {
		return nil, fmt.Errorf("%w: its place is impossible", format.ErrCorrupt)
	}
	return l.readAt(nil, l.IndexAt()+start, int(end-start))
}

func (b *block) fault(err error) error {
	index := "the index"
	if b.layer.Place > 0 {
		index = fmt.Sprintf("the index of overlay %d", b.layer.Place)
	}
	return about(fmt.Sprintf("%s from entry %d on", index, b.number*b.layer.BlockEntries+1), err)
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

func (s *Stack) rowOf(b *block, i int) (*Row, error) {
	b.lock.Lock()
	defer b.lock.Unlock()
	if b.rows == nil && b.rowErr == nil {
		b.rows, b.rowErr = s.readRows(b)
	}
	if i >= len(b.rows) {
		return nil, b.rowErr
	}
	return &b.rows[i], nil
}

// readRows decodes a block's rows and numbers them through the stack. With an error it returns those that may be used.
func (s *Stack) readRows(b *block) ([]Row, error) {
	own, err := b.Rows()
	if err != nil {
		err = b.fault(err)
	} else if err := s.checkMark(b, own); err != nil {
		return nil, err
	}
	l := b.layer
	rows := make([]Row, len(own))
	for i, row := range own {
		if row.Base == format.EntryBase {
			row.Link += l.First
		}
		rows[i] = Row{row, l, l.First + b.number*l.BlockEntries + i}
	}
	return rows, err
}
