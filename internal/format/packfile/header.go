// The header of a pack ("Header"). It gives the size of every other part, so a reader can find any of them from it
// alone ("Layout").

package packfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
)

// ErrNotPack reports bytes that do not start with Magic.
var ErrNotPack = errors.New("not a markv pack")

// A Header says where the other parts of a pack are.
type Header struct {
	Version      int
	BlockEntries int // in each block of the index but the last: a power of two
	Depth        int // no chain of bases is longer
	Model        uint32
	Entries      int
	ModelSize    int64 // of the embedded model with its checksum, or 0
	IndexSize    int64 // of the blocks
	DataSize     int64
	Alphabet     []byte // the bytes that names are spelt with, the commonest first

	// Format 1 has none of these.
	Kind    Kind
	ID      uint64
	BelowID uint64 // of the stack that an overlay was made over
	Marks   int    // one for each block of the pack below, if that is of format 1
}

// Blocks returns the number of blocks in the index.
func (h *Header) Blocks() int { return (h.Entries + h.BlockEntries - 1) / h.BlockEntries }

// ModelAt returns the offset of the embedded model.
func (h *Header) ModelAt() int64 {
	return int64(alphabetAt(h.Version, h.Kind) + len(h.Alphabet) + format.ChecksumSize)
}

func alphabetAt(version int, kind Kind) int {
	switch {
	case version < 2:
		return fixedSize
	case kind == Whole:
		return wholeFixedSize
	}
	return overlayFixedSize
}

// MarksAt returns the offset of an overlay's first mark.
func (h *Header) MarksAt() int64 { return h.ModelAt() + h.ModelSize }

// DirectoryAt returns the offset of the directory.
func (h *Header) DirectoryAt() int64 { return h.MarksAt() + int64(h.Marks*MarkSize) }

// IndexAt returns the offset of the first block.
func (h *Header) IndexAt() int64 { return h.DirectoryAt() + int64(h.Blocks()*SlotSize) }

// DataAt returns the offset of the first record.
func (h *Header) DataAt() int64 { return h.IndexAt() + h.IndexSize }

// Size returns the length of the whole pack.
func (h *Header) Size() int64 { return h.DataAt() + h.DataSize }

// Bytes returns the header as it is written.
func (h *Header) Bytes() []byte {
	b := append([]byte(Magic), byte(h.Version), byte(h.Depth))
	for _, field := range [...]uint32{h.Model, uint32(h.Entries), uint32(h.ModelSize), uint32(h.IndexSize)} {
		b = binary.LittleEndian.AppendUint32(b, field)
	}
	b = binary.LittleEndian.AppendUint64(b, uint64(h.DataSize))
	b = append(b, byte(len(h.Alphabet)))
	if h.Version > 1 {
		b = append(b, byte(bits.TrailingZeros(uint(h.BlockEntries))), byte(h.Kind))
		b = binary.LittleEndian.AppendUint64(b, h.ID)
	}
	if h.Kind != Whole {
		b = binary.LittleEndian.AppendUint64(b, h.BelowID)
		b = binary.LittleEndian.AppendUint32(b, uint32(h.Marks))
	}
	return format.Seal(append(b, h.Alphabet...), 0)
}

// sealedSize returns the length of the header that starts src, with its checksum.
func sealedSize(src []byte) int {
	return alphabetAt(int(src[versionAt]), kindOf(src)) + int(src[alphabetSizeAt]) + format.ChecksumSize
}

// kindOf returns the kind of the pack that starts src, as far as src tells.
func kindOf(src []byte) Kind {
	if len(src) <= kindAt || src[versionAt] < 2 {
		return Whole
	}
	return Kind(src[kindAt])
}

// ParseHeader reads the header from the first bytes of a pack. It keeps part of src.
func ParseHeader(src []byte) (Header, error) {
	switch {
	case !bytes.HasPrefix(src, []byte(Magic)):
		return Header{}, ErrNotPack
	case len(src) > versionAt && src[versionAt] > format.LatestVersion:
		return Header{}, fmt.Errorf("pack %w (version %d)", format.ErrTooNew, src[versionAt])
	case kindOf(src) > Addition:
		return Header{}, fmt.Errorf("pack %w (kind %d)", format.ErrTooNew, kindOf(src))
	case len(src) < fixedSize || len(src) < sealedSize(src):
		return Header{}, fmt.Errorf("pack is %w in its header", format.ErrCorrupt)
	}
	src, err := format.Unseal(src[:sealedSize(src)])
	if err != nil {
		return Header{}, fmt.Errorf("the pack's header is %w", err)
	}
	word := func(at int) int64 { return int64(binary.LittleEndian.Uint32(src[at:])) }
	entries := word(entriesAt)
	dataSize := binary.LittleEndian.Uint64(src[dataSizeAt:])
	version := int(src[versionAt])
	h := Header{
		Version:      version,
		BlockEntries: MaxBlockEntries,
		Depth:        int(src[depthAt]),
		Model:        uint32(word(modelIDAt)),
		Entries:      int(entries),
		ModelSize:    word(modelSizeAt),
		IndexSize:    word(indexSizeAt),
		DataSize:     int64(dataSize),
		Alphabet:     src[alphabetAt(version, kindOf(src)):],
	}
	if version == 0 || version > 1 && !h.parseFormat2(src) || h.Depth > MaxDepth || entries > MaxEntries ||
		h.ModelSize > modelfile.MaxFileSize+format.ChecksumSize || dataSize > maxDataSize {
		return Header{}, fmt.Errorf("the pack's header is %w", format.Corrupt("a field is out of range"))
	}
	return h, nil
}

// parseFormat2 reads the fields that format 2 adds, and reports whether they are in range.
func (h *Header) parseFormat2(src []byte) bool {
	h.BlockEntries = 1 << src[blockBitsAt]
	h.Kind = kindOf(src)
	h.ID = binary.LittleEndian.Uint64(src[packIDAt:])
	var marks uint32
	if h.Kind != Whole {
		h.BelowID = binary.LittleEndian.Uint64(src[belowIDAt:])
		marks = binary.LittleEndian.Uint32(src[markCountAt:])
	}
	h.Marks = int(marks)
	return src[blockBitsAt] <= maxBlockBits && marks <= maxMarks
}
