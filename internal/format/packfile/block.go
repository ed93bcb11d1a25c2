// The blocks of the index ("Block"). Each has its own checksum and is decoded without the others, so finding
// an entry reads little, and damage to one block loses no other.

package packfile

import (
	"encoding/binary"

	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/format"
)

// Index returns the directory and the blocks for the entries of a pack. It uses the header's alphabet.
func Index(h *Header, names []string, rows []Row) (directory, blocks []byte) {
	for first := 0; first < len(rows); first += h.BlockEntries {
		end := min(first+h.BlockEntries, len(rows))
		blocks = append(blocks, blockBytes(h, first, names[first:end], rows[first:end])...)
		directory = binary.LittleEndian.AppendUint32(directory, uint32(len(blocks)))
	}
	return directory, blocks
}

func blockBytes(h *Header, first int, names []string, rows []Row) []byte {
	spelt := namesBytes(h.Alphabet, names)
	block := binary.LittleEndian.AppendUint64(nil, uint64(rows[0].At))
	block = binary.LittleEndian.AppendUint32(block, uint32(len(spelt)))
	block = append(block, spelt...)
	w := newNumberWriter()
	for i := range rows {
		rows[i].write(w, h.Version, first+i)
	}
	return format.Seal(append(block, w.bytes()...), 0)
}

// A Block is a checked block of the index. Its names and its rows are decoded apart, as few reads need both.
type Block struct {
	header      *Header
	first       int
	at          int64
	names, rows []byte
}

// OpenBlock checks the block with a number. It keeps sealed.
func OpenBlock(h *Header, number int, sealed []byte) (Block, error) {
	src, err := format.Unseal(sealed)
	if err != nil {
		return Block{}, err
	}
	if len(src) < blockHeadSize {
		return Block{}, format.Corrupt("it is too short")
	}
	at := binary.LittleEndian.Uint64(src)
	names := binary.LittleEndian.Uint32(src[namesSizeAt:])
	rest := src[blockHeadSize:]
	if at > uint64(h.DataSize) || names > uint32(len(rest)) {
		return Block{}, format.Corrupt("an offset is out of range")
	}
	return Block{h, number * h.BlockEntries, int64(at), rest[:names], rest[names:]}, nil
}

// Len returns the number of entries in the block.
func (b *Block) Len() int { return min(b.header.Entries-b.first, b.header.BlockEntries) }

// Rows decodes the block's rows. With an error it returns those that may still be used: in format 2 the ones
// before the fault, since a reader may stop at the row that it wants, and in format 1 none.
func (b *Block) Rows() ([]Row, error) {
	in := numberReader{Reader: huffman.NewReader(b.rows)}
	rows := make([]Row, b.Len())
	at := b.at
	for i := range rows {
		rows[i].At = at
		err := rows[i].read(&in, b.header, b.first+i)
		if err == nil && (in.failed || in.Remaining() < 0 || i == len(rows)-1 && !in.ended()) {
			err = format.Corrupt("its entries do not fill it")
		}
		if err != nil && b.header.Version == 1 {
			return nil, err
		}
		if err != nil {
			return rows[:i], err
		}
		at = rows[i].End()
	}
	return rows, nil
}
