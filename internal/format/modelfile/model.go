// What a model holds, as plain data. Training fills it in, and the file keeps it section by section ("Sections").

package modelfile

import "github.com/markv/markv/huffman"

// A Model is the data of a model file, which package coding compiles.
type Model struct {
	Ops         []Op     // in order of opcode
	Descriptors []uint32 // in order
	Common      []Symbol // operand values that have a symbol to themselves
	Vocabulary  []string
	Shapes      []Shape
	Tables      []Table
	Bases       []Base
}

// A Table is a Huffman code for one context. A table with no code is its parent under another name.
type Table struct {
	Parent uint16 // a root is its own parent
	Code   []huffman.Entry
}

// The symbols of the shape alphabet. The model's shapes follow them.
const (
	PlainShape = 1 + iota // an opcode and a count, then each operand
	LooseWord             // a word that is not part of an instruction
	Break                 // the end of the main part; the preamble follows
	CopyBack              // a copy from a distance back
	CopyOnward            // a copy from near where the last one ended
	CopyBase              // a copy from the base module
	FirstShape
)

// A Shape is an opcode with a count of operands and some of their symbols, all coded as one symbol.
type Shape struct {
	Opcode uint16
	Next   uint16 // the table for the shape after this one
	// Count is 0 if the shape has a step for each operand. Otherwise it is the table for the number
	// of operands, and the last two steps alternate for those that have none.
	Count uint16
	Steps []Step // by position
}

// A Step gives one operand's symbol, or else the table to read it from.
type Step struct {
	Table uint16 // 0 if Symbol is the operand's
	// With a table, Symbol guides encoders alone: the step is for symbols of its kind and list, or for any if it is 0.
	Symbol uint16
}

// A Base is a module that others may be coded against, itself coded without one.
type Base struct {
	Size int
	Body []byte
}

// Alphabets returns the alphabet of each root but ShapeRoot.
func (m *Model) Alphabets() [Roots]*Alphabet {
	return [Roots]*Alphabet{
		OperandRoot: operandAlphabet(len(m.Descriptors), m.Common),
		NumberRoot:  numberAlphabet(),
		TextRoot:    textAlphabet(len(m.Vocabulary)),
		MoveRoot:    moveAlphabet(),
	}
}

// AlphabetSizes returns the number of symbols under each root.
func (m *Model) AlphabetSizes(alphabets [Roots]*Alphabet) [Roots]int {
	sizes := [Roots]int{ShapeRoot: FirstShape + len(m.Shapes)}
	for root := OperandRoot; root < Roots; root++ {
		sizes[root] = len(alphabets[root].Symbols)
	}
	return sizes
}

// Root returns the root that a table's parents lead to, or Roots if there is none within MaxDepth.
func (m *Model) Root(table uint16) uint16 {
	for range MaxDepth {
		if table < Roots || int(table) >= len(m.Tables) {
			break
		}
		table = m.Tables[table].Parent
	}
	return min(table, Roots)
}
