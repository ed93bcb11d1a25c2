// Package packfile reads and writes the parts of a pack: the header, the blocks of the index, and the records.
//
// docs/format.md specifies them.
package packfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
)

// A pack is a header, perhaps a model, the directory of the index, the index's blocks, and the entries' records.
const (
	Magic   = "\xB5MVP"
	Version = 1

	MaxHeaderSize = fixedSize + 255 + format.ChecksumSize
	SlotSize      = 4 // of the directory

	fixedSize = 31 // the header up to its alphabet
)

// The limits of a pack.
const (
	MaxEntries   = 1 << 26
	MaxDepth     = 64
	MaxBlockSize = 1 << 21
	MaxIndexSize = 1<<32 - 1
	maxDataSize  = 1 << 60
)

// ErrNotPack reports bytes that do not start with Magic.
var ErrNotPack = errors.New("not a markv pack")

// A Header says where the other parts of a pack are.
type Header struct {
	Depth     int // no chain of bases is longer
	Model     uint32
	Entries   int
	ModelSize int64 // of the embedded model with its checksum, or 0
	IndexSize int64 // of the blocks
	DataSize  int64
	Alphabet  []byte // the bytes that names are spelt with, the commonest first
}

// Blocks returns the number of blocks in the index.
func (h *Header) Blocks() int { return (h.Entries + BlockEntries - 1) / BlockEntries }

// ModelAt returns the offset of the embedded model.
func (h *Header) ModelAt() int64 { return int64(fixedSize + len(h.Alphabet) + format.ChecksumSize) }

// DirectoryAt returns the offset of the directory.
func (h *Header) DirectoryAt() int64 { return h.ModelAt() + h.ModelSize }

// IndexAt returns the offset of the first block.
func (h *Header) IndexAt() int64 { return h.DirectoryAt() + int64(h.Blocks()*SlotSize) }

// DataAt returns the offset of the first record.
func (h *Header) DataAt() int64 { return h.IndexAt() + h.IndexSize }

// Size returns the length of the whole pack.
func (h *Header) Size() int64 { return h.DataAt() + h.DataSize }

// Bytes returns the header as it is written.
func (h *Header) Bytes() []byte {
	b := append([]byte(Magic), Version, byte(h.Depth))
	for _, field := range [...]uint32{h.Model, uint32(h.Entries), uint32(h.ModelSize), uint32(h.IndexSize)} {
		b = binary.LittleEndian.AppendUint32(b, field)
	}
	b = binary.LittleEndian.AppendUint64(b, uint64(h.DataSize))
	return format.Seal(append(append(b, byte(len(h.Alphabet))), h.Alphabet...), 0)
}

// ParseHeader reads the header from the first bytes of a pack. It keeps part of src.
func ParseHeader(src []byte) (Header, error) {
	switch {
	case !bytes.HasPrefix(src, []byte(Magic)):
		return Header{}, ErrNotPack
	case len(src) > len(Magic) && src[len(Magic)] > Version:
		return Header{}, fmt.Errorf("pack %w (version %d)", format.ErrTooNew, src[len(Magic)])
	case len(src) < fixedSize || len(src) < fixedSize+int(src[fixedSize-1])+format.ChecksumSize:
		return Header{}, fmt.Errorf("pack is %w in its header", format.ErrCorrupt)
	}
	src, err := format.Unseal(src[:fixedSize+int(src[fixedSize-1])+format.ChecksumSize])
	if err != nil {
		return Header{}, fmt.Errorf("the pack's header is %w", err)
	}
	word := func(at int) int64 { return int64(binary.LittleEndian.Uint32(src[at:])) }
	entries, dataSize := word(10), binary.LittleEndian.Uint64(src[22:])
	h := Header{int(src[5]), uint32(word(6)), int(entries), word(14), word(18), int64(dataSize), src[fixedSize:]}
	if src[4] == 0 || h.Depth > MaxDepth || entries > MaxEntries || h.ModelSize > modelfile.MaxFileSize+format.ChecksumSize || dataSize > maxDataSize {
		return Header{}, fmt.Errorf("the pack's header is %w", format.Corrupt("a field is out of range"))
	}
	return h, nil
}
