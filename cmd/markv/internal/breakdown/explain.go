// Package breakdown shows where the bits go: in one stream or entry for markv explain, and in many for markv stats.
package breakdown

import (
	"iter"
	"slices"

	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/markv/trace"
)

// An Explanation accounts for every bit of one stream, twice: Parts add up to TotalBits, and so do
// the instructions with the others.
//
// A listing can be hundreds of times the size of its module, so it is never held. An Explanation has only the
// sums that a listing gives ahead of the symbols, and reads the symbols again as it writes them.
type Explanation struct {
	File        string               `json:"file"`
	Entry       string               `json:"entry,omitempty"`  // its name, if File is a pack
	Method      string               `json:"method,omitempty"` // how the pack keeps the entry
	Base        string               `json:"base,omitempty"`   // the entry or the file that it needs
	Model       string               `json:"model"`
	Level       string               `json:"level"` // "unknown" for an entry, or a stream that another encoder wrote
	ModuleBytes int                  `json:"module_bytes"`
	StreamBytes int                  `json:"stream_bytes"`
	TotalBits   int64                `json:"total_bits"`
	Parts       map[trace.Kind]int64 `json:"parts"`

	trace  *trace.Trace
	costs  []cost // by word of the module
	passes []pass
	rest   [len(kinds)]Entity // by kind; without a Text if there is no such symbol
}

// A pass is a stretch of the instructions' symbols that goes forward through the module.
// The Markov coding makes at most two, and the quick coding three.
type pass struct {
	skipped, symbols int // of instructions: how many come before it, and how many it has
	first, last      int // offsets
}

// A cost is the bits of the instruction that starts at a word, with two flags above them.
// The longest instruction has 2^18 bytes of text, which leaves 2^12 bits for each.
type cost uint32

const (
	startsInstruction cost = 1 << 31
	isCopied          cost = 1 << 30
	costBits               = isCopied - 1
)

// An Entity is an instruction, or the rest of the symbols of one kind.
type Entity struct {
	Offset int    `json:"offset,omitempty"` // in words
	Text   string `json:"text"`
	Bits   int64  `json:"bits"`
	Copied bool   `json:"copied,omitempty"`

	symbols iter.Seq[Symbol] // good for one use, before the next entity
}

// A Symbol is a trace.Symbol as reports give it.
type Symbol struct {
	Kind      trace.Kind `json:"kind"`
	Operand   int        `json:"operand,omitempty"`
	Table     *int       `json:"table,omitempty"`
	TableName string     `json:"table_name,omitempty"`
	Escapes   int        `json:"escapes,omitempty"`
	Method    string     `json:"method"`
	List      string     `json:"list,omitempty"`
	Value     uint32     `json:"value"`
	Meaning   string     `json:"meaning"`
	Bits      int64      `json:"bits"`
	PlainBits int64      `json:"plain_bits"`
	Path      []CodeWord `json:"path,omitempty"` // with PlainBits, it adds up to Bits
}

// A CodeWord is a trace.CodeWord as reports give it.
type CodeWord struct {
	Table int `json:"table"`
	Bits  int `json:"bits"`
}

// A Number is a trace.Number as reports give it.
type Number struct {
	ID     uint32 `json:"id"`
	Op     string `json:"op,omitempty"`
	Method string `json:"method"`
	Bits   int64  `json:"bits"`
}

// numbers yields the ids as they were numbered. Their bits are among those of the symbols already.
func (e *Explanation) numbers(yield func(Number) bool) {
	for n := range e.trace.Numbers() {
		number := Number{ID: n.ID, Method: n.Method, Bits: n.Bits}
		if n.Op != 0 {
			number.Op = n.Op.String()
		}
		if !yield(number) {
			return
		}
	}
}

// Explain sums up a trace, ready to set each instruction beside its symbols.
func Explain(file string, t *trace.Trace) *Explanation {
	e := &Explanation{
		File: file, Model: report.ModelID(t.Model), Level: levelOf(t), ModuleBytes: len(t.Module),
		StreamBytes: len(t.Stream), Parts: map[trace.Kind]int64{}, trace: t, costs: make([]cost, len(t.Module)/4),
	}
	for offset := range instructions(t.Module) {
		e.costs[offset] = startsInstruction
	}
	for s := range t.Symbols() {
		e.add(s)
	}
	return e
}

func (e *Explanation) add(s trace.Symbol) {
	e.TotalBits += s.Bits()
	e.Parts[s.Kind] += s.Bits()
	if !e.isInstruction(s.Offset) {
		rest := &e.rest[slices.Index(kinds[:], s.Kind)]
		rest.Text = "; " + string(s.Kind)
		rest.Bits += s.Bits()
		rest.Copied = rest.Copied || s.Copied
		return
	}
	e.costs[s.Offset] += cost(s.Bits())
	if s.Copied {
		e.costs[s.Offset] |= isCopied
	}
	e.extendPasses(s.Offset)
}

func (e *Explanation) extendPasses(offset int) {
	if len(e.passes) == 0 {
		e.passes = []pass{{first: offset}}
	}
	if p := e.passes[len(e.passes)-1]; offset < p.last {
		e.passes = append(e.passes, pass{skipped: p.skipped + p.symbols, first: offset})
	}
	p := &e.passes[len(e.passes)-1]
	p.symbols++
	p.last = offset
}

func (e *Explanation) isInstruction(offset int) bool {
	return offset >= 0 && offset < len(e.costs) && e.costs[offset]&startsInstruction != 0
}

func symbolOf(s trace.Symbol) Symbol {
	symbol := Symbol{
		Kind: s.Kind, Operand: s.Operand, Escapes: s.Escapes, Method: s.Method, List: s.List, Value: s.Value,
		Meaning: s.String(), Bits: s.Bits(), PlainBits: s.PlainBits,
	}
	for _, word := range s.Path() {
		symbol.Path = append(symbol.Path, CodeWord{word.Table.Index, word.Bits})
	}
	if s.Table != nil {
		symbol.Table = &s.Table.Index
		symbol.TableName = s.Table.Name
	}
	return symbol
}

func levelOf(t *trace.Trace) string {
	if !t.Reproduced() {
		return "unknown"
	}
	return coding.LevelNames[t.Level]
}
