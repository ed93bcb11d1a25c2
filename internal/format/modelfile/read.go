package modelfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"

	"github.com/icza/bitio"

	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/format"
)

// ErrNotModel reports bytes that do not start with Magic.
var ErrNotModel = errors.New("not a markv model")

// Parse reads a model file and returns the model with its id. The model keeps parts of file.
// It has been checked against the limits, but not yet by Validate.
func Parse(file []byte) (*Model, uint32, error) {
	const start = len(Magic) + 1
	switch {
	case !bytes.HasPrefix(file, []byte(Magic)):
		return nil, 0, ErrNotModel
	case len(file) >= start && file[start-1] > Version:
		return nil, 0, fmt.Errorf("model %w (version %d)", format.ErrTooNew, file[start-1])
	case len(file) < start+4 || file[start-1] == 0:
		return nil, 0, fmt.Errorf("model is %w", format.ErrCorrupt)
	case len(file) > MaxFileSize:
		return nil, 0, invalid("it is larger than a model can be")
	}
	sections, id := file[start:len(file)-4], binary.LittleEndian.Uint32(file[len(file)-4:])
	if crc32.ChecksumIEEE(sections) != id {
		return nil, 0, invalid("its checksum does not match")
	}
	source := bytes.NewReader(sections)
	r := reader{Reader: bitio.NewReader(source), entriesLeft: MaxEntries, casesLeft: MaxCases}
	m := new(Model)
	r.readTables(m)
	r.readSymbols(m)
	wordLengths, bodyLengths := r.readLengths(m)
	if r.TryError != nil {
		return nil, 0, invalid("a section is cut short or over its limit")
	}
	if !m.readBytes(sections[len(sections)-source.Len():], wordLengths, bodyLengths) {
		return nil, 0, invalid("its words and bases do not fill it")
	}
	return m, id, nil
}

func invalid(why string) error { return fmt.Errorf("model is %w: %s", format.ErrCorrupt, why) }

// A reader keeps its first error, and reads zeros from then on.
type reader struct {
	*bitio.Reader
	tableBits              uint8
	entriesLeft, casesLeft int
	// Slabs, so that loading makes few allocations.
	entries []huffman.Entry
	steps   []Step
}

func (r *reader) small(width uint8) uint8   { return uint8(r.TryReadBits(width)) }
func (r *reader) medium(width uint8) uint16 { return uint16(r.TryReadBits(width)) }
func (r *reader) index() uint16             { return r.medium(r.tableBits) }

func (r *reader) count(width uint8, limit int) int {
	n := r.TryReadBits(width)
	if n > uint64(max(limit, 0)) {
		r.TryError = format.ErrCorrupt
		return 0
	}
	return int(n)
}

func carve[T huffman.Entry | Step](slab *[]T, n int) []T {
	if len(*slab) < n {
		*slab = make([]T, max(n, 4096))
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
		if r.TryReadBool() {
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
	width, next := r.small(4)+lengthBits, uint64(0)
	for i := range code {
		entry := r.TryReadBits(width)
		next += entry >> lengthBits
		code[i] = huffman.Entry{Symbol: uint16(min(next, huffman.MaxSymbols)), Length: uint8(entry % (1 << lengthBits))}
		next++
	}
	return code
}

func (r *reader) op(op *Op) {
	*op = UnknownOp()
	op.Opcode, op.Result, op.Selector = r.medium(16), r.small(2), r.small(3)
	op.Outside, op.Inside, op.Rule, op.Scope = r.small(4), r.small(4), r.small(4), r.small(2)
	if r.TryReadBool() {
		op.Contexts = OpContexts{r.index(), r.index(), r.index(), r.index()}
	}
	op.Layout = r.layout()
	if op.Selector == 0 {
		return
	}
	op.Cases = make([]Case, r.count(countBits, r.casesLeft))
	r.casesLeft -= len(op.Cases)
	for i := range op.Cases {
		op.Cases[i] = Case{uint32(r.TryReadBits(32)), r.layout()}
	}
}

func (r *reader) layout() Layout {
	var room [2 + 1<<5]byte
	layout := room[:2+r.small(5)]
	for i := range layout {
		layout[i] = roles[r.count(roleBits, len(roles)-1)]
	}
	return Layout(layout)
}

func (r *reader) readSymbols(m *Model) {
	m.Descriptors = make([]uint32, r.count(countBits, MaxDescriptors))
	for i := range m.Descriptors {
		m.Descriptors[i] = uint32(r.TryReadBits(32))
	}
	m.Common = make([]Symbol, r.count(countBits, MaxCommon))
	for i := range m.Common {
		if r.TryReadBool() {
			m.Common[i].Kind = Offset
		}
		m.Common[i].List, m.Common[i].Least = uint8(r.count(2, references-1)), uint32(r.TryReadBits(32))
	}
	m.Shapes = make([]Shape, r.count(countBits, MaxShapes))
	for i := range m.Shapes {
		shape := &m.Shapes[i]
		shape.Opcode, shape.Next, shape.Steps = r.medium(16), r.index(), carve(&r.steps, int(r.small(4)))
		if r.TryReadBool() {
			shape.Count = r.index()
		}
		for j := range shape.Steps {
			shape.Steps[j].Symbol = r.medium(symbolBits)
			if r.TryReadBool() {
				shape.Steps[j].Table = r.index()
			}
		}
	}
}

func (r *reader) readLengths(m *Model) (words []uint8, bodies []int) {
	words = make([]uint8, r.count(countBits, MaxWords))
	for i := range words {
		words[i] = r.small(6)
	}
	m.Bases = make([]Base, r.count(countBits, MaxBases))
	room := MaxBaseBytes
	for i := range m.Bases {
		m.Bases[i].Size = r.count(32, room)
		room -= m.Bases[i].Size
		bodies = append(bodies, r.count(32, MaxFileSize))
	}
	return words, bodies
}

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
		m.Vocabulary[i], words = words[:n], words[n:]
	}
	for i, n := range bodyLengths {
		if n > len(rest) {
			return false
		}
		m.Bases[i].Body, rest = rest[:n], rest[n:]
	}
	return len(rest) == 0
}
