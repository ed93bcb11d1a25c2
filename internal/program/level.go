package program

// A Level says how hard an encoder of any coding looks for copies and matches. All levels write the same format.
type Level uint8

// The levels.
const (
	Default Level = iota
	Fast
	Best
	Levels
)
