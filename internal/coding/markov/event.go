// Events tell what each bit of a body is for. The decoder reports them to a trace, and the encoder to a trainer.

package markov

import "github.com/markv/markv/internal/format/modelfile"

// A Part says what some bits of a body are for.
type Part uint8

// The parts of a body.
const (
	PartFrame Part = iota // the module's header, what sizes the decoder's memory, and padding
	PartShape
	PartID
	PartLiteral
	PartText
	PartNumbering
	PartCopy

	partOperand // one of PartID, PartLiteral and PartText, as the symbol turns out
)

// PartOf returns the part to which an operand's symbol belongs.
func PartOf(symbol *modelfile.Symbol) Part {
	switch {
	case symbol.Kind < modelfile.Text:
		return PartLiteral
	case symbol.Kind == modelfile.Text:
		return PartText
	}
	return PartID
}

// NoTable is the Table of an Event that used no code: plain bits, or an operand that its shape gave.
const NoTable = 0xFFFF

// An Event is one symbol, or one field of plain bits. The bits of a body's events add up to its length.
type Event struct {
	Part     Part
	Header   uint32 // of the instruction that it is part of, with each string as one word; or 0
	Position uint16 // of the operand, in those terms, or 0

	Table  uint16 // the context asked for; the code is that of the nearest table that has one
	Index  uint16 // the symbol in its alphabet
	Symbol modelfile.Symbol
	Value  uint32

	// Only the decoder fills in the rest.
	Offset  int  // the word of the module at which the instruction starts, or 0
	Copied  bool // whether the instruction is part of a copy; each has an event, though it may be of no bits
	Escapes int
	Bits    int    // escapes, code word and extra bits
	Field   string // what plain bits are for, where Part does not say enough
	Piece   []byte // the text that a piece stands for; valid during the call
}
