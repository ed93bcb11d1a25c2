// Two small caches in front of Tables. A module uses few of a model's symbols and shapes, and uses them again and
// again, so the last answer for each hash spares most walks through the escapes and the shape tree.

package search

import (
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

const (
	// Each cache has 1<<memoBits slots.
	memoBits = 12
	// symbolBits is enough for any operand's symbol.
	symbolBits = 12
	// memoOperands is the most operands whose symbols fit in the key of a remembered shape.
	memoOperands = 64 / symbolBits

	// Two large odd numbers, which spread a shape's key over the top bits.
	operandsFactor = 0x9E3779B97F4A7C15
	headerFactor   = 0xC2B2AE3D27D4EB4F
)

// A memo remembers an encoder's latest searches of one model. It saves time and changes no result.
type memo struct {
	of      *Tables
	phrases [1 << memoBits]phrase
	shapes  [1 << memoBits]knownShape
}

// A phrase is the code words that say a symbol in a table: any escapes, then its own.
type phrase struct {
	key    uint32 // codeKey, which is 0 only for an escape
	length uint8
	bits   uint64
}

var noPhrase phrase

type knownShape struct {
	operands uint64
	header   uint32
	symbol   uint16
}

// use forgets what was learnt of another model.
func (m *memo) use(tables *Tables) {
	if m.of != nil && m.of != tables {
		*m = memo{}
	}
	m.of = tables
}

// phrase returns the slot for a symbol in a table, which may hold another's phrase.
func (m *memo) phrase(table, symbol uint16) *phrase {
	return &m.phrases[codeKey(table, symbol)*program.Golden>>(32-memoBits)]
}

// shape returns the symbol of the best shape for an instruction's operands, which are by position.
func (m *memo) shape(op *modelfile.Op, header uint32, operands []choice) uint16 {
	if len(operands) > memoOperands {
		return m.of.shapes.find(op, uint16(header), operands)
	}
	key := uint64(0)
	for i := range operands {
		key = key<<symbolBits | uint64(operands[i].index)
	}
	slot := &m.shapes[(key*operandsFactor+uint64(header)*headerFactor)>>(64-memoBits)]
	if slot.operands != key || slot.header != header {
		*slot = knownShape{key, header, m.of.shapes.find(op, uint16(header), operands)}
	}
	return slot.symbol
}
