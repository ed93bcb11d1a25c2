// Tracing a body as it is decoded. It takes the decoder's plain paths and none of its fast ones, and reports what
// they read. So any sound body can be explained, whichever encoder wrote it.

package markov

import (
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// A tracer places events in the module. The body has been decoded once already, which tells it where the main
// part starts, and leaves each instruction's header in place before the symbols that make it are read.
type tracer struct {
	visit         func(Event)
	preambleAt    uint32 // in the program
	preambleWords int    // in the module
	fullRoom      uint32 // State.wordRoom before any string has taken from it

	// The present instruction, and the operand of it.
	at       uint32
	offset   int
	position uint16
	copiedAt uint32 // the address of the last instruction that is part of a copy

	// A piece of a string is held back, with the source that follows a match, until its text is known.
	held []Event
}

// Trace decodes a body as Decode does, and tells visit what each of its bits is for, in order.
// It tells nothing of a body that is not sound.
func (d *Decoder) Trace(m *Model, body format.Body, base *program.Base, visit func(Event)) error {
	if err := d.Decode(m, body, base); err != nil {
		return err
	}
	t := &tracer{visit: visit, preambleAt: uint32(d.MainWords), fullRoom: uint32(1 + body.Size/4 - program.HeaderWords)}
	t.preambleWords = int(d.At - t.preambleAt)
	for i, place := range d.Places {
		if place.Word >= t.preambleAt {
			t.preambleWords += int(program.ExtraWords(d.StringAt(d.ForeignStrings + uint32(i))))
		}
	}
	d.tracer = t
	defer func() { d.tracer = nil }()
	return d.Decode(m, body, base)
}

// report completes an event with its place.
func (d *Decoder) report(event Event) {
	t := d.tracer
	isBreak := event.Part == PartShape && event.Index == modelfile.Break && event.Symbol.Kind != modelfile.Number
	if event.Part != PartFrame && event.Part != PartNumbering && !isBreak && d.At < d.wordRoom || t.position != 0 {
		d.locate()
		event.Offset = t.offset
		event.Header = d.Words[d.At]
		event.Position = t.position
		event.Copied = t.copiedAt == d.At
	}
	if kind := event.Symbol.Kind; len(t.held) > 0 || kind == modelfile.Word || kind == modelfile.Match || kind == modelfile.Counter {
		t.held = append(t.held, event)
		return
	}
	t.visit(event)
}

// locate works out where the present instruction starts in the module, before its own strings change the room.
func (d *Decoder) locate() {
	t := d.tracer
	if t.at == d.At {
		return
	}
	t.at = d.At
	before := int(d.At-1) + int(t.fullRoom-d.wordRoom) // the module's words that the program has given so far
	t.offset = program.HeaderWords + t.preambleWords + before
	if d.At >= t.preambleAt {
		t.offset -= int(t.fullRoom - 1)
	}
}

func (t *tracer) enterOperand(position uint32) { t.position = uint16(position) }

func (t *tracer) leaveOperand() { t.position = 0 }

func (d *Decoder) tracePiece(table uint16) {
	t, start := d.tracer, len(d.Text)
	d.appendPiece(d.tracedValue(PartText, table))
	t.held[0].Piece = d.Text[start:]
	for _, event := range t.held {
		t.visit(event)
	}
	t.held = t.held[:0]
}

// tracedSymbol reads a symbol, and returns the start of its event.
func (d *Decoder) tracedSymbol(part Part, index uint16) (Event, *decodeTable) {
	event := Event{Part: part, Table: index}
	for table := d.Model.tables[index]; ; table = table.parent {
		symbol, length := table.Decode(d.in.Peek())
		d.in.Skip(length)
		event.Bits += int(length)
		if symbol != modelfile.Escape {
			event.Index = uint16(symbol)
			return event, table
		}
		event.Escapes++
	}
}

func (d *Decoder) tracedValue(part Part, index uint16) (*modelfile.Symbol, uint32) {
	event, table := d.tracedSymbol(part, index)
	symbol := &table.symbols[event.Index]
	if part == partOperand {
		event.Part = PartOf(symbol)
	}
	event.Symbol = *symbol
	event.Value = symbol.Least + d.in.Bits(uint(symbol.Extra))
	event.Bits += int(symbol.Extra)
	d.report(event)
	return symbol, event.Value
}

func (d *Decoder) traceInstructions() {
	for table := uint16(modelfile.AtStart); d.At < d.wordRoom && d.Fault == 0; {
		event, _ := d.tracedSymbol(PartShape, table)
		if event.Index >= modelfile.CopyBack && event.Index < modelfile.FirstShape {
			event.Part = PartCopy
		}
		d.report(event)
		table = d.readAfter(uint(event.Index))
	}
}

// traceOperand also reports an operand whose symbol the shape gives, though it may take no bits.
func (d *Decoder) traceOperand(sh *modelfile.Shape, op *modelfile.Op, position int) {
	d.tracer.enterOperand(uint32(position))
	defer d.tracer.leaveOperand()
	if table := OperandTable(sh, op, position); table != 0 {
		symbol, value := d.tracedValue(partOperand, table)
		d.place(op, uint32(position), symbol, value)
		return
	}
	index := sh.Steps[position-1].Symbol
	symbol := &d.Model.Alphabets[modelfile.OperandRoot].Symbols[index]
	value := symbol.Least + d.in.Bits(uint(symbol.Extra))
	d.report(Event{Part: PartOf(symbol), Table: NoTable, Index: index, Symbol: *symbol, Value: value, Bits: int(symbol.Extra)})
	d.place(op, uint32(position), symbol, value)
}

// tracedRepeat gives each instruction of a run an event of no bits.
func (d *Decoder) tracedRepeat(from *Source, count uint32) {
	for range count {
		d.tracer.copiedAt = d.At
		d.report(Event{Part: PartCopy, Table: NoTable})
		d.Repeat(from, 1)
	}
}
