// The search's guesses: how hard each level looks, and the estimates by which it compares one way of coding with
// another. None is part of the format. Changing one changes which bytes are written, and never what bytes mean.

package search

import (
	"math"

	"github.com/markv/markv/internal/program"
)

// An effort is what a level allows.
type effort struct {
	keyKinds   int  // how many of an index's kinds of key are searched
	candidates int  // earlier places tried for a copy, for each kind of key
	patience   int  // instructions after a copy during which its source is tried again
	horizon    int  // instructions over which candidates are compared
	commit     int  // instructions of a copy that are taken before looking for a better one
	lazy       bool // whether a copy may wait for a better one at the next instruction
	measure    bool // whether what a copy saves is measured, by coding the module once without any, or estimated
	matches    int  // earlier places tried for a match of text
	greedy     bool // whether text takes the longest piece each time, and not the cheapest path
}

var efforts = [program.Levels]effort{
	program.Fast:    {keyKinds: 1, candidates: 1, patience: 2, horizon: 12, commit: 12, matches: 1, greedy: true},
	program.Default: {keyKinds: 2, candidates: 2, patience: 16, horizon: 32, commit: 24, lazy: true, matches: 4},
	program.Best:    {keyKinds: 2, candidates: 48, patience: math.MaxInt, horizon: 256, commit: 4, lazy: true, measure: true, matches: 128},
}

// Estimates, in bits, by which copies are compared.
const (
	copyCost    = 18 // a copy's symbol and its last run, apart from its source
	baseBonus   = 3  // less for a copy from the base, which tends to lead to more
	patchedCost = 8  // a patched instruction's run and mask
	patchCost   = 6  // a patched id
	giveUpLoss  = 24 // how far a candidate may fall below its best before it is dropped
	repeatCost  = 20 // the most that an instruction is expected to take the second time
	shapeCost   = 3  // the shape of an instruction that is not copied
	knownIDCost = 3  // each id in it that has appeared before
	literalCost = 1  // each literal in it, besides half of its significant bits
)

// How many instructions past its last copy a source is tried again.
const (
	maxNearReach    = 16 // in the module itself
	baseReachFactor = 4  // the base is tried so many times as far
)

// baseCandidateFactor is how many times as many places are tried in the index of a base as in the module's own.
const baseCandidateFactor = 4

// What a search may spend, in places tried. See allowance.
const (
	freeTries      = 2       // of each list
	firstAllowance = 1 << 14 // enough that a usual shader never runs short
	earnedByCopy   = 64      // for each instruction of a copy that needs no patch
	earnedByMatch  = 32      // for each byte of a match that is at least paidMatch long
	paidMatch      = 8
)

// Choosing operands.
const (
	rankDepth       = 160 // how far down a list the encoder looks
	freshSkips      = 15  // the most unused ids that a Fresh symbol passes
	smallLiteral    = 8   // a literal below this is cheap to say as it is
	decimalFromBits = 16  // a literal with more extra bits than this is tried as a decimal
	maxDecimalBits  = 18  // the widest that a decimal's digits may be
)

// Cutting strings into pieces.
const (
	longMatch = 40 // from this length a match is taken whole, without looking inside it
	shortTwin = 8  // a repeated string longer than this is taken whole, without trying other pieces
	twinTries = 4  // earlier strings with a like hash that are compared with a string

	stringCost        = 4       // the estimated bits of a string, besides its bytes
	stringByteCost    = 3       // of each byte
	twinCost          = 13      // of a string that has come before
	maxEstimatedBytes = 1 << 12 // longer strings are estimated as this long
)

// Numbering. A move's value is multiplied by the weight of its kind, and the lightest move wins.
const (
	gapWeight      = 2 // for the latest run of numbers, and as much again for each older one
	holeWeight     = 2
	shiftedWeight  = 3
	absoluteWeight = 4
	jumpWeight     = 6

	// A module has gaps if more than one id in so many has a number above the count of ids.
	gapRarity = 8
)
