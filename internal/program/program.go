// Package program holds a SPIR-V module as every coding sees it: as tagged words.
//
// A module is a poor thing to predict. Its ids have arbitrary numbers, its strings stretch its instructions, and
// it names and decorates things before it defines them. A Program differs in just those three ways (format.md,
// "The body"), and keeps what is needed to undo them:
//
//   - Ids are dense, and count up in order of first appearance. Their real numbers are kept apart.
//   - A string is one word: its index among the program's strings.
//   - The preamble (capabilities, entry points, names, decorations) follows the main part (types and functions).
//
// A Parser makes the program of any words at all, and AppendModule turns it back into the same bytes.
package program

import (
	"slices"

	"github.com/markv/markv/internal/format/modelfile"
)

// A Tag says what a word of a program is.
type Tag = uint8

// The tags of words that are not ids.
const (
	Literal Tag = iota
	Header      // an opcode, and the instruction's length in the program
	Text        // the index of a string
)

// The tags of ids. They have the top bit set, so any tag from Known up is an id's.
const (
	Known   Tag = 0x80 + iota // an id that has appeared before
	New                       // an id that first appears here, as a result
	Forward                   // plus a class: an id that first appears here, before its definition
)

// FirstID is the lowest id. The numbers below it stand for the classes.
const FirstID = modelfile.Classes

// A Program is a module as tagged words. With one model, a module has exactly one, however it was coded.
type Program struct {
	Words  []uint32 // by address. Word 0 is unused, so that address 0 can mean none
	Tags   []Tag    // by address
	Starts []uint32 // the address of each instruction, and then the end of the last

	Text           []byte   // the strings, each with its zero byte
	Strings        []uint32 // where each starts in Text, and where the last ends
	ForeignStrings uint32   // how many of them, at the start, are the base's
	Places         []Place  // by own string. Only AppendModule needs them

	Defined []uint32 // ids in order of definition
	Numbers []uint32 // by id: the real number
	Strides []int32  // by id: that number less the one before it in numbering order

	Clues Clues

	MainWords   int // the address at which the preamble starts
	MainDefined int // how many ids are defined before it

	numbersSpent bool // see AppendModule
}

// Clues are what canonical numbering cannot work out from a module. A program that was numbered otherwise has none.
type Clues struct {
	OldIDs   []uint32 // of functions and of arrays' lengths
	Stripped []uint32 // the numbers of ids whose names are gone
}

// Clone returns a copy that shares no memory.
func (c Clues) Clone() Clues { return Clues{slices.Clone(c.OldIDs), slices.Clone(c.Stripped)} }

// A Place is the address of a string's word, and that of its instruction.
type Place struct{ Instruction, Word uint32 }

// Instructions returns how many instructions are finished. A loose word counts as one.
func (p *Program) Instructions() int { return len(p.Starts) - 1 }

// End returns the address after the last finished instruction.
func (p *Program) End() uint32 { return p.Starts[len(p.Starts)-1] }

// Instruction returns the words and tags of instruction i.
func (p *Program) Instruction(i int) ([]uint32, []Tag) {
	start, end := p.Starts[i], p.Starts[i+1]
	return p.Words[start:end], p.Tags[start:end]
}

// StringAt returns a string with its zero byte. The base's strings count too.
func (p *Program) StringAt(index uint32) []byte { return p.Text[p.Strings[index]:p.Strings[index+1]] }

// Begin empties the text for a new program, but for the strings of base, which may be nil.
func (p *Program) Begin(base *Base) {
	p.Text = p.Text[:0]
	p.Strings = append(p.Strings[:0], 0)
	if base != nil {
		p.Text = append(p.Text, base.Text...)
		p.Strings = append(p.Strings, base.Strings[1:]...)
	}
	p.ForeignStrings = uint32(len(p.Strings) - 1)
	p.Places = p.Places[:0]
	p.Clues = Clues{p.Clues.OldIDs[:0], p.Clues.Stripped[:0]}
	p.numbersSpent = false
}

// NumberingOrder returns the defined ids in the module's order: those of the preamble, then the others.
func (p *Program) NumberingOrder() [2][]uint32 {
	return [2][]uint32{p.Defined[p.MainDefined:], p.Defined[:p.MainDefined]}
}

// HeaderOf returns the first word of an instruction.
func HeaderOf(opcode uint16, operands int) uint32 { return uint32(operands+1)<<16 | uint32(opcode) }

// Length returns the number of words that an instruction's first word announces.
func Length(header uint32) uint32 { return header >> 16 }

// ExtraWords returns how many more words a string takes in a module than the one that it has in a program.
func ExtraWords(text []byte) uint32 { return uint32(len(text)-1) / 4 }
