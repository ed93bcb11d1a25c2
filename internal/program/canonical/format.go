// Package canonical numbers the ids of a module that went through spirv-remap or spirv-opt --canonicalize-ids.
//
// Those tools replace each id by a hash: of a type's definition, of a name, or of the opcodes around an instruction.
// The numbers look random, and cost any other coding some 15 bits each. But nearly all that went into the hashes
// is still in the module, so a decoder can work them out again. A body then holds only clues, which are what the
// module no longer tells, and exceptions, which are the ids whose numbers are not as predicted. So any numbers at
// all can be coded, and a module that was edited afterwards pays only for its misses.
//
// It works on a finished program and needs no model, so every coding shares it.
// See "Canonical numbering" in docs/format.md. This file gathers its constants.
package canonical

// The tools' three ranges of numbers: where each starts, and the prime that hashes are reduced by ("Homes").
const (
	firstType, typeHomes     = 8, 3011
	firstName, nameHomes     = 3019, 3011
	firstResult, resultHomes = 6203, 19071
)

// The tools' hashes ("Homes").
const (
	nameSeed, nameFactor = 1911, 1009
	oldIDFactor          = 17
	opcodeFactor         = 19
	windowFactor         = 30103
	windowReach          = 2 // instructions on either side
	// unhashed is the hash of whatever the tools have no formula for.
	unhashed = 1<<32 - 10000
)

// The set of taken numbers covers all that the tools hash to. The walk over it is bounded ("Taken numbers").
const (
	takenWords = 512
	freeReach  = 64 // words
)

// A source is where an id's number comes from. An exception names one in sourceBits ("Exceptions").
type source uint8

const (
	fromHash source = iota // the first free number from the hash of its definition
	fromClue               // the next of the stripped names' numbers
	fromRest               // the lowest numbers, given out last
	fromName               // the first free number from the hash of its name
	fromNear               // a difference from the one predicted, where ids collided in another order
	fromBits               // spelt out
	fromLeap               // a difference from the last such number, as for ids added after remapping
	sources

	sourceBits = 3
)

// The widths of the numbers that are spelt out.
const (
	typeBits   = 12
	numberBits = 15

	// A stripped name's number is one of strippedNumbers. The first shortStripped take strippedBits, the others one more.
	strippedNumbers = firstResult - firstName
	strippedBits    = 11
	shortStripped   = 2<<strippedBits - strippedNumbers
)

// The orders of the Exp-Golomb numbers.
const (
	countOrder   = 2
	oldIDOrder   = 3
	skipOrder    = 1
	runOrder     = 3
	nearOrder    = 1
	leapOrder    = 2
	restRunOrder = 1
	restOrder    = 2
	boundOrder   = 0
)

// The opcodes that the tools tell apart.
const (
	opName                      = 5
	opLine                      = 8
	opExtInst                   = 12
	opTypeVoid                  = 19
	opTypeBool                  = 20
	opTypeInt                   = 21
	opTypeFloat                 = 22
	opTypeVector                = 23
	opTypeMatrix                = 24
	opTypeImage                 = 25
	opTypeSampler               = 26
	opTypeSampledImage          = 27
	opTypeArray                 = 28
	opTypeRuntimeArray          = 29
	opTypeStruct                = 30
	opTypePointer               = 32
	opTypeFunction              = 33
	opTypeEvent                 = 34
	opTypePipe                  = 38
	opConstantTrue              = 41
	opConstantFalse             = 42
	opConstant                  = 43
	opConstantComposite         = 44
	opConstantNull              = 46
	opFunction                  = 54
	opFunctionParameter         = 55
	opFunctionEnd               = 56
	opVariable                  = 59
	opNoLine                    = 317
	opTypeRayQuery              = 4472
	opTypeAccelerationStructure = 5341
)
