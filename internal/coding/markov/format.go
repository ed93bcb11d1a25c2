// Package markov is the Markov coding as the format fixes it: every prediction, and the decoder.
//
// A body codes a program instruction by instruction, and the real numbers of its ids after it. All that predicts
// the next word is in State. The decoder drives it with the symbols that it reads. The encoder, in package search,
// looks for the symbol that State would resolve to the word it has, and then drives State just as the decoder
// will. So no prediction is written twice, and nothing here may change: see "The body" in docs/format.md.
// What may be tuned is in package search.
//
// This file gathers the coding's constants. Those of tables and alphabets are in package modelfile.
package markov

// "Frame".
const (
	// ShareBits is the width of Instruction_Share and ID_Share, which count in sixteenths of the module's words.
	ShareBits = 4
)

// CodedHeaderWords are the version, the generator and the schema ("Frame"). The bound follows the numbers.
var CodedHeaderWords = [...]int{1, 2, 4}

// The phases ("State"). An id counts as used only if it has been in the present phase.
const (
	PhaseMain = 1 + iota
	phasePreamble
	phaseNames
	phaseDecorations
)

// The key of an earlier instruction with a selector is opcode + selectorOffset + selectorFactor × selector ("State").
// The offset keeps it away from the common opcodes, and a collision only spoils a guess.
const (
	selectorOffset = 128
	selectorFactor = 37
)

// "Instructions".
const (
	maxOpcode   = 0xFFFF
	maxOperands = 0xFFFE
)

// "Operands".
const (
	// FreshReach bounds the walk along a roster, so that time stays linear.
	FreshReach = 48
)

// "Inference".
const (
	pointerSlots  = 2048
	storageFactor = 173
	maxMember     = 1 << 16
)

// "Finishing an instruction".
const (
	// pendingDepth bounds the search for an id that leaves a pending list.
	pendingDepth = 16
	// MaxDescribed is the most words in a definition that has a descriptor.
	MaxDescribed = 10
)

// "Strings".
const (
	// CounterDigits is the most digits that the counter takes from a string's end.
	CounterDigits = 9
	// lastTextContext is the highest byte with a table of its own for what follows.
	lastTextContext = 127
)

// "Copies".
const (
	// settleDepth is how many of the last ids that a copy has defined can go on a list.
	settleDepth = 12
)

// "Numbering".
const (
	// smallStride is the widest gap that a copy repeats as a gap. Wider ones are leaps to another run of numbers.
	smallStride = 8
	// Numbers that agree above their low shiftBlockBits share one of shiftSlots shifts.
	shiftBlockBits = 3
	shiftSlots     = 1024
	// The set of taken numbers has a 64-bit word for every idsPerTakenWord ids, and at least minTakenWords.
	idsPerTakenWord = 16
	minTakenWords   = 512
)
