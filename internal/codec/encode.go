package codec

import (
	"github.com/markv/markv/internal/tables"
	"github.com/markv/markv/spirv"
)

// An Encoder keeps its memory from one module to the next. It is not safe for concurrent use.
type Encoder struct {
	state
	output
	tracer
	tracing  bool
	target   parser
	encoding *encoding
	operands *tables.Alphabet
	effort   effort

	context  uint16 // the table for the next shape
	choices  []choice
	matcher  matcher
	open     openCopy
	texts    textParser
	numberer numberer
}

// AppendBody appends the coded form of a module, which starts with the SPIR-V magic and has at most MaxSize bytes.
// A body as long as its module is the module itself, stored; any other is shorter. base may be nil.
func (e *Encoder) AppendBody(dst []byte, c *Codec, module []byte, base *Base, level Level) []byte {
	if len(module) >= 4*spirv.HeaderWords {
		e.codec, e.base, e.effort = c, base, efforts[level]
		e.encoding, e.operands = c.forEncoding(), c.Alphabets[tables.OperandRoot]
		e.target.parse(c, module)
		e.texts.prepare(&e.target.program, base)
		e.prepareCopies()
		e.writeModule(len(module))
		if !e.failed && e.buffer.Len() < len(module) {
			return append(dst, e.buffer.Bytes()...)
		}
	}
	if e.Trace != nil {
		e.Trace(Event{Part: PartStored, Table: NoTable, Bits: 8 * len(module)})
	}
	return append(dst, module...)
}

// begin readies the state to rebuild the target.
func (e *Encoder) begin(dry bool) {
	t := &e.target
	e.reset(e.codec, e.base, capacity{len(t.words), t.instructions(), len(t.numbers) - firstID})
	e.textRoom = len(t.text)
	e.startOutput(dry)
	e.context, e.tracing, e.event = tables.AtStart, e.Trace != nil && !dry, Event{}
}

func (e *Encoder) writeModule(size int) {
	e.begin(false)
	t := &e.target
	if e.tracing {
		e.locate(t)
	}
	followOwn := e.writeFrame(size)
	e.writeInstructions(t.bodyInstructions)
	if t.bodyInstructions < t.instructions() {
		e.putShape(PartShape, tables.Break)
		e.context = tables.AfterBreak
	}
	e.endBody()
	e.writeInstructions(t.instructions())
	if !e.failed {
		e.writeNumbers(followOwn)
		e.putNumber(PartFrame, tables.BoundExcess, zigzag(t.frame.header[boundWord]-e.numberer.highest-1))
	}
	e.putBits(PartFrame, 0, uint8(-e.spent&7))
	e.flush()
}

func (e *Encoder) writeFrame(size int) (followOwn bool) {
	t, words := &e.target, size/4-spirv.HeaderWords
	ids := len(t.numbers) - firstID
	followOwn = t.hasGaps()
	for _, flag := range [...]bool{t.frame.bigEndian, followOwn} {
		bit := uint32(0)
		if flag {
			bit = 1
		}
		e.putBits(PartFrame, bit, 1)
	}
	e.putBits(PartFrame, share(t.instructions(), words), shareBits)
	e.putBits(PartFrame, share(ids, words), shareBits)
	for i, at := range codedHeaderWords {
		word := t.frame.header[at]
		e.put(PartFrame, uint16(tables.HeaderWord+i), e.common(e.operands.FindLiteral(word), word))
	}
	for _, b := range t.frame.tail[:size%4] {
		e.putBits(PartFrame, uint32(b), 8)
	}
	return followOwn
}

// writeInstruction writes the next instruction by its shape.
func (e *Encoder) writeInstruction() {
	first := e.target.words[e.at]
	if e.target.tags[e.at] != tagHeader {
		e.putShape(PartShape, tables.LooseWord)
		e.putBits(PartLiteral, first, 32)
		e.appendLoose(first)
		e.context = tables.AfterOddity
		return
	}
	op, operands := e.codec.op(first), int(first>>16)-1
	e.words[e.at], e.tags[e.at] = first, tagHeader
	if op.Scope != tables.NoScope {
		e.enterScope(op.Scope)
	}
	e.choices = sized(e.choices, operands)
	for i := range operands {
		position := uint32(codingPosition(op, i, operands))
		e.choices[position-1] = e.chooseOperand(op, position, false)
		e.place(op, position, e.choices[position-1])
	}

	sh := e.writeShape(op, uint16(first))
	for i := range operands {
		position, table := codingPosition(op, i, operands), uint16(NoTable)
		if sh == nil || sh.count != 0 {
			table = operandTable(sh, op, position)
		} else if sh.steps[i].table != 0 {
			table = sh.steps[i].table
		}
		e.writeOperand(op, uint32(position), table, e.choices[position-1])
	}
	e.finish(op, uint32(operands+1))
}

// writeShape returns the shape that it wrote for the operands chosen, or nil if the model has none.
func (e *Encoder) writeShape(op *tables.Op, opcode uint16) *shape {
	symbol := e.encoding.shapes.find(op, opcode, e.choices)
	e.putShape(PartShape, symbol)
	if symbol == tables.PlainShape {
		e.putNumber(PartShape, tables.PlainOpcode, uint32(opcode))
		e.putNumber(PartShape, tables.PlainCount, uint32(len(e.choices)))
		e.context = tables.AfterOddity
		return nil
	}
	sh := &e.codec.shapes[symbol]
	if sh.count != 0 {
		e.putNumber(PartShape, sh.count, uint32(len(e.choices)))
	}
	e.context = e.codec.Model.Shapes[symbol-tables.FirstShape].Next
	return sh
}

// place resolves a choice as the decoder will. Should that not give the target's word, the module is stored.
func (e *Encoder) place(op *tables.Op, position uint32, c choice) {
	at := e.at + position
	word, t := e.target.words[at], e.target.tags[at]
	if c.Kind != tables.Text {
		got, gotTag := e.resolve(op, position, c.Symbol, c.value)
		e.failed = e.failed || got != word || gotTag != t
	}
	e.words[at], e.tags[at] = word, t
}

func (e *Encoder) writeOperand(op *tables.Op, position uint32, table uint16, c choice) {
	e.event.Position = uint16(position)
	switch {
	case c.Kind == tables.Text:
		e.put(PartText, table, c)
		e.writeString(e.firstTextTable(op, position))
	case c.Kind < tables.Text:
		e.put(PartLiteral, table, c)
	default:
		e.put(PartID, table, c)
	}
	e.event.Position = 0
}
