// The fields of a quick model's file, and writing it ("The quick model"). Its tables and layouts are written as a
// Markov model's are.

package modelfile

import (
	"bytes"
	"math/bits"

	"github.com/icza/bitio"

	"github.com/markv/markv/internal/format"
)

// QuickVersion is the version of a model file that holds a quick model.
const QuickVersion = 2

// The widths of its fields.
const (
	RegisterBits   = 8
	TagBits        = 8
	HeadBits       = 2*RegisterBits + TagBits // all of a step but its value
	ValueWidthBits = 5
	extraBits      = 6
	shapeSizeBits  = 3
	quickWordBits  = 5
)

// IsQuick reports whether a file says that it is a quick model.
func IsQuick(file []byte) bool { return bytes.HasPrefix(file, append([]byte(Magic), QuickVersion)) }

// SpeltValue returns how a step's value is spelt out: as a signed number, in the fewest bits from 1 up.
func SpeltValue(value uint32) (code uint32, width uint8) {
	code = format.Zigzag(value)
	return code, uint8(bits.Len32(code | 1))
}

// Bytes returns the model's file. Every table must have a code.
func (q *Quick) Bytes() []byte {
	file := bytes.NewBufferString(Magic)
	file.WriteByte(QuickVersion)
	w := writer{bitio.NewWriter(file), tableBits(len(q.Tables))}
	w.field(len(q.Tables), countBits)
	for _, table := range q.Tables {
		w.index(table.Parent)
		w.code(table.Code)
	}
	for _, table := range q.Contexts {
		w.index(table)
	}
	w.field(len(q.Symbols), countBits)
	previous := QuickStep(0)
	for _, symbol := range q.Symbols {
		w.step(symbol.Least, previous)
		w.field(int(symbol.Extra), extraBits)
		previous = symbol.Least
	}
	w.quickShapes(q.Shapes)
	w.field(len(q.Words)-ByteWords, countBits)
	for i, word := range q.Words {
		w.index(word.Next)
		if i >= ByteWords {
			w.field(len(word.Text)-1, quickWordBits)
			w.TryWrite([]byte(word.Text))
		}
	}
	w.hints(q)
	return w.finish(file, nil, q.Bases)
}

// step writes a step's head, unless it is that of like, and then its value.
func (w writer) step(s, like QuickStep) {
	w.TryWriteBool(s.Head() != like.Head())
	if s.Head() != like.Head() {
		w.TryWriteBits(uint64(s.Head()), HeadBits)
	}
	code, width := SpeltValue(s.Value())
	w.field(int(width-1), ValueWidthBits)
	w.TryWriteBits(uint64(code), width)
}

// quickShapes writes each step as like the one in its place in the shape before, which it often is.
func (w writer) quickShapes(shapes []QuickShape) {
	w.field(len(shapes), countBits)
	var previous [MaxQuickSteps]QuickStep
	key := uint32(0)
	for _, shape := range shapes {
		w.index(shape.Next)
		w.TryWriteBool(shape.Key != key)
		if shape.Key != key {
			w.TryWriteBits(uint64(shape.Key), wordBits)
		}
		key = shape.Key
		w.field(len(shape.Steps)-1, shapeSizeBits)
		for i, step := range shape.Steps {
			w.TryWriteBool(step.Fixed != previous[i])
			if step.Fixed != previous[i] {
				w.step(step.Fixed, previous[i])
			}
			previous[i] = step.Fixed
			w.TryWriteBool(step.Table != 0)
			if step.Table != 0 {
				w.index(step.Table)
			}
		}
	}
}

// hints writes what only encoders use.
func (w writer) hints(q *Quick) {
	w.field(len(q.Slots), RegisterBits)
	for _, descriptor := range q.Slots {
		w.TryWriteBits(uint64(descriptor), wordBits)
	}
	w.field(len(q.Ops), countBits)
	for i := range q.Ops {
		op := &q.Ops[i]
		w.opHead(op)
		w.layouts(op)
	}
}
