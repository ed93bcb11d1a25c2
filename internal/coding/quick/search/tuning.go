// The search's guesses. None is part of the format: changing one changes which bytes are written, and never what
// bytes mean.

package search

import "github.com/markv/markv/internal/program"

// An effort is what a level allows. The Fast level has none.
type effort struct {
	candidates int // earlier places tried for a copy, for each kind of key
	near       int // places tried just past the end of the last copy from the base
	matches    int // earlier places tried for a match of text
}

var efforts = [program.Levels]effort{
	program.Default: {candidates: 6, near: 12, matches: 8},
	program.Best:    {candidates: 32, near: 48, matches: 64},
}

// windowWords is the most words that are searched together. Each takes about 50 bytes while it is.
const windowWords = 1 << 20

// Estimates, in bits, by which copies are compared.
const (
	copyCost   = 17 // its symbol and length, and the poorer context after it
	patchCost  = 6  // a patch's place, and what its step costs more than an open one
	giveUpLoss = 48 // how far a candidate may fall below its best before it is dropped

	// longCopy is the length, in chunks, from which a copy is taken without looking for a better one.
	longCopy = 48
	// horizon is how far a candidate with patches is followed before the search looks about it again.
	horizon = 256
)

// What a search may spend, in places tried past the first few of each list. It earns more by what it finds,
// so that random input, in which no place is any good, does not take longer for each byte as it grows.
const (
	freeTries      = 2
	firstAllowance = 1 << 14
	earnedByCopy   = 16 // for each step of a copy that has no patches
	earnedByMatch  = 32 // for each byte of a match that is at least paidMatch long
	paidMatch      = 8
)

// Cutting text into pieces.
const (
	longMatch    = 40 // from this length a match is taken whole, without looking inside it
	twinTries    = 4  // earlier strings with a like hash that are tried as the start of a run of whole strings
	byteCost     = 3  // the estimated bits of a byte that a run of whole strings spares
	pieceTimeFee = 1  // bits added to every piece but a word, which is quicker to decode
)

// Numbering. A move's value is multiplied by the weight of its kind, and the lightest move wins.
const (
	gapWeight  = 2 // for the latest run of numbers, and as much again for each older one
	holeWeight = 2
	jumpWeight = 6
	maxGap     = 1 << 10 // a longer step forward starts a new run
	maxSkips   = 8       // of a hole
)

// What the Fast level has in place of prices for copies, in bits.
const (
	fastWordCost   = 2 // what a copy spares for each word
	fastCopyCost   = 26
	fastPatchCost  = 10
	fastGiveUpLoss = 28
	usualCost      = 12 // a step that costs more is compared with its word's other options
)

// How far the Fast level looks.
const (
	fastWindow     = 2048 // words that are listed together, which then stay in the cache. A copy ends with its window
	fastReach      = 64   // words that a copy is followed past its best length, which keeps the time linear
	fastNear       = 12   // places tried just past the end of the last copy from the base
	fastCandidates = 8    // other places tried in the base
)

// How the Fast level cuts text, in bytes.
const (
	sureMatch   = 12 // from this length a match is taken without a look at the vocabulary
	matchMargin = 3  // by which a shorter one has to beat the longest word
	leastTwin   = 6  // from which strings that have come before are repeated whole
)
