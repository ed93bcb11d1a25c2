// Package modelfile defines what a model holds, and its file.
//
// A model is all that coder and decoder know before they see a module: Huffman tables, facts about opcodes, and
// the shapes, values and words that have symbols of their own. Nothing here may change, since a body means
// nothing without its model. Names in quotes are sections of docs/format.md.
//
// This file gathers the constants of the file's layout. The numbering of symbols is in alphabet.go, that of the
// fixed tables in context.go, and that of classes, rules and roles in opcode.go.
package modelfile

import "github.com/markv/markv/huffman"

// "The model file": Magic, Version, the sections as bits, the words, the bodies of the bases, and the id.
const (
	Magic   = "\xB5MVM"
	Version = 1

	sectionsAt = len(Magic) + 1
	idSize     = 4 // the CRC-32 of all from sectionsAt on
)

// The limits of a model ("The model file", "Sections").
const (
	MaxFileSize    = 64 << 20
	MaxTables      = 1 << 14
	MaxEntries     = 1 << 20
	MaxDepth       = 4 // parents above a table
	MaxOps         = 1 << 12
	MaxCases       = 1 << 14
	MaxShapes      = huffman.MaxSymbols - FirstShape
	MaxSteps       = 15
	MaxDescriptors = 1023
	MaxCommon      = 1023
	MaxWords       = 3500
	MaxBases       = 1023
	MaxBaseBytes   = 64 << 20 // all bases together, decoded
)

// The widths of fields, in bits ("Sections").
const (
	countBits  = 16 // of the items in a section, or of an opcode's cases
	symbolBits = 12 // a symbol, or the count of a code's entries
	wordBits   = 32 // a descriptor, a common value or the key of a case

	gapWidthBits = 4
	lengthBits   = 4 // of a code word

	opcodeBits    = 16
	resultBits    = 2
	selectorBits  = 3
	classBits     = 4
	ruleBits      = 4
	scopeBits     = 2
	roleCountBits = 5
	roleBits      = 4

	commonListBits = 2
	stepCountBits  = 4
	wordLengthBits = 6  // of a word of the vocabulary
	baseSizeBits   = 32 // of a base's module, and of its body
)

// The last steps of a shape with a count, and the last roles of a layout, take turns. So there are at least
// this many ("Sections").
const alternating = 2

// roles gives each role its number in the file ("Sections").
const roles = "lcmnsitbvfxpg"

// The literals that have symbols apart from the unsigned ones ("Alphabets").
const (
	negativeWidths = 24 // a negative word has a symbol if its complement has fewer bits than this

	// A float has a symbol for its sign and exponent, if that is one of these.
	firstExponent = 96
	exponents     = 64

	mantissaBits = 23
	exponentMask = 0xFF
	signShift    = 31
)
