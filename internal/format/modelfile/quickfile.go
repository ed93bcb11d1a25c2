// The file of a quick model ("The quick model"). Its tables and layouts are written as a Markov model's are.
// Every index names something that has been read before, so reading checks each on the spot.

package modelfile

import (
	"bytes"
	"math/bits"
	"strings"

	"github.com/icza/bitio"

	"github.com/markv/markv/huffman"
)

// QuickVersion is the version of a model file that holds a quick model.
const QuickVersion = 2

// The widths of its fields.
const (
	RegisterBits   = 8
	TagBits        = 8
	ValueWidthBits = 5
	extraBits      = 6
	shapeSizeBits  = 3
	quickWordBits  = 5
)

// IsQuick reports whether a file says that it is a quick model.
func IsQuick(file []byte) bool { return bytes.HasPrefix(file, append([]byte(Magic), QuickVersion)) }

// SpeltValue returns how a step's value is spelt out: as a signed number, in the fewest bits from 1 up.
func SpeltValue(value uint32) (code uint32, width uint8) {
	code = value<<1 ^ uint32(int32(value)>>31)
	return code, uint8(bits.Len32(code | 1))
}

// Bytes returns the model's file. Every table must have a code.
func (q *Quick) Bytes() []byte {
	file := bytes.NewBufferString(Magic)
	file.WriteByte(QuickVersion)
	w := writer{bitio.NewWriter(file), tableBits(len(q.Tables))}
	w.field(len(q.Tables), countBits)
	for _, table := range q.Tables {
		w.index(table.Parent)
		w.code(table.Code)
	}
	for _, table := range q.Contexts {
		w.index(table)
	}
	w.field(len(q.Symbols), countBits)
	previous := QuickStep(0)
	for _, symbol := range q.Symbols {
		w.step(symbol.Least, previous)
		w.field(int(symbol.Extra), extraBits)
		previous = symbol.Least
	}
	w.quickShapes(q.Shapes)
	w.field(len(q.Words)-ByteWords, countBits)
	for i, word := range q.Words {
		w.index(word.Next)
		if i >= ByteWords {
			w.field(len(word.Text)-1, quickWordBits)
			w.TryWrite([]byte(word.Text))
		}
	}
	w.hints(q)
	return w.finish(file, nil, q.Bases)
}

// step writes a step's registers and tag, unless they are those of like, and then its value.
func (w writer) step(s, like QuickStep) {
	w.TryWriteBool(s>>32 != like>>32)
	if s>>32 != like>>32 {
		w.TryWriteBits(uint64(s>>32), 2*RegisterBits+TagBits)
	}
	code, width := SpeltValue(s.Value())
	w.field(int(width-1), ValueWidthBits)
	w.TryWriteBits(uint64(code), width)
}

// quickShapes writes each step as like the one in its place in the shape before, which it often is.
func (w writer) quickShapes(shapes []QuickShape) {
	w.field(len(shapes), countBits)
	var previous [MaxQuickSteps]QuickStep
	key := uint32(0)
	for _, shape := range shapes {
		w.index(shape.Next)
		w.TryWriteBool(shape.Key != key)
		if shape.Key != key {
			w.TryWriteBits(uint64(shape.Key), wordBits)
		}
		key = shape.Key
		w.field(len(shape.Steps)-1, shapeSizeBits)
		for i, step := range shape.Steps {
			w.TryWriteBool(step.Fixed != previous[i])
			if step.Fixed != previous[i] {
				w.step(step.Fixed, previous[i])
			}
			previous[i] = step.Fixed
			w.TryWriteBool(step.Table != 0)
			if step.Table != 0 {
				w.index(step.Table)
			}
		}
	}
}

// hints writes what only encoders use.
func (w writer) hints(q *Quick) {
	w.field(len(q.Slots), RegisterBits)
	for _, descriptor := range q.Slots {
		w.TryWriteBits(uint64(descriptor), wordBits)
	}
	w.field(len(q.Ops), countBits)
	for i := range q.Ops {
		op := &q.Ops[i]
		w.opHead(op)
		w.layouts(op)
	}
}

// ParseQuick reads and checks the file of a quick model, and returns the model with its id. The model keeps parts of
// file. Whether each code is complete is left to package huffman.
func ParseQuick(file []byte) (*Quick, uint32, error) {
	sections, id, err := unsealModel(file)
	if err != nil {
		return nil, 0, err
	}
	q := new(Quick)
	r := quickReader{newReader(sections), q}
	if err := r.tables(); err != nil {
		return nil, 0, err
	}
	r.symbols()
	r.shapes()
	r.words()
	r.hints()
	lengths := r.baseLengths(&q.Bases)
	if r.failed() {
		return nil, 0, invalid("a section is cut short, or has a field that is out of range")
	}
	if !cutBases(q.Bases, r.rest(sections), lengths) {
		return nil, 0, invalid("its bases do not fill it")
	}
	for i, table := range q.Tables {
		if int(table.Code[len(table.Code)-1].Symbol) >= q.AlphabetSize(q.Root(uint16(i))) {
			return nil, 0, invalid("a table has a symbol outside its alphabet")
		}
	}
	return q, id, nil
}

type quickReader struct {
	reader
	model *Quick
}

func (r *quickReader) tables() error {
	q := r.model
	q.Tables = make([]Table, r.count(countBits, MaxTables))
	if len(q.Tables) < Roots {
		return invalid("it has too few tables")
	}
	r.tableBits = tableBits(len(q.Tables))
	depths := make([]uint8, len(q.Tables))
	cells := 0
	for i := range q.Tables {
		table := Table{Parent: r.index(), Code: r.code()}
		if r.failed() {
			return invalid("a section is cut short or over its limit")
		}
		if i < Roots && int(table.Parent) != i || i >= Roots && (int(table.Parent) >= i || depths[table.Parent] == MaxDepth) {
			return invalid("a table has the wrong parent")
		}
		if i >= Roots {
			depths[i] = depths[table.Parent] + 1
		}
		width := LookupBits(table.Code)
		if cells += 1 << width; width > MaxQuickBits || cells > MaxQuickCells {
			return invalid("its code words are too long")
		}
		if i < QuickOperandRoot && table.Code[0].Symbol == Escape {
			return invalid("a root of shapes or text has an escape")
		}
		q.Tables[i] = table
	}
	for i := range q.Contexts {
		switch {
		case i < AtFirstPiece:
			q.Contexts[i] = r.tableUnder(QuickShapeRoot)
		case i < PatchOf:
			q.Contexts[i] = r.tableUnder(QuickTextRoot)
		default:
			q.Contexts[i] = r.tableUnder(QuickOperandRoot)
		}
	}
	return nil
}

// tableUnder reads the index of a table that has the alphabet of a root.
func (r *quickReader) tableUnder(root uint16) uint16 {
	table := r.index()
	if int(table) >= len(r.model.Tables) || min(r.model.Root(table), QuickOperandRoot) != root {
		r.fail()
		return root
	}
	return table
}

func (r *quickReader) step(like QuickStep) QuickStep {
	if r.flag() {
		like = QuickStep(r.bits(2*RegisterBits+TagBits)) << 32
	}
	code := uint32(r.bits(1 + r.small(ValueWidthBits)))
	return like.WithValue(code>>1 ^ -(code & 1))
}

func (r *quickReader) symbols() {
	symbols := make([]QuickSymbol, r.count(countBits, huffman.MaxSymbols-1))
	previous := QuickStep(0)
	for i := range symbols {
		previous = r.step(previous)
		symbols[i] = QuickSymbol{previous, uint8(r.count(extraBits, MaxExtra))}
		if uint64(previous.Value())+1<<symbols[i].Extra > 1<<32 { // so that adding the bits never carries
			r.fail()
		}
	}
	r.model.Symbols = symbols
}

func (r *quickReader) shapes() {
	shapes := make([]QuickShape, r.count(countBits, huffman.MaxSymbols-FirstQuickShape))
	slab := make([]ShapeStep, 0, MaxQuickSteps*len(shapes))
	var previous [MaxQuickSteps]QuickStep
	key := uint32(0)
	for i := range shapes {
		shape := &shapes[i]
		shape.Next = r.tableUnder(QuickShapeRoot)
		if r.flag() {
			key = uint32(r.bits(wordBits))
		}
		shape.Key = key
		start := len(slab)
		for j := range 1 + r.small(shapeSizeBits) {
			if r.flag() {
				previous[j] = r.step(previous[j])
			}
			step := ShapeStep{Fixed: previous[j]}
			if r.flag() {
				step.Table = r.tableUnder(QuickOperandRoot)
			}
			slab = append(slab, step)
		}
		shape.Steps = slab[start:len(slab):len(slab)]
	}
	r.model.Shapes = shapes
}

func (r *quickReader) words() {
	words := make([]QuickWord, ByteWords+r.count(countBits, MaxWords))
	var all strings.Builder // so that the words share a few allocations
	for i := range words {
		words[i].Next = r.tableUnder(QuickTextRoot)
		start := all.Len()
		if i < ByteWords {
			all.WriteByte(byte(i))
		} else {
			for range 1 + r.small(quickWordBits) {
				all.WriteByte(r.small(8))
			}
		}
		words[i].Text = all.String()[start:]
	}
	r.model.Words = words
}

func (r *quickReader) hints() {
	q := r.model
	q.Slots = make([]uint32, r.small(RegisterBits))
	for i := range q.Slots {
		q.Slots[i] = uint32(r.bits(wordBits))
	}
	q.Ops = make([]Op, r.count(countBits, MaxOps))
	for i := range q.Ops {
		op := &q.Ops[i]
		r.opHead(op)
		r.layouts(op)
		if i > 0 && op.Opcode <= q.Ops[i-1].Opcode {
			r.fail()
		}
	}
}
