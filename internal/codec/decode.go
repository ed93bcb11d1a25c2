package codec

import (
	"fmt"

	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/tables"
	"github.com/markv/markv/spirv"
)

// A Decoder keeps its memory from one module to the next. It is not safe for concurrent use.
type Decoder struct {
	state
	numberer numberer
	in       huffman.Reader
	steps    []step
	padding  int // words that strings take in the module beyond their one in the program
	counted  int // the strings in padding
	stored   bool
}

// AppendModule appends the module of size bytes that body codes against base, which may be nil.
// The caller has checked size against its limit.
func (d *Decoder) AppendModule(dst []byte, c *Codec, body []byte, size int, base *Base) ([]byte, error) {
	if d.stored = len(body) == size; d.stored {
		return appendStored(dst, body)
	}
	if len(body) > size || size < 4*spirv.HeaderWords || size > MaxSize {
		return dst, fmt.Errorf("%w: impossible size", ErrCorrupt)
	}
	d.in = huffman.NewReader(body)
	words := size/4 - spirv.HeaderWords
	frame := d.readFrame(c, size)
	d.reset(c, base, frame.capacity(words))
	d.padding, d.counted = 0, len(d.strings)-1
	d.readProgram(words)
	if !d.failed {
		d.readNumbers(frame.followOwn)
		frame.header[boundWord] = d.numberer.highest + 1 + unzigzag(d.number(tables.BoundExcess))
	}
	if left := d.in.Remaining(); d.failed || left < 0 || left > 7 || d.in.Peek() != 0 {
		return dst, fmt.Errorf("%w near byte %d of the coded module", ErrCorrupt, len(body)-int(max(left, 0)/8))
	}
	return d.appendModule(dst, &frame, size), nil
}

func appendStored(dst, body []byte) ([]byte, error) {
	if _, ok := spirv.ByteOrder(body); !ok {
		return dst, fmt.Errorf("%w: the stored module is not SPIR-V", ErrCorrupt)
	}
	return append(dst, body...), nil
}

func (d *Decoder) readFrame(c *Codec, size int) frame {
	d.codec = c
	f := frame{bigEndian: d.in.Bits(1) != 0, followOwn: d.in.Bits(1) != 0}
	f.instructionShare, f.idShare = d.in.Bits(shareBits), d.in.Bits(shareBits)
	for i, word := range codedHeaderWords {
		_, value := d.value(tables.OperandRoot, c.tables[tables.HeaderWord+i])
		f.header[word] = value
	}
	for i := range size % 4 {
		f.tail[i] = byte(d.in.Bits(8))
	}
	return f
}

// symbol reads one symbol, from table or from the ancestor that its escapes lead to. Roots have no escape.
func (d *Decoder) symbol(table *decodeTable) uint {
	for {
		symbol, length := table.Decode(d.in.Peek())
		d.in.Skip(length)
		if symbol != tables.Escape {
			return symbol
		}
		table = table.parent
	}
}

// value reads a symbol of a root's alphabet and its extra bits.
func (d *Decoder) value(root int, table *decodeTable) (tables.Symbol, uint32) {
	index, length := table.Short(d.in.Peek())
	if index == tables.Escape {
		index = d.symbol(table)
	} else {
		d.in.Skip(length)
	}
	symbol := d.codec.Alphabets[root].Symbols[index]
	return symbol, symbol.Base + d.in.Bits(uint(symbol.Extra))
}

func (d *Decoder) number(table uint16) uint32 {
	_, value := d.value(tables.NumberRoot, d.codec.tables[table])
	return value
}

// readProgram reads instructions until they amount to the module's words.
func (d *Decoder) readProgram(words int) {
	c := d.codec
	context := c.tables[tables.AtStart]
	for int(d.at)-1+d.padding < words && !d.failed && d.in.Remaining() >= 0 {
		symbol, length := context.Short(d.in.Peek())
		if symbol == tables.Escape {
			symbol = d.symbol(context)
		} else {
			d.in.Skip(length)
		}
		if sh := &c.shapes[symbol]; symbol < tables.FirstShape {
			context = c.tables[d.readSpecial(symbol)]
		} else if context = sh.next; sh.count == 0 {
			d.readInstruction(sh.op, sh.header, sh.steps)
		} else {
			d.readCounted(sh, uint16(sh.header), sh.count)
		}
		for ; d.counted < len(d.strings)-1; d.counted++ {
			d.padding += (len(d.stringAt(uint32(d.counted))) - 1) / 4
		}
	}
	if d.phase == phaseBody {
		d.endBody()
	}
	d.failed = d.failed || int(d.at)-1+d.padding != words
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
func (d *Decoder) readCounted(sh *shape, opcode, countTable uint16) {
	operands, op := d.number(countTable), d.codec.op(uint32(opcode))
	if operands >= 0xFFFF {
		d.failed = true
		return
	}
	d.steps = sized(d.steps, int(operands))
	for i := range d.steps {
		position := codingPosition(op, i, len(d.steps))
		d.steps[i] = step{table: operandTable(sh, op, position), position: uint16(position)}
	}
	d.readInstruction(op, header(opcode, len(d.steps)), d.steps)
}

func (d *Decoder) readInstruction(op *tables.Op, header uint32, steps []step) {
	n := header >> 16
	if !d.hasRoom(n) {
		d.failed = true
		return
	}
	words, tags := d.words[d.at:][:n], d.tags[d.at:][:n]
	words[0], tags[0] = header, tagHeader
	if op.Scope != tables.NoScope {
		d.enterScope(op.Scope)
	}
	for _, step := range steps {
		symbol, value := step.symbol, step.symbol.Base
		if step.table != 0 {
			symbol, value = d.value(tables.OperandRoot, d.codec.tables[step.table])
		} else if symbol.Extra != 0 {
			value += d.in.Bits(uint(symbol.Extra))
		}
		if symbol.Kind == tables.Text {
			words[step.position], tags[step.position] = d.readString(op, uint32(step.position)), tagText
		} else {
			words[step.position], tags[step.position] = d.resolve(op, uint32(step.position), symbol, value)
		}
	}
	d.finish(op, n)
}

func (d *Decoder) readString(op *tables.Op, position uint32) uint32 {
	for table := d.firstTextTable(op, position); !d.failed; {
		symbol, value := d.value(tables.TextRoot, d.codec.tables[table])
		where := uint32(0)
		if symbol.Kind == tables.Match {
			where = d.number(tables.MatchSource + uint16(symbol.List))
		}
		if d.appendPiece(symbol, value, where); d.failed {
			break
		}
		last := d.text[len(d.text)-1]
		if last == 0 {
			return d.endString()
		}
		table = textTableAfter(last)
	}
	return 0
}

// readCopy reads runs of instructions to repeat, with a patched one between each run and the next.
func (d *Decoder) readCopy(kind uint) uint16 {
	from, start := d.startCopy(kind, d.number(d.sourceTable(kind))), d.at
	if from == nil {
		d.failed = true
		return tables.AfterOddity
	}
	for patched := false; !d.failed; patched = true {
		run := d.number(runTable(kind, patched))
		for i := run >> 1; i > 0 && !d.failed; i-- {
			d.repeat(from, nil)
		}
		if run&1 == 0 || d.failed {
			break
		}
		d.repeat(from, d)
	}
	d.failed = d.failed || d.at == start
	return d.endCopy(from)
}

func (d *Decoder) mask(table uint16) uint32 { return d.number(table) }

func (d *Decoder) patch(op *tables.Op, position uint32, table uint16) {
	at := d.at + position
	switch symbol, value := d.value(tables.OperandRoot, d.codec.tables[table]); symbol.Kind {
	case tables.Text:
		d.words[at], d.tags[at] = d.readString(op, position), tagText
	case tables.Inferred: // the operands that it would read are not in place yet
		d.words[at], d.tags[at], d.failed = 0, tagLiteral, true
	default:
		d.words[at], d.tags[at] = d.resolve(op, position, symbol, value)
	}
}

func (d *Decoder) readNumbers(followOwn bool) {
	n := &d.numberer
	n.start(&d.state, followOwn)
	run := d.number(n.runTable())
	for _, part := range d.numberingOrder() {
		for _, id := range part {
			if run != 1 {
				run -= min(run, 1)
				n.assign(id, n.predict(id), false)
				continue
			}
			move, value := d.value(tables.MoveRoot, d.codec.tables[n.moveTable(id)])
			number := n.moved(id, move, value)
			n.noteMove(move)
			n.assign(id, number, move.Kind == tables.Absolute)
			run = d.number(n.runTable())
		}
	}
	d.failed = d.failed || run != 0
}
