package codec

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
	candidates int  // earlier places tried for a copy, from each index
	horizon    int  // instructions over which candidates are compared
	commit     int  // instructions of a copy that are taken before looking for a better one
	lazy       bool // whether a copy may wait for a better one at the next instruction
	measure    bool // whether what a copy saves is measured, by coding the module once without any, or estimated
	matches    int  // earlier places tried for a match of text
}

var efforts = [Levels]effort{
	Fast:    {candidates: 1, horizon: 64, commit: 64, matches: 2},
	Default: {candidates: 4, horizon: 128, commit: 24, lazy: true, measure: true, matches: 12},
	Best:    {candidates: 48, horizon: 256, commit: 4, lazy: true, measure: true, matches: 128},
}
