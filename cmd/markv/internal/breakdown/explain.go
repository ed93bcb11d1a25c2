// Package breakdown shows where the bits go: in one stream for markv explain, and in a corpus for markv stats.
package breakdown

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/markv/trace"
	"github.com/markv/markv/spirv"
)

// An Explanation accounts for every bit of one stream, twice: Parts add up to TotalBits, and so do
// Instructions with Other.
type Explanation struct {
	File         string               `json:"file"`
	Model        string               `json:"model"`
	Level        string               `json:"level"` // "unknown" for a stream that another encoder wrote
	ModuleBytes  int                  `json:"module_bytes"`
	StreamBytes  int                  `json:"stream_bytes"`
	TotalBits    int64                `json:"total_bits"`
	Parts        map[trace.Kind]int64 `json:"parts"`
	Instructions []Entity             `json:"instructions"`
	Other        []Entity             `json:"other"` // what belongs to no instruction, by kind
}

// An Entity is an instruction, or the rest of the symbols of one kind.
type Entity struct {
	Offset  int      `json:"offset,omitempty"` // in words
	Text    string   `json:"text"`
	Bits    int64    `json:"bits"`
	Copied  bool     `json:"copied,omitempty"`
	Symbols []Symbol `json:"symbols"`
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
}

// Explain sets each instruction of a trace beside its symbols.
func Explain(file string, t *trace.Trace) *Explanation {
	e := &Explanation{
		File: file, Model: report.ModelID(t.Model), Level: levelOf(t), ModuleBytes: len(t.Module),
		StreamBytes: len(t.Stream), Parts: map[trace.Kind]int64{}, Instructions: []Entity{},
	}
	var disassembler spirv.Disassembler
	order, _ := spirv.ByteOrder(t.Module)
	for offset, in := range instructions(t.Module) {
		line := Entity{Offset: offset, Symbols: []Symbol{}}
		if in.Operands == nil {
			line.Text = fmt.Sprintf("!0x%08x", order.Uint32(t.Module[4*offset:]))
		} else {
			line.Text = disassembler.Line(in)
		}
		e.Instructions = append(e.Instructions, line)
	}
	var other [len(kinds)]Entity
	for s := range t.Symbols() {
		e.TotalBits += s.Bits()
		e.Parts[s.Kind] += s.Bits()
		if i, found := slices.BinarySearchFunc(e.Instructions, s.Offset, func(in Entity, offset int) int { return cmp.Compare(in.Offset, offset) }); found {
			e.Instructions[i].add(s)
		} else {
			other[slices.Index(kinds[:], s.Kind)].add(s)
		}
	}
	for i, rest := range other {
		if rest.Text = "; " + string(kinds[i]); len(rest.Symbols) > 0 {
			e.Other = append(e.Other, rest)
		}
	}
	return e
}

func (e *Entity) add(s trace.Symbol) {
	symbol := Symbol{Kind: s.Kind, Operand: s.Operand, Escapes: s.Escapes, Method: s.Method, List: s.List, Value: s.Value, Meaning: s.String(), Bits: s.Bits()}
	if s.Table != nil {
		symbol.Table, symbol.TableName = &s.Table.Index, s.Table.Name
	}
	e.Symbols, e.Bits, e.Copied = append(e.Symbols, symbol), e.Bits+s.Bits(), e.Copied || s.Copied
}

func levelOf(t *trace.Trace) string {
	if !t.Reproduced() {
		return "unknown"
	}
	return coding.LevelNames[t.Level]
}
