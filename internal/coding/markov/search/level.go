package search

import "math"

// A Level says how hard the encoder looks for copies and matches. All levels write the same format.
type Level uint8

// The levels.
const (
	Default Level = iota
	Fast
	Best
	Levels
)

type effort struct {
	chains     int  // of an index, that are searched
	candidates int  // earlier places tried for a copy, from each chain
	patience   int  // instructions after a copy during which its source is tried again
	horizon    int  // instructions over which candidates are compared
	commit     int  // instructions of a copy that are taken before looking for a better one
	lazy       bool // whether a copy may wait for a better one at the next instruction
	measure    bool // whether what a copy saves is measured, by coding the module once without any, or estimated
	matches    int  // earlier places tried for a match of text
	greedy     bool // whether text takes the longest piece each time, and not the cheapest path
}

var efforts = [Levels]effort{
	Fast:    {chains: 1, candidates: 1, patience: 2, horizon: 12, commit: 12, matches: 1, greedy: true},
	Default: {chains: 2, candidates: 2, patience: 16, horizon: 32, commit: 24, lazy: true, matches: 4},
	Best:    {chains: 2, candidates: 48, patience: math.MaxInt, horizon: 256, commit: 4, lazy: true, measure: true, matches: 128},
}
