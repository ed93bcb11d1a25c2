package codec

import (
	"cmp"

	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/spirv"
)

// An Encoder keeps its memory from one module to the next. It is not safe for concurrent use.
type Encoder struct {
	state // as the decoder will have it; its words and tags are those of target
	output
	tracer
	tracing  bool
	target   parser
	encoding *encoding
	operands *modelfile.Alphabet
	effort   effort

	context  uint16 // the table for the next shape
	choices  []choice
	patching bool
	matcher  matcher
	open     openCopy
	texts    textParser
	numberer numberer
	memo     memo
}

// AppendBody appends the coded form of a module, which starts with the SPIR-V magic and has at most MaxSize bytes.
// A body as long as its module is the module itself, stored; any other is shorter. base may be nil.
func (e *Encoder) AppendBody(dst []byte, c *Codec, module []byte, base *Base, level Level) []byte {
	if len(module) >= 4*spirv.HeaderWords {
		e.codec, e.base, e.effort = c, base, efforts[level]
		e.encoding, e.operands = c.forEncoding(), c.Alphabets[modelfile.OperandRoot]
		e.memo.use(e.encoding)
		e.target.parse(c, module)
		e.target.frame.followOwn = e.target.hasGaps()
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
	// The program is in place from the start. No prediction reads a word before the decoder would have it.
	e.words, e.tags, e.starts = t.words, t.tags, t.starts
	e.reset(e.codec, e.base, capacity{len(t.words) + len(t.text)/4, t.instructions(), len(t.numbers) - firstID}, t.frame.followOwn)
	e.startOutput(dry)
	e.context, e.tracing, e.event = modelfile.AtStart, e.Trace != nil && !dry, Event{}
}

func (e *Encoder) writeModule(size int) {
	e.begin(false)
	t := &e.target
	if e.tracing {
		e.locate(t)
	}
	e.writeFrame(size)
	e.writeInstructions(t.bodyInstructions)
	if t.bodyInstructions < t.instructions() {
		e.putShape(PartShape, modelfile.Break)
		e.context = modelfile.AfterBreak
	}
	e.endBody()
	e.writeInstructions(t.instructions())
	if !e.failed {
		e.writeNumbers()
		e.putNumber(PartFrame, modelfile.BoundExcess, zigzag(t.frame.header[boundWord]-e.numberer.highest-1))
	}
	e.putBits(PartFrame, 0, uint8(-e.spent()&7))
	e.flush()
}

func (e *Encoder) writeFrame(size int) {
	t, words := &e.target, size/4-spirv.HeaderWords
	ids := len(t.numbers) - firstID
	for _, flag := range [...]bool{t.frame.bigEndian, t.frame.followOwn} {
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
		e.putIn(e.operands, PartFrame, uint16(modelfile.HeaderWord+i), e.common(e.operands.FindLiteral(word), word))
	}
	for _, b := range t.frame.tail[:size%4] {
		e.putBits(PartFrame, uint32(b), 8)
	}
}

// writeInstruction writes the next instruction by its shape.
func (e *Encoder) writeInstruction() {
	words, tags := e.target.instruction(e.instructions())
	if tags[0] != tagHeader {
		e.putShape(PartShape, modelfile.LooseWord)
		e.putBits(PartLiteral, words[0], 32)
		e.appendLoose(words[0])
		e.context = modelfile.AfterOddity
		return
	}
	op, operands := e.codec.op(words[0]), len(words)-1
	if op.Scope != modelfile.NoScope {
		e.enterScope(op.Scope)
	}
	e.choices = sized(e.choices, operands)
	for i := range operands {
		position := codingPosition(op, i, operands)
		e.choices[position-1] = e.takeOperand(op, uint32(position), words[position], tags[position])
	}

	if sh, silent := e.writeShape(op, words[0]); !silent || e.tracing {
		for i := range operands {
			position := codingPosition(op, i, operands)
			c, table := e.choices[position-1], operandTable(sh, op, position)
			if table != 0 || !isSilent(&e.operands.Symbols[c.index]) || e.tracing {
				e.writeOperand(op, uint32(position), cmp.Or(table, NoTable), c)
			}
		}
	}
	e.finish(op, uint32(len(words)))
}

// writeShape returns the shape that it wrote for the operands chosen, or nil if the model has none,
// and whether that shape says all of them.
func (e *Encoder) writeShape(op *modelfile.Op, header uint32) (sh *modelfile.Shape, silent bool) {
	symbol := e.memo.shape(op, header, e.choices)
	e.putShape(PartShape, symbol)
	if symbol == modelfile.PlainShape {
		e.putNumber(PartShape, modelfile.PlainOpcode, header&0xFFFF)
		e.putNumber(PartShape, modelfile.PlainCount, uint32(len(e.choices)))
		e.context = modelfile.AfterOddity
		return nil, false
	}
	sh = &e.codec.Model.Shapes[symbol-modelfile.FirstShape]
	if sh.Count != 0 {
		e.putNumber(PartShape, sh.Count, uint32(len(e.choices)))
	}
	e.context = sh.Next
	return sh, e.encoding.shapes.silent[symbol]
}

func (e *Encoder) writeOperand(op *modelfile.Op, position uint32, table uint16, c choice) {
	e.event.Position = uint16(position)
	switch symbol := &e.operands.Symbols[c.index]; {
	case symbol.Kind == modelfile.Text:
		e.put(PartText, table, c, symbol)
		e.writeString(e.firstTextTable(op, position), position)
	case symbol.Kind < modelfile.Text:
		e.put(PartLiteral, table, c, symbol)
	default:
		e.put(PartID, table, c, symbol)
	}
	e.event.Position = 0
}
