package codec

import "github.com/markv/markv/internal/tables"

// readProgram reads instructions until they amount to the module's words.
// Every shape but Break adds a word or fails, so the loop ends even on the zeros past the end of the input.
func (d *Decoder) readProgram() {
	c := d.codec
	for context := c.tables[tables.AtStart]; d.at < d.wordRoom && !d.failed; {
		symbol, length := context.Decode(d.in.Peek())
		d.in.Skip(length)
		switch sh := &c.shapes[symbol]; {
		case sh.words[0] != 0:
			context = sh.next
			d.readShaped(sh)
		case symbol == tables.Escape:
			context = context.parent
		case symbol < tables.FirstShape:
			context = c.tables[d.readSpecial(symbol)]
		default:
			context = sh.next
			source := &c.Model.Shapes[symbol-tables.FirstShape]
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
	if sh.op.Scope != tables.NoScope {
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
		case tables.Rank:
			words[step.position%slack] = d.ranked(step.symbol.List, step.symbol.Base)
		case tables.Descriptor:
			words[step.position%slack] = d.implied(d.described[1+step.symbol.Base])
		case tables.Inferred:
			words[step.position%slack] = d.implied(d.infer(sh.op, uint32(step.position)))
		case tables.Fresh:
			words[step.position%slack] = d.takeFresh(step.symbol.List, step.symbol.Base)
		default:
			d.readOperand(sh.op, uint32(step.position), step.table, &step.symbol)
		}
	}
	d.finish(sh.op, words[0]>>16)
}

// readOperand reads an operand from table, or if that is 0, the extra bits of the symbol given.
func (d *Decoder) readOperand(op *tables.Op, position uint32, table uint16, symbol *tables.Symbol) {
	var word uint32
	if table != 0 {
		symbol, word = d.value(d.codec.tables[table])
	} else if word = symbol.Base; symbol.Extra != 0 {
		word += d.in.Bits(uint(symbol.Extra))
	}
	t := tagID
	switch symbol.Kind {
	case tables.Literal:
		t = tagLiteral
	case tables.Rank:
		word = d.ranked(symbol.List, word)
	case tables.Text:
		word, t = d.readString(op, position), tagText
	default:
		word, t = d.resolve(op, position, symbol, word)
	}
	d.words[d.at+position], d.tags[d.at+position] = word, t
}

// readSpecial reads what follows a symbol that is not one of the model's shapes, and returns the next table.
func (d *Decoder) readSpecial(symbol uint) uint16 {
	switch symbol {
	case tables.PlainShape:
		opcode := d.number(tables.PlainOpcode)
		d.failed = d.failed || opcode > 0xFFFF
		d.readCounted(nil, uint16(opcode), tables.PlainCount)
	case tables.LooseWord:
		if d.failed = d.failed || !d.hasRoom(1); !d.failed {
			d.appendLoose(d.in.Bits(32))
		}
	case tables.Break:
		d.endBody()
		return tables.AfterBreak
	default:
		return d.readCopy(symbol)
	}
	return tables.AfterOddity
}

// readCounted reads an instruction whose number of operands is coded apart from its shape, if it has one.
func (d *Decoder) readCounted(sh *tables.Shape, opcode, countTable uint16) {
	operands, op := d.number(countTable), d.codec.op(uint32(opcode))
	if operands >= 0xFFFF || !d.hasRoom(1+operands) {
		d.failed = true
		return
	}
	d.words[d.at], d.tags[d.at] = header(opcode, int(operands)), tagHeader
	if op.Scope != tables.NoScope {
		d.enterScope(op.Scope)
	}
	for i := range int(operands) {
		position := codingPosition(op, i, int(operands))
		d.readOperand(op, uint32(position), operandTable(sh, op, position), nil)
	}
	d.finish(op, 1+operands)
}
