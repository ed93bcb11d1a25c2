package breakdown

import (
	"github.com/markv/markv/cmd/markv/internal/corpus"
	"github.com/markv/markv/markv/trace"
)

// Stats says what a corpus is made of, and where a model spends its bits on it.
type Stats struct {
	Model       string               `json:"model"` // the ids of all the sets' models, with modelSeparator between them
	Total       corpus.Sizes         `json:"total"`
	TotalBits   int64                `json:"total_bits"`
	Sets        []*Set               `json:"sets"`
	Producers   []corpus.Sizes       `json:"producers"`
	Versions    []corpus.Sizes       `json:"versions"`
	Stages      []corpus.Sizes       `json:"stages"`
	Methods     []corpus.Sizes       `json:"methods"` // of the entries of packs
	Kinds       map[trace.Kind]int64 `json:"kinds"`   // bits
	Opcodes     []*Opcode            `json:"opcodes"`
	Transitions []Transition         `json:"transitions"`
	Escapes     []Escapes            `json:"escapes"`
	Ranks       []Ranks              `json:"ranks"`
	Tables      []Fit                `json:"tables"`
	Modules     []corpus.ModuleSizes `json:"modules"`

	// Top is the most rows that a long table has for people, or 0 for all.
	Top int `json:"-"`
}

const modelSeparator = " and "

// A Set is a folder or a pack. The coded bytes of a pack are those of its whole file.
type Set struct {
	corpus.Sizes
	Model     string               `json:"model"`
	TotalBits int64                `json:"total_bits"`
	Kinds     map[trace.Kind]int64 `json:"kinds"` // bits
}

// An Opcode sums up its instructions.
type Opcode struct {
	Name  string               `json:"name"`
	Count int64                `json:"count"`
	Bits  int64                `json:"bits"`
	Kinds map[trace.Kind]int64 `json:"kinds"`
}

// A Transition is one opcode straight after another.
type Transition struct {
	From  string `json:"from"`
	To    string `json:"to"`
	Count int64  `json:"count"`
}

// Escapes says how many of a kind's code words were not in the table that they were first looked for in.
type Escapes struct {
	Kind    trace.Kind `json:"kind"`
	Symbols int64      `json:"symbols"`
	Escaped int64      `json:"escaped"`
	Rate    float64    `json:"rate"`
}

// Ranks is the histogram of one move-to-front list.
type Ranks struct {
	List   string  `json:"list"`
	Counts []int64 `json:"counts"` // by rank
}

// A Fit compares what a table spent with the least that a fixed code could, were it made for this corpus.
// Plain bits are left out of both.
type Fit struct {
	Model   string  `json:"model"`
	Table   int     `json:"table"`
	Name    string  `json:"name"`
	Symbols int64   `json:"symbols"`
	Escaped int64   `json:"escaped"`
	Bits    int64   `json:"bits"`
	Entropy float64 `json:"entropy"` // in bits for each symbol
	Excess  float64 `json:"excess"`  // in bits, over all symbols
}
