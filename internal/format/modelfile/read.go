// Reading a model file ("The model file"). The file may be anyone's, so each count is held to its limit before
// anything is allocated for it. Whether the indexes lead anywhere is left to validate.go.

package modelfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"

	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/format"
)

// ErrNotModel reports bytes that do not start with Magic.
var ErrNotModel = errors.New("not a markv model")

// unsealModel checks what the files of both codings share, and returns the sections with the id.
func unsealModel(file []byte) ([]byte, uint32, error) {
	switch {
	case !bytes.HasPrefix(file, []byte(Magic)):
		return nil, 0, ErrNotModel
	case len(file) >= sectionsAt && file[len(Magic)] > QuickVersion:
		return nil, 0, fmt.Errorf("model %w (version %d)", format.ErrTooNew, file[len(Magic)])
	case len(file) < sectionsAt+idSize || file[len(Magic)] == 0:
		return nil, 0, fmt.Errorf("model is %w", format.ErrCorrupt)
	case len(file) > MaxFileSize:
		return nil, 0, invalid("it is larger than a model can be")
	}
	sections := file[sectionsAt : len(file)-idSize]
	id := binary.LittleEndian.Uint32(file[len(file)-idSize:])
	if crc32.ChecksumIEEE(sections) != id {
		return nil, 0, invalid("its checksum does not match")
	}
	return sections, id, nil
}

// Parse reads the file of a Markov model and returns the model with its id. The model keeps parts of file.
// It has been checked against the limits, but not yet by Validate.
func Parse(file []byte) (*Model, uint32, error) {
	sections, id, err := unsealModel(file)
	if err != nil {
		return nil, 0, err
	}
	r := newReader(sections)
	m := new(Model)
	r.readTables(m)
	r.readSymbols(m)
	wordLengths, bodyLengths := r.readLengths(m)
	if r.failed() {
		return nil, 0, invalid("a section is cut short or over its limit")
	}
	if !m.readBytes(r.rest(sections), wordLengths, bodyLengths) {
		return nil, 0, invalid("its words and bases do not fill it")
	}
	return m, id, nil
}

func invalid(why string) error { return fmt.Errorf("model is %w: %s", format.ErrCorrupt, why) }

// A reader reads zeros once it has failed.
type reader struct {
	in                     huffman.Reader
	tableBits              uint8
	entriesLeft, casesLeft int
	// Slabs, so that loading makes few allocations.
	entries []huffman.Entry
	steps   []Step
}

func newReader(sections []byte) reader {
	return reader{in: huffman.NewReader(sections), entriesLeft: MaxEntries, casesLeft: MaxCases}
}

// fail moves past the end, as a read of a file that is cut short does.
func (r *reader) fail()        { r.in.Skip(uint(max(r.in.Remaining()+1, 0))) }
func (r *reader) failed() bool { return r.in.Remaining() < 0 }

// rest returns the whole bytes that a reader of sections has left.
func (r *reader) rest(sections []byte) []byte {
	return sections[len(sections)-int(r.in.Remaining()/8):]
}

// bits reads a number of at most 57 bits.
func (r *reader) bits(width uint8) uint64 {
	window := r.in.Peek()
	r.in.Skip(uint(width))
	return window >> 1 >> ((63 - width) & 63)
}

func (r *reader) flag() bool                { return r.bits(1) != 0 }
func (r *reader) small(width uint8) uint8   { return uint8(r.bits(width)) }
func (r *reader) medium(width uint8) uint16 { return uint16(r.bits(width)) }
func (r *reader) index() uint16             { return r.medium(r.tableBits) }

// count reads a number, and fails if it is over limit.
func (r *reader) count(width uint8, limit int) int {
	n := r.bits(width)
	if n > uint64(max(limit, 0)) {
		r.fail()
		return 0
	}
	return int(n)
}

const slabLength = 4096

// carve takes n items from a slab, and starts a new slab if there are too few.
func carve[T huffman.Entry | Step](slab *[]T, n int) []T {
	if len(*slab) < n {
		*slab = make([]T, max(n, slabLength))
	}
	part := (*slab)[:n:n]
	*slab = (*slab)[n:]
	return part
}

func (r *reader) readTables(m *Model) {
	m.Tables = make([]Table, r.count(countBits, MaxTables))
	r.tableBits = tableBits(max(len(m.Tables), 2))
	for i := range m.Tables {
		m.Tables[i].Parent = r.index()
		if r.flag() {
			m.Tables[i].Code = r.code()
		}
	}
	m.Ops = make([]Op, r.count(countBits, MaxOps))
	for i := range m.Ops {
		r.op(&m.Ops[i])
	}
}

func (r *reader) code() []huffman.Entry {
	code := carve(&r.entries, 1+r.count(symbolBits, r.entriesLeft-1))
	r.entriesLeft -= len(code)
	if r.entriesLeft < 0 { // count lets a code of one entry through
		r.fail()
	}
	width := r.small(gapWidthBits) + lengthBits
	next := uint64(0)
	for i := range code {
		entry := r.bits(width)
		next += entry >> lengthBits
		code[i] = huffman.Entry{Symbol: uint16(min(next, huffman.MaxSymbols)), Length: uint8(entry % (1 << lengthBits))}
		next++
	}
	return code
}

// opHead reads the fields that an opcode has in a model of either coding.
func (r *reader) opHead(op *Op) {
	op.Opcode = r.medium(opcodeBits)
	op.Result = r.small(resultBits)
	op.Selector = r.small(selectorBits)
	op.Outside = r.small(classBits)
	op.Inside = r.small(classBits)
}

func (r *reader) op(op *Op) {
	*op = UnknownOp()
	r.opHead(op)
	op.Rule = r.small(ruleBits)
	op.Scope = r.small(scopeBits)
	if r.flag() {
		op.Contexts = OpContexts{r.index(), r.index(), r.index(), r.index()}
	}
	r.layouts(op)
}

// layouts reads the layout of an opcode, and those of its cases.
func (r *reader) layouts(op *Op) {
	op.Layout = r.layout()
	if op.Selector == 0 {
		return
	}
	op.Cases = make([]Case, r.count(countBits, r.casesLeft))
	r.casesLeft -= len(op.Cases)
	for i := range op.Cases {
		op.Cases[i] = Case{uint32(r.bits(wordBits)), r.layout()}
	}
}

func (r *reader) layout() Layout {
	var room [alternating + 1<<roleCountBits]byte
	layout := room[:alternating+r.small(roleCountBits)]
	for i := range layout {
		layout[i] = roles[r.count(roleBits, len(roles)-1)]
	}
	return Layout(layout)
}

func (r *reader) readSymbols(m *Model) {
	m.Descriptors = make([]uint32, r.count(countBits, MaxDescriptors))
	for i := range m.Descriptors {
		m.Descriptors[i] = uint32(r.bits(wordBits))
	}
	m.Common = make([]Symbol, r.count(countBits, MaxCommon))
	for i := range m.Common {
		if r.flag() {
			m.Common[i].Kind = Offset
		}
		m.Common[i].List = uint8(r.count(commonListBits, references-1))
		m.Common[i].Least = uint32(r.bits(wordBits))
	}
	m.Shapes = make([]Shape, r.count(countBits, MaxShapes))
	for i := range m.Shapes {
		shape := &m.Shapes[i]
		shape.Opcode = r.medium(opcodeBits)
		shape.Next = r.index()
		shape.Steps = carve(&r.steps, int(r.small(stepCountBits)))
		if r.flag() {
			shape.Count = r.index()
		}
		for j := range shape.Steps {
			shape.Steps[j].Symbol = r.medium(symbolBits)
			if r.flag() {
				shape.Steps[j].Table = r.index()
			}
		}
	}
}

func (r *reader) readLengths(m *Model) (words []uint8, bodies []int) {
	words = make([]uint8, r.count(countBits, MaxWords))
	for i := range words {
		words[i] = r.small(wordLengthBits)
	}
	return words, r.baseLengths(&m.Bases)
}

// baseLengths reads the sizes of the bases, and returns the lengths of their bodies.
func (r *reader) baseLengths(bases *[]Base) (lengths []int) {
	*bases = make([]Base, r.count(countBits, MaxBases))
	room := MaxBaseBytes
	for i := range *bases {
		(*bases)[i].Size = r.count(baseSizeBits, room)
		room -= (*bases)[i].Size
		lengths = append(lengths, r.count(baseSizeBits, MaxFileSize))
	}
	return lengths
}

// readBytes deals out the words and the bodies of the bases. It reports whether they fill rest exactly.
func (m *Model) readBytes(rest []byte, wordLengths []uint8, bodyLengths []int) bool {
	total := 0
	for _, n := range wordLengths {
		total += int(n)
	}
	if total > len(rest) {
		return false
	}
	words := string(rest[:total])
	rest = rest[total:]
	m.Vocabulary = make([]string, len(wordLengths))
	for i, n := range wordLengths {
		m.Vocabulary[i] = words[:n]
		words = words[n:]
	}
	return cutBases(m.Bases, rest, bodyLengths)
}

// cutBases deals out the bodies of the bases. It reports whether they fill rest exactly.
func cutBases(bases []Base, rest []byte, lengths []int) bool {
	for i, n := range lengths {
		if n > len(rest) {
			return false
		}
		bases[i].Body = rest[:n]
		rest = rest[n:]
	}
	return len(rest) == 0
}
