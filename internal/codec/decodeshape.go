package codec

import "github.com/markv/markv/internal/format/modelfile"

// readProgram reads instructions until they amount to the module's words.
// Every shape but Break adds a word or fails, so the loop ends even on the zeros past the end of the input.
func (d *Decoder) readProgram() {
	c := d.codec
	for context := c.tables[modelfile.AtStart]; d.at < d.wordRoom && !d.failed; {
		symbol, length := context.Decode(d.in.Peek())
		d.in.Skip(length)
		switch sh := &c.shapes[symbol]; {
		case sh.words[0] != 0:
			context = sh.next
			d.readShaped(sh)
		case symbol == modelfile.Escape:
			context = context.parent
		case symbol < modelfile.FirstShape:
			context = c.tables[d.readSpecial(symbol)]
		default:
			context = sh.next
			source := &c.Model.Shapes[symbol-modelfile.FirstShape]
			d.readCounted(source, source.Opcode, source.Count)
		}
	}
	if d.phase == phaseBody {
		d.endBody()
	}
	d.failed = d.failed || d.at != d.wordRoom || d.instructions() > d.instructionRoom
}

// readShaped reads an instruction whose shape has a step for each operand. It writes whole templates,
// for which the program has slack, and spares the commonest kinds of id the way through resolve.
func (d *Decoder) readShaped(sh *shape) {
	if !d.hasRoom(sh.words[0] >> 16) {
		d.failed = true
		return
	}
	if sh.op.Scope != modelfile.NoScope {
		d.enterScope(sh.op.Scope)
	}
	at := uint(d.at)
	words, template := (*[slack]uint32)(d.words[at:at+slack]), sh.words
	*(*[templateWords]uint32)(words[:]), *(*[templateWords]tag)(d.tags[at : at+templateWords]) = template, sh.tags
	if sh.hasNewResult {
		words[sh.op.Result%slack] = d.newID()
	}
	for i := 0; i < len(sh.steps); i++ {
		switch step := &sh.steps[i]; step.shortcut {
		case modelfile.Rank:
			words[step.position%slack] = d.ranked(step.symbol.List, step.symbol.Base)
		case modelfile.Descriptor:
			words[step.position%slack] = d.implied(d.described[1+step.symbol.Base])
		case modelfile.Inferred:
			words[step.position%slack] = d.implied(d.infer(sh.op, uint32(step.position)))
		case modelfile.Fresh:
			words[step.position%slack] = d.takeFresh(step.symbol.List, step.symbol.Base)
		default:
			d.readOperand(sh.op, uint32(step.position), step.table, &step.symbol)
		}
	}
	d.finish(sh.op, words[0]>>16)
}

// readOperand reads an operand from table, or if that is 0, the extra bits of the symbol given.
func (d *Decoder) readOperand(op *modelfile.Op, position uint32, table uint16, symbol *modelfile.Symbol) {
	var word uint32
	if table != 0 {
		symbol, word = d.value(d.codec.tables[table])
	} else if word = symbol.Base; symbol.Extra != 0 {
		word += d.in.Bits(uint(symbol.Extra))
	}
	t := tagID
	switch symbol.Kind {
	case modelfile.Literal:
		t = tagLiteral
	case modelfile.Rank:
		word = d.ranked(symbol.List, word)
	case modelfile.Text:
		word, t = d.readString(op, position), tagText
	default:
		word, t = d.resolve(op, position, symbol, word)
	}
	d.words[d.at+position], d.tags[d.at+position] = word, t
}

// readSpecial reads what follows a symbol that is not one of the model's shapes, and returns the next table.
func (d *Decoder) readSpecial(symbol uint) uint16 {
	switch symbol {
	case modelfile.PlainShape:
		opcode := d.number(modelfile.PlainOpcode)
		d.failed = d.failed || opcode > 0xFFFF
		d.readCounted(nil, uint16(opcode), modelfile.PlainCount)
	case modelfile.LooseWord:
		if d.failed = d.failed || !d.hasRoom(1); !d.failed {
			d.appendLoose(d.in.Bits(32))
		}
	case modelfile.Break:
		d.endBody()
		return modelfile.AfterBreak
	default:
		return d.readCopy(symbol)
	}
	return modelfile.AfterOddity
}

// readCounted reads an instruction whose number of operands is coded apart from its shape, if it has one.
func (d *Decoder) readCounted(sh *modelfile.Shape, opcode, countTable uint16) {
	operands, op := d.number(countTable), d.codec.op(uint32(opcode))
	if operands >= 0xFFFF || !d.hasRoom(1+operands) {
		d.failed = true
		return
	}
	d.words[d.at], d.tags[d.at] = header(opcode, int(operands)), tagHeader
	if op.Scope != modelfile.NoScope {
		d.enterScope(op.Scope)
	}
	for i := range int(operands) {
		position := codingPosition(op, i, int(operands))
		d.readOperand(op, uint32(position), operandTable(sh, op, position), nil)
	}
	d.finish(op, 1+operands)
}
