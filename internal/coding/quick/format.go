// Package quick is the quick coding as the format fixes it, with its decoder.
//
// The Markov coding rebuilds one instruction at a time, through branches that the data decides. This one keeps trained
// Huffman tables chosen by the shape before, but is laid out as a few flat loops. Its unit is the step, which makes one
// word from a register and a value:
//
//	word = register[read] + value
//	register[write] = word
//
// An id is said by its name: the start of its class, plus its index there in order of definition. Each class has
// registers for its start, its last definition and its last use. So the one rule gives literals, "three values back",
// "the label after next" and "the last variable + 1". Since steps are relative, a copy needs no map of ids: it is a copy
// of memory. And a base is just its steps and its text, so only the last module of a chain is ever run.
//
// A body holds the text, the shapes and the copies. Decoding then numbers the definitions, and runs the steps.
// Nothing here may change: see "The quick coding" in docs/format.md. The encoder is in package search.
//
// This file gathers the coding's constants. Those of tables and alphabets are in package modelfile.
package quick

import "github.com/markv/markv/internal/format/modelfile"

// A Step makes one word ("Steps").
type Step = modelfile.QuickStep

// The bits of a step's tag ("Steps").
const (
	TagID      = 0x80 // the word is a name, and is written as its number
	TagSpecial = 0x40 // the step is a definition or a string, and its fields mean other things

	// A definition's Read is its fixed name or 0, its Write gives its class, and its Value and move give its number.
	TagDefinition = TagID | TagSpecial
	// A string's Value is how many steps back its instruction's header is.
	TagString = TagSpecial

	moveMask = 0x07
)

// The registers ("Steps"). Each group has one for each class, and all of the first start at 0.
const (
	Classes        = modelfile.RegisterClasses
	StartRegisters = 1 * Classes // the name before the class's first
	LastDefined    = 2 * Classes
	LastUsed       = 3 * Classes
	registers      = 256

	// IDClasses is how many of the classes are of ids.
	IDClasses = 16
	// FirstName is the lowest name of a class. Those below it are fixed by the model.
	FirstName = modelfile.MaxFixedNames + 1
)

// The moves by which a definition gets its number ("Numbers"). A move below Runs resumes that run.
const (
	Runs     = 4
	MoveJump = Runs
	MoveHole = Runs + 1

	// The set of taken numbers has a 64-bit word for every namesPerTakenWord names, and at least minTakenWords.
	namesPerTakenWord = 8
	minTakenWords     = 512
)

// CodedHeaderWords are the version, the generator and the schema ("The quick body").
var CodedHeaderWords = [...]int{1, 2, 4}

// BoundContext is the context for how far the bound lies above the highest number.
const BoundContext = modelfile.FrameWord + len(CodedHeaderWords)

// CounterDigits is the most digits that the counter takes from a string's end ("Text").
const CounterDigits = 9

// IsDefinition reports whether a step defines an id.
func IsDefinition(s Step) bool { return s.Tag()&TagDefinition == TagDefinition }

// Kept returns what a patch leaves of a step: of a definition all but its number, and of any other nothing.
func Kept(s Step) Step {
	if IsDefinition(s) {
		return modelfile.NewStep(s.Read(), s.Write(), TagDefinition, 0)
	}
	return 0
}

// PatchContext returns the context for the patch that replaces a step.
func PatchContext(s Step) int {
	if IsDefinition(s) {
		return modelfile.PatchOfMove
	}
	return modelfile.PatchOf + int(s.Write()%Classes)
}

// GapContext returns the context for how far on a copy's next patch is.
func GapContext(kind int, first bool) int {
	context := modelfile.PatchGap + kind/modelfile.CopyBaseOnward*2
	if !first {
		context++
	}
	return context
}

// PieceRange returns the least value and the extra bits of the i-th symbol of a kind of piece.
func PieceRange(i int) (least uint32, extra uint8) {
	const direct = 1 << modelfile.PieceDirect
	if i < direct {
		return uint32(i), 0
	}
	extra = uint8(modelfile.PieceDirect - 1 + (i-direct)/2)
	return uint32(2+i%2) << extra, extra
}
