// Tracing a body as it is decoded. The decoder then takes its plain way for every symbol, and reports what it reads.

package quick

import (
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
)

// A Part says what some bits of a body are for.
type Part uint8

// The parts of a body.
const (
	PartFrame     Part = iota // the module's header, and padding
	PartShape                 // a shape
	PartStep                  // an open step or a patch. For a definition, that is its number
	PartText                  // a piece, with its source
	PartCopy                  // a copy's symbol, length, source and gaps
	PartCopied                // no bits: it stands for the steps of a copy
	PartNumbering             // a field of canonical numbering
)

// NoTable is the Table of an Event that has no code word.
const NoTable = 0xFFFF

// nowhere is the At of an Event that belongs to no step.
const nowhere = -1

// An Event is one symbol with the plain bits that follow it, or plain bits alone.
// The bits of a body's events add up to its length.
type Event struct {
	Part   Part
	At     int // the step that it is for, or -1. For text, the string
	Length int // of a copy, in steps

	Table               uint16 // that was asked first
	Index               uint16 // the symbol in its alphabet
	Escapes             int
	CodeBits, PlainBits int

	Step   Step   // as it has come to be. A number, or the value of a piece, is a step with nothing but its value
	Source uint32 // of a piece
	Piece  []byte // the text that a piece stands for
	Field  string // of canonical numbering
}

type tracer struct {
	model *Model
	visit func(Event)
	event Event // so far
}

// Trace decodes a body, and tells visit what each of its bits is for, in the order in which they are read.
func (d *Decoder) Trace(m *Model, body format.Body, base *Base, visit func(Event)) error {
	d.tracer = &tracer{model: m, visit: visit, event: Event{Table: NoTable}}
	defer func() { d.tracer = nil }()
	if err := d.Read(m, body, base); err != nil {
		return err
	}
	_, err := d.AppendModule(nil)
	return err
}

// noteCell adds a code word to the event. A piece's event also takes in those of its source, but keeps its own symbol.
func (t *tracer) noteCell(table uint16, escapes int, cell uint) {
	t.event.CodeBits += int(cell & lengthMask)
	if t.event.Part == PartText {
		return
	}
	if escapes == 0 {
		t.event.Table = table
	}
	t.event.Escapes = escapes
	t.event.Index = uint16(cell >> lengthBits)
}

func (t *tracer) report(part Part, at int, step Step) {
	t.event.Part, t.event.At, t.event.Step = part, at, step
	t.visit(t.event)
	t.event = Event{Table: NoTable}
}

func (t *tracer) reportShape(at int) {
	if t.event.Index < modelfile.FirstQuickShape {
		t.report(PartCopy, at, 0)
	} else {
		t.report(PartShape, at, 0)
	}
}

func (t *tracer) reportCopied(at, length int) {
	t.event.Length = length
	t.report(PartCopied, at, 0)
}

// reportPiece reports a word or the end of the text. Any other piece waits for completePiece.
func (t *tracer) reportPiece(index int) {
	switch symbol := t.event.Index; {
	case symbol == modelfile.EndOfText:
		t.report(PartText, nowhere, 0)
	case symbol >= modelfile.FirstWord:
		t.event.Piece = []byte(t.model.Words[symbol-modelfile.FirstWord].Text)
		t.report(PartText, index, 0)
	default:
		t.event.Part, t.event.At = PartText, index
	}
}

func (t *tracer) completePiece(value uint32, extra uint8, source uint32, text []byte) {
	t.event.PlainBits += int(extra)
	t.event.Source, t.event.Piece = source, text
	t.report(PartText, t.event.At, Step(value))
}

func (t *tracer) reportField(field string, value uint32, bits int) {
	t.event.Field, t.event.PlainBits = field, bits
	t.report(PartNumbering, nowhere, Step(value))
}
