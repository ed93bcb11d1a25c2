// Shapes (format.md, "Instructions"). A shape is an opcode with the operand symbols that often come with it, so that
// one code word says most of an instruction. Each shape names the table for the next, which is the Markov context.
//
// For speed, a shape is compiled into a template of the words that it fixes, and steps for the rest.

package markov

import (
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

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
	tags         [templateWords]program.Tag
	hasNewResult bool
}

type step struct {
	symbol   modelfile.Symbol
	table    uint16 // 0 if the shape gives the symbol
	position uint8
	shortcut modelfile.Kind // the symbol's kind if it is an id with no extra bits and its tag in the template, else 0
}

func (m *Model) compileShapes() {
	total := 0
	for _, source := range m.Shapes {
		total += len(source.Steps)
	}
	slab := make([]step, 0, total)
	m.shapes = make([]shape, modelfile.FirstShape+len(m.Shapes))
	for i, source := range m.Shapes {
		sh := &m.shapes[modelfile.FirstShape+i]
		*sh = shape{next: m.tables[source.Next], op: m.Op(uint32(source.Opcode)), steps: slab}
		if source.Count == 0 {
			m.compileSteps(sh, &source)
			slab = sh.steps[len(sh.steps):]
		}
	}
}

func (m *Model) compileSteps(sh *shape, source *modelfile.Shape) {
	sh.words[0] = program.HeaderOf(source.Opcode, len(source.Steps))
	sh.tags[0] = program.Header
	for i := range source.Steps {
		position := CodingPosition(sh.op, i, len(source.Steps))
		from := source.Steps[position-1]
		next := step{symbol: m.Alphabets[modelfile.OperandRoot].Symbols[from.Symbol], position: uint8(position)}
		switch kind := next.symbol.Kind; {
		case from.Table != 0:
			next.table = from.Table
		case next.symbol.Extra != 0 || position >= templateWords:
			// The template can do nothing for it.
		case kind == modelfile.New && position == int(sh.op.Result):
			sh.hasNewResult = true
			sh.tags[position] = program.New
			continue
		case kind == modelfile.Literal:
			sh.words[position] = next.symbol.Least
			continue
		case kind >= modelfile.Rank:
			next.shortcut = kind
			sh.tags[position] = program.Known
		}
		sh.steps = append(sh.steps, next)
	}
}

// CodingPosition returns the position of the operand that is coded i-th. A result type comes last,
// when the other operands can imply it.
func CodingPosition(op *modelfile.Op, i, operands int) int {
	switch {
	case op.Result != modelfile.TypedResult:
		return i + 1
	case i == operands-1:
		return 1
	}
	return i + 2
}

// OperandTable returns the table for an operand of an instruction, which may have no shape.
// It is 0 if the shape gives the operand's symbol.
func OperandTable(sh *modelfile.Shape, op *modelfile.Op, position int) uint16 {
	if sh != nil {
		return sh.Steps[program.Alternating(position, len(sh.Steps))].Table
	}
	return op.PlainTable(position)
}
