package codec

import "github.com/markv/markv/internal/format/modelfile"

const (
	// templateWords is how many words a shape can fill in at one stroke.
	templateWords = 8
	// slack is the room past a program's end, so that any shape can be written with no bounds checks.
	slack = 1 + modelfile.MaxSteps
)

// A shape is a modelfile.Shape compiled for the decoder.
type shape struct {
	next  *decodeTable
	op    *modelfile.Op
	steps []step // in coding order, for the operands that the template and hasNewResult leave

	// The template has the header, the literals that the shape fixes, and the tags of its ids.
	// The header is 0 if the number of operands is coded apart.
	words        [templateWords]uint32
	tags         [templateWords]tag
	hasNewResult bool
}

type step struct {
	symbol   modelfile.Symbol
	table    uint16 // 0 if the shape gives the symbol
	position uint8
	shortcut modelfile.Kind // the symbol's kind if it is an id with no extra bits and its tag in the template, else 0
}

func (c *Codec) compileShapes() {
	total := 0
	for _, source := range c.Model.Shapes {
		total += len(source.Steps)
	}
	slab := make([]step, 0, total)
	c.shapes = make([]shape, modelfile.FirstShape+len(c.Model.Shapes))
	for i, source := range c.Model.Shapes {
		sh := &c.shapes[modelfile.FirstShape+i]
		sh.next, sh.op, sh.steps = c.tables[source.Next], c.op(uint32(source.Opcode)), slab
		if source.Count == 0 {
			c.compileSteps(sh, &source)
			slab = sh.steps[len(sh.steps):]
		}
	}
}

func (c *Codec) compileSteps(sh *shape, source *modelfile.Shape) {
	sh.words[0], sh.tags[0] = header(source.Opcode, len(source.Steps)), tagHeader
	for i := range source.Steps {
		position := codingPosition(sh.op, i, len(source.Steps))
		from := source.Steps[position-1]
		next := step{symbol: c.Alphabets[modelfile.OperandRoot].Symbols[from.Symbol], position: uint8(position)}
		switch kind := next.symbol.Kind; {
		case from.Table != 0:
			next.table = from.Table
		case next.symbol.Extra != 0 || position >= templateWords:
		case kind == modelfile.New && position == int(sh.op.Result):
			sh.hasNewResult, sh.tags[position] = true, tagNew
			continue
		case kind == modelfile.Literal:
			sh.words[position] = next.symbol.Base
			continue
		case kind >= modelfile.Rank:
			next.shortcut, sh.tags[position] = kind, tagID
		}
		sh.steps = append(sh.steps, next)
	}
}

// header returns the first word of an instruction.
func header(opcode uint16, operands int) uint32 { return uint32(operands+1)<<16 | uint32(opcode) }

// codingPosition returns the position of the operand that is coded i-th. A result type comes last,
// when the other operands can imply it.
func codingPosition(op *modelfile.Op, i, operands int) int {
	switch {
	case op.Result != 2:
		return i + 1
	case i == operands-1:
		return 1
	}
	return i + 2
}

// alternating returns the index, among n, that serves position: the last two alternate past the end.
func alternating(position, n int) int {
	if position > n {
		return n - 1 - (position-n)&1
	}
	return position - 1
}

// operandTable returns the table for an operand of an instruction, which may have no shape.
// It is 0 if the shape gives the operand's symbol.
func operandTable(sh *modelfile.Shape, op *modelfile.Op, position int) uint16 {
	if sh != nil {
		return sh.Steps[alternating(position, len(sh.Steps))].Table
	}
	return op.PlainTable(position)
}
