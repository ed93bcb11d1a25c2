// The header of a pack ("Header"). It gives the size of every other part, so a reader can find any of them from it
// alone ("Layout").

package packfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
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
	case len(src) > versionAt && src[versionAt] > Version:
		return Header{}, fmt.Errorf("pack %w (version %d)", format.ErrTooNew, src[versionAt])
	case len(src) < fixedSize || len(src) < fixedSize+int(src[alphabetSizeAt])+format.ChecksumSize:
		return Header{}, fmt.Errorf("pack is %w in its header", format.ErrCorrupt)
	}
	src, err := format.Unseal(src[:fixedSize+int(src[alphabetSizeAt])+format.ChecksumSize])
	if err != nil {
		return Header{}, fmt.Errorf("the pack's header is %w", err)
	}
	word := func(at int) int64 { return int64(binary.LittleEndian.Uint32(src[at:])) }
	entries := word(entriesAt)
	dataSize := binary.LittleEndian.Uint64(src[dataSizeAt:])
	h := Header{
		Depth:     int(src[depthAt]),
		Model:     uint32(word(modelIDAt)),
		Entries:   int(entries),
		ModelSize: word(modelSizeAt),
		IndexSize: word(indexSizeAt),
		DataSize:  int64(dataSize),
		Alphabet:  src[fixedSize:],
	}
	if src[versionAt] == 0 || h.Depth > MaxDepth || entries > MaxEntries ||
		h.ModelSize > modelfile.MaxFileSize+format.ChecksumSize || dataSize > maxDataSize {
		return Header{}, fmt.Errorf("the pack's header is %w", format.Corrupt("a field is out of range"))
	}
	return h, nil
}
