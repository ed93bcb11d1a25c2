// Tracing a body as it is decoded. The decoder then takes its plain way for every symbol, and reports what it reads.

package quick

import (
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// A Part says what some bits of a body are for.
type Part uint8

// The parts of a body.
const (
	PartFrame     Part = iota // the module's header, and padding
	PartShape                 // a shape
	PartStep                  // an open step or a patch. For a definition, that is its number
	PartText                  // a piece, or its source
	PartCopy                  // a copy's symbol, length, source and gaps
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
	Length int // of a copy, in steps, on the event that says it

	Table               uint16 // that was asked first
	Index               uint16 // the symbol in its alphabet
	Escapes             int
	CodeBits, PlainBits int

	Step  Step   // as it has come to be. A number, or the value of a piece, is a step with nothing but its value
	Piece []byte // the text that a piece stands for
	Field string // what a number or plain bits are, for people
}

type tracer struct {
	decoder *Decoder
	visit   func(Event) bool
	event   Event // so far
	piece   Event // that waits for completePiece

	frameFields []string // that are still to come
	wantsLength bool     // whether the last event was a copy's symbol
	copiesRead  int
	stopped     bool
}

// Trace reads a sound body, and tells visit what each of its bits is for, in the order in which they are read.
// That goes through the steps three times: for the text, for the shapes with their open steps, and for the copies.
// It stops when visit returns false. The steps take no memory until the text has been read.
func (d *Decoder) Trace(m *Model, body format.Body, base *Base, visit func(Event) bool) error {
	d.tracer = &tracer{decoder: d, visit: visit, event: Event{Table: NoTable}, frameFields: frameFields(body)}
	defer func() {
		if d.tracer.stopped {
			_ = recover() // of the panic in send
		}
		d.tracer = nil
	}()
	if err := d.Read(m, body, base); err != nil {
		return err
	}
	if body.Numbering != format.Canonical { // only the padding is left
		return d.checkEnd()
	}
	_, err := d.AppendModule(nil)
	return err
}

// A StringPlace says where a string is among the steps.
type StringPlace struct {
	Step       uint32
	ExtraWords uint32 // how many more words than steps it takes, together with all the strings before it
}

// StringPlaces lists the strings of the sound body that was last read.
func (d *Decoder) StringPlaces() []StringPlace {
	p := &d.program
	places := make([]StringPlace, 0, len(p.Strings)-1-int(p.ForeignStrings))
	extra := uint32(0)
	for at, step := range d.steps {
		if step.Tag()&TagDefinition == TagString {
			extra += program.ExtraWords(p.StringAt(p.ForeignStrings + uint32(len(places))))
			places = append(places, StringPlace{uint32(at), extra})
		}
	}
	return places
}

// MoveOf returns the move by which a definition gets its number.
func MoveOf(definition Step) uint8 { return definition.Tag() & moveMask }

func frameFields(body format.Body) []string {
	fields := []string{"byte order", "version", "generator", "schema"}
	if body.Numbering != format.Canonical {
		fields = append(fields, "bound")
	}
	for range body.Size % 4 {
		fields = append(fields, "last bytes")
	}
	return append(fields, "padding", "padding")
}

// noteCell adds a code word to the event.
func (t *tracer) noteCell(table uint16, escapes int, cell uint) {
	t.event.CodeBits += int(cell & lengthMask)
	if escapes == 0 {
		t.event.Table = table
	}
	t.event.Escapes = escapes
	t.event.Index = uint16(cell >> lengthBits)
}

func (t *tracer) report(part Part, at int, step Step) {
	t.event.At = at
	t.event.Step = step
	switch part {
	case PartFrame:
		t.event.Field = t.frameFields[0]
		t.frameFields = t.frameFields[1:]
	case PartCopy:
		t.nameCopyNumber()
	}
	t.send(part)
}

func (t *tracer) send(part Part) {
	t.event.Part = part
	if !t.visit(t.event) {
		t.stopped = true
		panic("the trace is stopped") // which spares the decoder's loops a test for it
	}
	t.event = Event{Table: NoTable}
}

// nameCopyNumber tells a copy's numbers apart by when they come. A gap goes with the step that it leads to.
func (t *tracer) nameCopyNumber() {
	e := &t.event
	waiting := t.decoder.copies[t.copiesRead:]
	switch {
	case t.wantsLength:
		e.Field = "length"
		e.Length = int(e.Step.Value())
		t.wantsLength = false
	case len(waiting) > 0 && int(waiting[0].at) == e.At:
		e.Field = "source"
	default:
		e.Field = "patch after"
		if int32(e.Step.Value()) < 0 {
			e.Field = "last patch after"
			e.Step = Step(^e.Step.Value())
		}
		e.At += int(e.Step.Value())
	}
}

func (t *tracer) reportShape(at int) {
	t.event.At = at
	t.wantsLength = t.event.Index < modelfile.FirstQuickShape
	if t.wantsLength {
		t.send(PartCopy)
	} else {
		t.send(PartShape)
	}
}

// reportCopied notes that a copy's source has been read. Its place and length were reported among the shapes.
func (t *tracer) reportCopied() { t.copiesRead++ }

// reportPiece reports a word or the end of the text. Any other piece waits for completePiece.
func (t *tracer) reportPiece(index int) {
	switch symbol := t.event.Index; {
	case symbol == modelfile.EndOfText:
		t.report(PartText, nowhere, 0)
	case symbol >= modelfile.FirstWord:
		t.event.Piece = []byte(t.decoder.model.Words[symbol-modelfile.FirstWord].Text)
		t.report(PartText, index, 0)
	default:
		t.piece = t.event
		t.piece.At = index
		t.event = Event{Table: NoTable}
	}
}

// completePiece reports the piece that waits, and then its source, if one has been read since.
func (t *tracer) completePiece(value uint32, extra uint8, source uint32, text []byte) {
	ofSource := t.event
	t.event = t.piece
	t.event.PlainBits += int(extra)
	t.event.Piece = text
	t.report(PartText, t.piece.At, Step(value))
	if ofSource.Table != NoTable {
		t.event = ofSource
		t.event.Field = "source"
		t.report(PartText, t.piece.At, Step(source))
	}
}

func (t *tracer) reportField(field string, value uint32, bits int) {
	t.event.Field, t.event.PlainBits = field, bits
	t.report(PartNumbering, nowhere, Step(value))
}
