// Reading the file of a quick model ("The quick model"). Every index names something that has been read before, so each
// is checked on the spot.

package modelfile

import (
	"strings"

	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/format"
)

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

// tables reads the tables, and then the contexts that name them.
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
		switch parent := int(table.Parent); {
		case i < Roots && parent == i:
		case i >= Roots && parent < i && depths[parent] < MaxDepth:
			depths[i] = depths[parent] + 1
		default:
			return invalid("a table has the wrong parent")
		}
		width := LookupBits(table.Code)
		cells += 1 << width
		if width > MaxQuickBits || cells > MaxQuickCells {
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

// step reads a step that may have the head of another.
func (r *quickReader) step(like QuickStep) QuickStep {
	if r.flag() {
		like = QuickStep(r.bits(HeadBits)) << ReadShift
	}
	code := uint32(r.bits(1 + r.small(ValueWidthBits)))
	return like.WithValue(format.Unzigzag(code))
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
	slab := make([]ShapeStep, 0, MaxQuickSteps*len(shapes)) // so that the shapes share one allocation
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

// hints reads what only encoders use.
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
