// The decoder (format.md, "The body"): the frame, then the instructions, then the numbers. It only reads symbols, and
// State does the rest. It reads zeros past the end of the body and looks at the end once, since every loop is bounded
// by the module's size.

package markov

import (
	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
	"github.com/markv/markv/internal/program/canonical"
)

// A Decoder keeps its memory from one module to the next. It is not safe for concurrent use.
type Decoder struct {
	in huffman.Reader
	State
	Frame     program.Frame
	numberer  Numberer
	canonical canonical.Decoder
	tracer    *tracer // nil unless Trace is running
}

// Decode reads the program and the frame of a module that has at least a header, and is within
// the caller's limit. base may be nil.
func (d *Decoder) Decode(m *Model, body format.Body, base *program.Base) error {
	d.in = huffman.NewReader(body.Bytes)
	d.Model = m
	room, followOwn := d.readFrame(body.Size)
	d.Words = program.Sized(d.Words, 1+room.Words+slack)
	d.Tags = program.Sized(d.Tags, 1+room.Words+slack)
	d.Starts = program.Emptied(d.Starts, 1+room.Instructions)
	d.Reset(m, base, room, followOwn)

	d.readProgram()
	var fault error
	switch {
	case d.Fault != 0:
	case body.Numbering == format.Canonical:
		fault = d.readCanonical()
	default:
		d.readNumbers()
	}

	left := d.in.Remaining()
	switch {
	case left < 0:
		fault = faultEndsEarly // any other fault may have come of the zeros
	case d.Fault != 0:
		fault = d.Fault
	case fault == nil && (left >= 8 || d.in.Peek() != 0):
		fault = faultTrailingBits
	}
	if fault != nil {
		return format.CorruptAt(fault, 8*int64(len(body.Bytes))-max(left, 0))
	}
	d.bits(PartFrame, uint(left))
	return nil
}

func (d *Decoder) readFrame(size int) (room Capacity, followOwn bool) {
	d.Frame = program.Frame{BigEndian: d.bits(PartFrame, 1) != 0}
	followOwn = d.bits(PartFrame, 1) != 0
	instructionShare := d.bits(PartFrame, ShareBits)
	idShare := d.bits(PartFrame, ShareBits)
	for i, word := range CodedHeaderWords {
		d.Frame.Header[word] = d.number(PartFrame, uint16(modelfile.HeaderWord+i))
	}
	for i := range size % 4 {
		d.Frame.Tail[i] = byte(d.bits(PartFrame, 8))
	}
	return capacityOf(size/4-program.HeaderWords, instructionShare, idShare), followOwn
}

// bits reads a field of plain bits.
func (d *Decoder) bits(part Part, n uint) uint32 {
	value := d.in.Bits(n)
	if d.tracer != nil {
		d.report(Event{Part: part, Table: NoTable, Value: value, Bits: int(n)})
	}
	return value
}

// value reads a symbol from a table, and adds its extra bits to its least value.
func (d *Decoder) value(part Part, table uint16) (*modelfile.Symbol, uint32) {
	if d.tracer != nil {
		return d.tracedValue(part, table)
	}
	return d.read(d.Model.tables[table])
}

// read is value with no trace, for the hottest callers. An escape leads to the parent, and roots have none.
// One window holds a word of 15 bits and 31 extra ones.
func (d *Decoder) read(table *decodeTable) (*modelfile.Symbol, uint32) {
	for ; ; table = table.parent {
		window := d.in.Peek()
		index, length := table.Decode(window)
		if index != modelfile.Escape {
			symbol := &table.symbols[index]
			d.in.Skip(length + uint(symbol.Extra))
			return symbol, symbol.Least + uint32(window<<length>>32<<(symbol.Extra&63)>>32)
		}
		d.in.Skip(length)
	}
}

func (d *Decoder) number(part Part, table uint16) uint32 {
	if d.tracer != nil {
		_, value := d.tracedValue(part, table)
		return value
	}
	_, value := d.read(d.Model.tables[table])
	return value
}

// readString reads pieces until one ends with a zero byte, and returns the string's word.
func (d *Decoder) readString(op *modelfile.Op, position uint32) uint32 {
	// A result type is read after the operands that follow it, so a string there would be out of order.
	if position < uint32(op.Result) {
		d.fail(faultTextAsType)
	}
	for table := d.FirstTextTable(op, position); ; {
		if d.tracer != nil {
			d.tracePiece(table)
		} else if symbol, value := d.read(d.Model.tables[table]); symbol.Kind == modelfile.Word {
			d.AppendWord(value)
		} else {
			d.appendPiece(symbol, value)
		}
		if len(d.Text) > d.textRoom {
			d.fail(faultTextRoom)
		}
		if d.Fault != 0 {
			return 0
		}
		last := d.Text[len(d.Text)-1]
		if last == 0 {
			return d.EndString(position)
		}
		table = TextTableAfter(last)
	}
}

func (d *Decoder) appendPiece(symbol *modelfile.Symbol, value uint32) {
	switch symbol.Kind {
	case modelfile.Word:
		d.AppendWord(value)
	case modelfile.Match:
		d.AppendMatch(symbol.List, value, d.number(PartText, modelfile.MatchSource+uint16(symbol.List)))
	default:
		d.AppendCounter(value)
	}
}

// readCopy reads runs of instructions to repeat, with a patched one between each run and the next.
// It returns the table for the next shape.
func (d *Decoder) readCopy(kind uint) uint16 {
	start := d.At
	from := d.StartCopy(kind, d.number(PartCopy, d.SourceTable(kind)))
	if from == nil {
		return modelfile.AfterOddity
	}
	for patched := false; d.Fault == 0; patched = true {
		run := d.number(PartCopy, RunTable(kind, patched))
		if d.tracer != nil {
			d.tracedRepeat(from, run/2)
		} else {
			d.Repeat(from, run/2)
		}
		if run%2 == 0 || d.Fault != 0 {
			break
		}
		d.RepeatPatched(from, d)
	}
	if d.At == start {
		d.fail(faultEmptyCopy)
	}
	return d.EndCopy(from)
}

// Mask reads which operands of a copied instruction are patched.
func (d *Decoder) Mask(table uint16) uint32 {
	if d.tracer != nil {
		d.tracer.copiedAt = d.At
	}
	return d.number(PartCopy, table)
}

// Patch reads one of them.
func (d *Decoder) Patch(op *modelfile.Op, position uint32, table uint16) {
	if d.tracer != nil {
		d.tracer.enterOperand(position)
	}
	symbol, value := d.value(partOperand, table)
	if symbol.Kind == modelfile.Inferred { // the operands that it would read are not in place yet
		d.fail(faultInferredPatch)
		symbol = new(modelfile.Symbol)
	}
	d.place(op, position, symbol, value)
	if d.tracer != nil {
		d.tracer.leaveOperand()
	}
}

// place puts in the operand that a symbol and its value stand for.
func (d *Decoder) place(op *modelfile.Op, position uint32, symbol *modelfile.Symbol, value uint32) {
	word, t := uint32(0), program.Text
	if symbol.Kind == modelfile.Text {
		word = d.readString(op, position)
	} else {
		word, t = d.Resolve(op, position, symbol, value)
	}
	d.Words[d.At+position] = word
	d.Tags[d.At+position] = t
}

// readNumbers reads moves, and before each, how many ids on it comes: 0 if there are no more. The bound follows.
func (d *Decoder) readNumbers() {
	n := &d.numberer
	n.Start(&d.State)
	run := d.number(PartNumbering, n.RunTable())
	for _, ids := range d.NumberingOrder() {
		for run != 0 && run <= uint32(len(ids)) {
			n.AssignPredicted(ids[:run-1])
			id := ids[run-1]
			ids = ids[run:]

			move, value := d.value(PartNumbering, n.MoveTable(id))
			n.AssignMoved(id, n.moved(id, move, value), move)
			run = 1
			if move.List%2 == 0 {
				run = d.number(PartNumbering, n.RunTable())
			}
		}
		n.AssignPredicted(ids)
		run -= min(run, uint32(len(ids)))
	}
	if run != 0 {
		d.fail(faultNumberRun)
		return
	}
	excess := d.number(PartFrame, modelfile.BoundExcess)
	d.Frame.Header[program.BoundWord] = n.Highest + 1 + format.Unzigzag(excess)
}
