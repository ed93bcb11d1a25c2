package codec

import (
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/spirv"
)

// A Part says what some bits of a coded module are for.
type Part uint8

// The parts of a coded module.
const (
	PartFrame Part = iota // the module's header, what sizes the decoder's memory, and padding
	PartShape
	PartID
	PartLiteral
	PartText
	PartNumbering
	PartCopy
	PartStored // the whole module, where coding would not make it smaller
)

// NoTable is the Table of an Event that used no code: plain bits, or an operand that its shape gave.
const NoTable = 0xFFFF

// An Event is one symbol, or one field of plain bits, that the encoder wrote.
// The bits of a module's events add up to its body.
type Event struct {
	Part     Part
	Offset   int    // the word of the module at which the instruction starts, or 0 if this is not part of one
	Header   uint32 // that instruction's opcode, and its length with each string as one word
	Position uint16 // of the operand, in those terms, or 0
	Copied   bool   // whether the instruction is part of a copy; each has an event, though it may be of no bits

	Table   uint16 // the context asked for; the code is that of the nearest table that has one
	Index   uint16 // the symbol in its alphabet
	Symbol  modelfile.Symbol
	Value   uint32
	Escapes int
	Bits    int    // escapes, code word and extra bits
	Piece   []byte // the text that a piece stands for; valid during the call
}

// tracer locates the encoder's events. It does nothing unless Trace is set.
type tracer struct {
	// Trace, if set, is told everything that is written, in order.
	// If the module turns out to be stored, the last event says so and stands for all before it.
	Trace   func(Event)
	offsets []int // by instruction
	event   Event
}

func (t *tracer) locate(p *parser) {
	t.offsets = sized(t.offsets, p.instructions())
	offset := spirv.HeaderWords
	for i := range t.offsets {
		i = (i + p.bodyInstructions) % len(t.offsets)
		t.offsets[i] = offset
		words, tags := p.instruction(i)
		offset += len(words)
		for j, word := range words {
			if tags[j] == tagText {
				offset += (len(p.stringAt(word)) - 1) / 4
			}
		}
	}
}

// report completes an event with its place.
func (e *Encoder) report(event Event) {
	isBreak := event.Part == PartShape && event.Index == modelfile.Break && event.Symbol.Kind != modelfile.Number
	inInstruction := event.Part != PartFrame && event.Part != PartNumbering && !isBreak
	if i := e.instructions(); inInstruction && i < len(e.offsets) {
		event.Offset, event.Header = e.offsets[i], e.target.words[e.at]
		event.Position, event.Copied, event.Piece = e.event.Position, e.event.Copied, e.event.Piece
	}
	e.Trace(event)
}
