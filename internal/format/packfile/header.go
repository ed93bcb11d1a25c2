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
}

// Blocks returns the number of blocks in the index.
func (h *Header) Blocks() int { return (h.Entries + h.BlockEntries - 1) / h.BlockEntries }

// ModelAt returns the offset of the embedded model.
func (h *Header) ModelAt() int64 {
	return int64(alphabetAt(h.Version) + len(h.Alphabet) + format.ChecksumSize)
}

func alphabetAt(version int) int {
	if version < 2 {
		return fixedSize
	}
	return fixedSize + 1
}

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
	b := append([]byte(Magic), byte(h.Version), byte(h.Depth))
	for _, field := range [...]uint32{h.Model, uint32(h.Entries), uint32(h.ModelSize), uint32(h.IndexSize)} {
		b = binary.LittleEndian.AppendUint32(b, field)
	}
	b = binary.LittleEndian.AppendUint64(b, uint64(h.DataSize))
	b = append(b, byte(len(h.Alphabet)))
	if h.Version > 1 {
		b = append(b, byte(bits.TrailingZeros(uint(h.BlockEntries))))
	}
	return format.Seal(append(b, h.Alphabet...), 0)
}

// sealedSize returns the length of the header that starts src, with its checksum.
func sealedSize(src []byte) int {
	return alphabetAt(int(src[versionAt])) + int(src[alphabetSizeAt]) + format.ChecksumSize
}

// ParseHeader reads the header from the first bytes of a pack. It keeps part of src.
func ParseHeader(src []byte) (Header, error) {
	switch {
	case !bytes.HasPrefix(src, []byte(Magic)):
		return Header{}, ErrNotPack
	case len(src) > versionAt && src[versionAt] > format.LatestVersion:
		return Header{}, fmt.Errorf("pack %w (version %d)", format.ErrTooNew, src[versionAt])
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
	version, blockBits := int(src[versionAt]), byte(maxBlockBits)
	if version > 1 {
		blockBits = src[fixedSize]
	}
	h := Header{
		Version:      version,
		BlockEntries: 1 << blockBits,
		Depth:        int(src[depthAt]),
		Model:        uint32(word(modelIDAt)),
		Entries:      int(entries),
		ModelSize:    word(modelSizeAt),
		IndexSize:    word(indexSizeAt),
		DataSize:     int64(dataSize),
		Alphabet:     src[alphabetAt(version):],
	}
	if version == 0 || blockBits > maxBlockBits || h.Depth > MaxDepth || entries > MaxEntries ||
		h.ModelSize > modelfile.MaxFileSize+format.ChecksumSize || dataSize > maxDataSize {
		return Header{}, fmt.Errorf("the pack's header is %w", format.Corrupt("a field is out of range"))
	}
	return h, nil
}
