// The blocks of the index ("Block", "Rows"). Each has its own checksum and is decoded without the others, so finding
// an entry reads little, and damage to one block loses no other.

package packfile

import (
	"encoding/binary"

	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/format"
)

// A Method says how an entry's bytes are kept.
type Method uint8

// The methods. The others are reserved.
const (
	Alone Method = iota
	OnEntry
	OnModel
	Duplicate
	Stored
	Zstd
	methods
)

// IsModule reports whether the entry is a module, whose body is decoded with the model.
func (m Method) IsModule() bool { return m <= OnModel }

// HasEntryLink reports whether the entry needs another.
func (m Method) HasEntryLink() bool { return m == OnEntry || m == Duplicate }

// A Row is what the index says of an entry, but for its name.
type Row struct {
	Method     Method
	IsBase     bool
	Size       int
	Link       int   // the number of the entry, or of the model's base, that this one needs
	Length     int   // of the body, without its checksum
	Attributes int   // their length without the checksum, or 0
	At         int64 // where the entry's records start in the data
}

// AttributesSize returns the length of the first record, or 0.
func (r *Row) AttributesSize() int {
	if r.Attributes == 0 {
		return 0
	}
	return r.Attributes + format.ChecksumSize
}

// BodySize returns the length of the second record, or 0.
func (r *Row) BodySize() int {
	if r.Method == Duplicate {
		return 0
	}
	return r.Length + format.ChecksumSize
}

// End returns where the next entry's records start.
func (r *Row) End() int64 { return r.At + int64(r.AttributesSize()) + int64(r.BodySize()) }

// Index returns the directory and the blocks for the entries of a pack. It uses the header's alphabet.
func Index(h *Header, names []string, rows []Row) (directory, blocks []byte) {
	for first := 0; first < len(rows); first += BlockEntries {
		end := min(first+BlockEntries, len(rows))
		blocks = append(blocks, blockBytes(h, first, names[first:end], rows[first:end])...)
		directory = binary.LittleEndian.AppendUint32(directory, uint32(len(blocks)))
	}
	return directory, blocks
}

func blockBytes(h *Header, first int, names []string, rows []Row) []byte {
	spelt := namesBytes(h.Alphabet, names)
	block := binary.LittleEndian.AppendUint64(nil, uint64(rows[0].At))
	block = append(binary.LittleEndian.AppendUint32(block, uint32(len(spelt))), spelt...)
	w := newNumberWriter()
	for i, row := range rows {
		w.TryWriteBits(uint64(row.Method), methodBits)
		w.TryWriteBool(row.IsBase)
		w.TryWriteBool(row.Attributes > 0)
		w.number(row.Size, sizeOrder)
		if row.Method.HasEntryLink() {
			w.number(linkOf(row.Link-(first+i)), linkOrder)
		} else if row.Method == OnModel {
			w.number(row.Link, linkOrder)
		}
		if row.Method != Duplicate && row.Method != Stored {
			w.number(row.Length, lengthOrder)
		}
		if row.Attributes > 0 {
			w.number(row.Attributes-1, attributesOrder)
		}
	}
	return format.Seal(append(block, w.bytes()...), 0)
}

// linkOf numbers the steps from one entry to another: -1, +1, -2, +2 and so on. No entry links to itself.
func linkOf(step int) int { return max(2*step-1, -2*step-2) }

// stepOf undoes linkOf.
func stepOf(link int) int {
	step := link/2 + 1
	if link%2 == 0 {
		return -step
	}
	return step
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
	return Block{h, number * BlockEntries, int64(at), rest[:names], rest[names:]}, nil
}

// Len returns the number of entries in the block.
func (b *Block) Len() int { return min(b.header.Entries-b.first, BlockEntries) }

// Rows decodes the block's rows.
func (b *Block) Rows() ([]Row, error) {
	r := numberReader{Reader: huffman.NewReader(b.rows)}
	rows := make([]Row, b.Len())
	at := b.at
	for i := range rows {
		row := &rows[i]
		flags := r.Bits(methodBits + flagBits)
		row.Method = Method(flags >> flagBits)
		row.IsBase = flags&isBaseFlag != 0
		row.Size = r.number(sizeOrder)
		row.At = at
		if row.Method.HasEntryLink() {
			row.Link = b.first + i + stepOf(r.number(linkOrder))
			if row.Link < 0 || row.Link >= b.header.Entries {
				return nil, format.Corrupt("an entry names one that does not exist")
			}
		} else if row.Method == OnModel {
			row.Link = r.number(linkOrder)
		}
		if row.Method == Stored {
			row.Length = row.Size
		} else if row.Method != Duplicate {
			row.Length = r.number(lengthOrder)
		}
		if flags&hasAttributesFlag != 0 {
			row.Attributes = r.number(attributesOrder) + 1
		}
		at = row.End()
		if !row.valid() || at > b.header.DataSize {
			return nil, format.Corrupt("an entry is impossible")
		}
	}
	if !r.ended() {
		return nil, format.Corrupt("its entries do not fill it")
	}
	return rows, nil
}

func (r *Row) valid() bool {
	return r.Method < methods && r.Size <= format.MaxSize && r.Length <= r.Size && r.Attributes <= format.MaxSize &&
		(!r.IsBase || r.Method.IsModule() && r.Length < r.Size)
}
