// The parts of a pack (format.md, "The pack").

package vectors

import (
	"fmt"
	"slices"
)

// The methods.
const (
	alone = iota
	onEntry
	onModel
	duplicate
	stored
	zstd
)

// The flags of a row.
const (
	noFlags       bits = "00"
	isBase        bits = "10"
	hasAttributes bits = "01"
)

// The links to an entry's neighbours.
var (
	previous = golomb(0, 4)
	next     = golomb(1, 4)
)

// Where the header's fields are. Its alphabet is always the bytes from 0 to 254, so a byte is its own rank.
const (
	versionAt   = 4
	depthAt     = 5
	modelIDAt   = 6
	countAt     = 10
	modelSizeAt = 14
	dataSizeAt  = 22
	blockBitsAt = 31 // in format 2
	alphabetLen = 255
	headerSize  = 31 + alphabetLen + 4

	formHeaderSize = headerSize + 10 // of a whole pack in format 2
)

type entry struct {
	name    bits // if there is none, the entry's number in three digits
	row     bits
	records []byte
}

// row takes the fields after Size as they are.
func row(method int, flags bits, size int, rest ...bits) bits {
	return field(method, 3) + flags + golomb(size, 12) + join(rest)
}

func length(n int) bits { return golomb(n, 7) }

func storedEntry(name bits) entry { return entry{name, row(stored, noFlags, 2), sealed([]byte("hi"))} }

// moduleEntry has a body that gives baseSize bytes.
func moduleEntry(method int, flags, link bits, body []byte) entry {
	return entry{row: row(method, flags, baseSize, link, length(len(body))), records: sealed(body)}
}

func drop(n int) bits { return golomb(n, 3) }

func literals(s string) bits {
	b := golomb(len(s), 0)
	for _, letter := range []byte(s) {
		b += golomb(int(letter), 3)
	}
	return b
}

// spelt is a name that adds s to what it keeps of the one before.
func spelt(dropped int, s string) bits { return drop(dropped) + literals(s+"\x00") }

func nameMatch(length, distance int) bits { return golomb(length-3, 2) + golomb(distance-1, 6) }

// mostBlockBits is what format 1 always has.
const mostBlockBits = 7

type pack struct {
	version byte
	added   []byte // the fields that format 2 adds to the header
	count   int
	model   []byte // sealed
	marks   []byte
	blocks  [][]byte // sealed
	data    []byte
}

func newPack(entries ...entry) *pack { return (&pack{version: 1}).fill(1<<mostBlockBits, entries) }

func newFormPack(blockBits int, entries ...entry) *pack {
	return (&pack{version: 2, added: slices.Concat([]byte{byte(blockBits), whole}, u64(wholeID))}).fill(1<<blockBits, entries)
}

func (p *pack) fill(blockEntries int, entries []entry) *pack {
	p.count = len(entries)
	for first := 0; first < len(entries); first += blockEntries {
		firstRecord := u64(uint64(len(p.data)))
		var names, rows bits
		for i, e := range entries[first:min(first+blockEntries, len(entries))] {
			if e.name == "" {
				e.name = spelt(3*min(i, 1), fmt.Sprintf("%03d", first+i))
			}
			names += e.name
			rows += e.row
			p.data = append(p.data, e.records...)
		}
		p.blocks = append(p.blocks, sealed(firstRecord, u32(len(names.bytes())), names.bytes(), rows.bytes()))
	}
	return p
}

// bytes returns a file with a Depth of 2.
func (p *pack) bytes() []byte {
	var directory, blocks, alphabet []byte
	for _, block := range p.blocks {
		blocks = append(blocks, block...)
		directory = append(directory, u32(len(blocks))...)
	}
	for letter := range byte(alphabetLen) {
		alphabet = append(alphabet, letter)
	}
	header := sealed([]byte("\xB5MVP"), []byte{p.version, 2}, modelID(), u32(p.count), u32(len(p.model)), u32(len(blocks)),
		u64(uint64(len(p.data))), []byte{alphabetLen}, p.added, alphabet)
	return slices.Concat(header, p.model, p.marks, directory, blocks, p.data)
}

func packOf(entries ...entry) []byte { return newPack(entries...).bytes() }

// resealed returns a sealed part with other bytes at an offset.
func resealed(part []byte, offset int, others ...byte) []byte {
	return sealed(with(part[:len(part)-4], offset, others...))
}

func withFormHeader(file []byte, offset int, others ...byte) []byte {
	return slices.Concat(resealed(file[:formHeaderSize], offset, others...), file[formHeaderSize:])
}

func withHeader(file []byte, offset int, others ...byte) []byte {
	return slices.Concat(resealed(file[:headerSize], offset, others...), file[headerSize:])
}
