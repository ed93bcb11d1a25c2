// Writing the parts of a body (format.md, "The quick body"), whichever search has chosen them.

package search

import (
	"math"
	"math/bits"
	"slices"

	"github.com/markv/markv/internal/coding/quick"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
	"github.com/markv/markv/internal/program/canonical"
)

// A writer holds the bits of a body so far, and what a decoder would know at that point.
type writer struct {
	Observer *Observer // or nil

	// TryCanonical lets the next module be numbered canonically, if that is smaller. Numbering tells whether it was.
	TryCanonical bool
	Numbering    format.Numbering

	tables *Tables
	base   *quick.Base // or nil

	plan      *canonical.Plan // or nil
	canonical canonical.Encoder

	forward   program.BitWriter // the frame, the text and the shapes
	details   program.BitWriter // the copies' sources and patches, which follow those
	backward  program.BitWriter // the open steps
	phrases   phraseCache
	uncodable bool

	distance        uint32 // of the last copy within the module
	baseEnd, ownEnd uint32 // where the last copy from the base ended, there and here
}

func (w *writer) start(tables *Tables, base *quick.Base) {
	w.tables = tables
	w.base = base
	w.plan = nil
	w.Numbering = format.OwnNumbering
	w.forward.Reset()
	w.details.Reset()
	w.backward.Reset()
	w.phrases.use(tables)
	w.uncodable = false
	w.distance = 0
	w.baseEnd = 0
	w.ownEnd = 0
}

// finish joins the parts into a body.
func (w *writer) finish() ([]byte, error) {
	if w.uncodable {
		return nil, ErrUncodable
	}
	w.forward.Append(&w.details)
	if w.plan != nil {
		for _, field := range w.plan.Fields {
			w.forward.Write(field.Value, field.Width)
		}
	}
	w.forward.Pad()
	w.backward.Pad()
	opens := w.backward.Bytes()
	slices.Reverse(opens)
	w.forward.WriteBytes(opens)
	return w.forward.Bytes(), nil
}

func (w *writer) baseClues() program.Clues {
	if w.base == nil {
		return program.Clues{}
	}
	return w.base.Clues
}

// writeFrame writes what a module of size bytes holds besides its steps. highest is the highest number that it defines.
func (w *writer) writeFrame(frame *program.Frame, size int, highest uint32) {
	bigEndian := uint64(0)
	if frame.BigEndian {
		bigEndian = 1
	}
	w.forward.Write(bigEndian, 1)
	for i, at := range quick.CodedHeaderWords {
		w.putNumber(modelfile.FrameWord+i, frame.Header[at])
	}
	if w.plan == nil {
		w.putNumber(quick.BoundContext, frame.Header[program.BoundWord]-highest-1)
	}
	w.forward.WriteBytes(frame.Tail[:size%4])
}

func pieceKind(symbol uint16) int { return int(symbol-modelfile.FirstPiece) / modelfile.PieceSymbols }

// pieceSymbol returns the symbol of a kind that covers a value below 1<<modelfile.PieceBits.
func pieceSymbol(kind int, value uint32) uint16 {
	index := int(value)
	if width := bits.Len32(value); width > modelfile.PieceDirect {
		index = 1<<modelfile.PieceDirect + 2*(width-1-modelfile.PieceDirect) + int(value>>(width-2)&1)
	}
	return uint16(modelfile.FirstPiece + kind*modelfile.PieceSymbols + index)
}

// unpricedPiece returns a piece that is not a word, and that ends with a byte.
func (w *writer) unpricedPiece(kind int, value, source uint32, length int, last byte) piece {
	return piece{
		length: uint32(length),
		value:  value,
		source: source,
		symbol: pieceSymbol(kind, value),
		next:   w.tables.model.Words[last].Next,
	}
}

// putPiece writes a piece of text, and returns the table for the next.
func (w *writer) putPiece(table uint16, p piece) uint16 {
	w.putSymbol(table, p.symbol)
	if p.symbol >= modelfile.FirstWord {
		return p.next
	}
	least, extra := quick.PieceRange(int(p.symbol-modelfile.FirstPiece) % modelfile.PieceSymbols)
	w.forward.Write(uint64(p.value-least), extra)
	if kind := pieceKind(p.symbol); kind != modelfile.PieceCounter {
		w.putNumber(modelfile.PieceSource+kind, p.source)
	}
	return p.next
}

// genericShape returns a shape that leaves every step open.
func (w *writer) genericShape(words []word) uint16 {
	definition := max(slices.IndexFunc(words, func(x word) bool { return quick.IsDefinition(x.plain()) }), 0)
	shape, ok := w.tables.findShape(GenericKey(len(words), definition), words)
	if !ok {
		shape, ok = w.tables.findShape(GenericKey(len(words), 0), words)
	}
	w.uncodable = w.uncodable || !ok
	return shape
}

// cheapest returns the step for a word that takes the fewest bits in a table, given the part that is known.
func (w *writer) cheapest(table uint16, x *word, known quick.Step) (best quick.Step, cost int) {
	cost = math.MaxInt
	for _, group := range x.options() {
		option := x[group%groups]
		if bits := w.stepCost(table, option&^known); bits < cost {
			best, cost = option, bits
		}
	}
	return best, cost
}

// place returns the kind of copy, and the number, that say most briefly where a copy to a word is from.
func (w *writer) place(fromBase bool, from, at uint32) (kind int, value uint32, cost int) {
	estimate := func(value uint32) int { return 3 * bits.Len32(format.Zigzag(value)) / 2 }

	// Each source has two kinds, one after the other. other is the number for the second.
	var other uint32
	if fromBase {
		kind = modelfile.CopyBaseOnward
		value = from - w.baseEnd
		cost = estimate(value)
		other = value - (at - w.ownEnd)
	} else {
		kind = modelfile.CopyFar
		value = at - from
		cost = 2 + bits.Len32(value)
		other = value - w.distance
	}
	if otherCost := estimate(other) + 1; otherCost < cost {
		return kind + 1, other, otherCost
	}
	return kind, value, cost
}

// putCopy writes a copy of length steps to a place, all but its patches, and returns its kind.
func (w *writer) putCopy(table uint16, fromBase bool, from, at, length uint32, patched bool) (kind int) {
	kind, place, _ := w.place(fromBase, from, at)
	symbol := 2 * kind
	if patched {
		symbol++
	}
	w.putSymbol(table, uint16(1+symbol))
	w.putNumber(modelfile.CopyLength+symbol, length)
	w.putStep(&w.details, w.tables.model.Contexts[modelfile.CopyPlace+kind], quick.Step(place))
	if fromBase {
		w.baseEnd = from + length
		w.ownEnd = at + length
	} else {
		w.distance = at - from
	}
	return kind
}

// putGap writes how far on patch n of a copy is. start and patches are places.
func (w *writer) putGap(kind int, start uint32, patches []uint32, n int) {
	if n > 0 {
		start = patches[n-1] + 1
	}
	gap := patches[n] - start
	if n == len(patches)-1 { // the sign says so, which shares the code word and is no extra bit
		gap = ^gap
	}
	w.putStep(&w.details, w.tables.model.Contexts[quick.GapContext(kind, n == 0)], quick.Step(gap))
}
