// Reading instructions (format.md, "Instructions"). This is where decoding spends its time, so the common case, a
// shape with a step for each operand, has a fast path of its own. readOperands is the plain way to do the same.

package markov

import (
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// readProgram reads instructions until they amount to the module's words.
func (d *Decoder) readProgram() {
	if d.tracer != nil {
		d.traceInstructions()
	} else {
		d.readInstructions()
	}
	if d.Phase == PhaseMain {
		d.EndMain()
	}
	if d.At != d.wordRoom {
		d.fail(faultNoRoom)
	}
	if d.Instructions() > d.instructionRoom {
		d.fail(faultInstructionShare)
	}
}

// readInstructions ends even on the zeros past the end of the body, as every shape but Break adds a word or fails.
func (d *Decoder) readInstructions() {
	m := d.Model
	for context := m.tables[modelfile.AtStart]; d.At < d.wordRoom && d.Fault == 0; {
		symbol, length := context.Decode(d.in.Peek())
		d.in.Skip(length)
		switch sh := &m.shapes[symbol]; {
		case sh.words[0] != 0:
			context = sh.next
			d.readShaped(sh)
		case symbol == modelfile.Escape:
			context = context.parent
		default:
			context = m.tables[d.readAfter(symbol)]
		}
	}
}

// readShaped reads an instruction whose shape has a step for each operand. It writes whole templates,
// for which the program has slack, and spares the commonest kinds of id the way through Resolve.
func (d *Decoder) readShaped(sh *shape) {
	if !d.hasRoom(program.Length(sh.words[0])) {
		d.fail(faultNoRoom)
		return
	}
	if sh.op.Scope != modelfile.NoScope {
		d.EnterScope(sh.op.Scope)
	}
	at := uint(d.At)
	words := (*[slack]uint32)(d.Words[at : at+slack])
	template := sh.words // through a local, or the compiler would fear an overlap and call memmove
	*(*[templateWords]uint32)(words[:]) = template
	*(*[templateWords]program.Tag)(d.Tags[at : at+templateWords]) = sh.tags
	if sh.hasNewResult {
		words[sh.op.Result%slack] = d.NewID()
	}
	for i := 0; i < len(sh.steps); i++ {
		switch step := &sh.steps[i]; step.shortcut {
		case modelfile.Rank:
			words[step.position%slack] = d.Ranked(step.symbol.List, step.symbol.Least)
		case modelfile.Descriptor:
			words[step.position%slack] = d.Touch(d.described[1+step.symbol.Least])
		case modelfile.Inferred:
			words[step.position%slack] = d.Touch(d.Infer(sh.op, uint32(step.position)))
		case modelfile.Fresh:
			words[step.position%slack] = d.takeFresh(step.symbol.List, step.symbol.Least)
		default:
			d.readOperand(sh.op, uint32(step.position), step.table, &step.symbol)
		}
	}
	d.Finish(sh.op, program.Length(words[0]))
}

// readOperand reads an operand from table, or if that is 0, the extra bits of the symbol given.
// It then does as place does, with the commonest kinds spelt out.
func (d *Decoder) readOperand(op *modelfile.Op, position uint32, table uint16, symbol *modelfile.Symbol) {
	var word uint32
	if table != 0 {
		symbol, word = d.read(d.Model.tables[table])
	} else {
		word = symbol.Least
		if symbol.Extra != 0 {
			word += d.in.Bits(uint(symbol.Extra))
		}
	}
	t := program.Known
	switch symbol.Kind {
	case modelfile.Literal:
		t = program.Literal
	case modelfile.Rank:
		word = d.Ranked(symbol.List, word)
	case modelfile.Text:
		word, t = d.readString(op, position), program.Text
	default:
		word, t = d.Resolve(op, position, symbol, word)
	}
	d.Words[d.At+position] = word
	d.Tags[d.At+position] = t
}

// readAfter reads what follows any symbol of the shape alphabet but the escape, and returns the next table.
func (d *Decoder) readAfter(symbol uint) uint16 {
	switch symbol {
	case modelfile.PlainShape:
		opcode := d.number(PartShape, modelfile.PlainOpcode)
		if opcode > maxOpcode {
			d.fail(faultOpcode)
			break
		}
		d.readOperands(nil, uint16(opcode), d.number(PartShape, modelfile.PlainCount))
	case modelfile.LooseWord:
		d.AppendLoose(d.bits(PartLiteral, 32)) // there is room, or the caller would have stopped
	case modelfile.Break:
		d.EndMain()
		return modelfile.AfterBreak
	case modelfile.CopyBack, modelfile.CopyOnward, modelfile.CopyBase:
		return d.readCopy(symbol)
	default:
		sh := &d.Model.Shapes[symbol-modelfile.FirstShape]
		operands := uint32(len(sh.Steps))
		if sh.Count != 0 {
			operands = d.number(PartShape, sh.Count)
		}
		d.readOperands(sh, sh.Opcode, operands)
		return sh.Next
	}
	return modelfile.AfterOddity
}

// readOperands reads the rest of an instruction, which may have no shape.
func (d *Decoder) readOperands(sh *modelfile.Shape, opcode uint16, operands uint32) {
	switch {
	case operands > maxOperands:
		d.fail(faultOperandCount)
		return
	case !d.hasRoom(1 + operands):
		d.fail(faultNoRoom)
		return
	}
	d.Words[d.At] = program.HeaderOf(opcode, int(operands))
	d.Tags[d.At] = program.Header
	op := d.Model.Op(uint32(opcode))
	if op.Scope != modelfile.NoScope {
		d.EnterScope(op.Scope)
	}
	for i := range int(operands) {
		position := CodingPosition(op, i, int(operands))
		if d.tracer != nil {
			d.traceOperand(sh, op, position)
		} else {
			// Only a shape with a table at every step comes this way.
			d.readOperand(op, uint32(position), OperandTable(sh, op, position), nil)
		}
		if d.Fault != 0 {
			return
		}
	}
	d.Finish(op, 1+operands)
}
