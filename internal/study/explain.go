package study

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/markv/markv/internal/display"
	"github.com/markv/markv/internal/report"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/trace"
	"github.com/markv/markv/spirv"
)

var levelNames = []string{markv.LevelDefault: "default", markv.LevelFast: "fast", markv.LevelBest: "best"}

// An Explanation accounts for every bit of one stream, twice: Parts add up to TotalBits, and so do
// Instructions with Other.
type Explanation struct {
	File         string               `json:"file"`
	Model        string               `json:"model"`
	Level        string               `json:"level"`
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
		File: file, Model: fmt.Sprintf("%08x", t.Model), Level: levelNames[t.Level], ModuleBytes: len(t.Module),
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

// details describes the symbols, but for the free operands that the shape already shows.
func (e *Entity) details() []string {
	var lines []string
	for _, s := range e.Symbols {
		if s.Table == nil && s.Bits == 0 {
			continue
		}
		line := s.Meaning
		if s.Operand != 0 {
			line = fmt.Sprintf("operand %d: %s", s.Operand, line)
		}
		if s.Table != nil {
			line += fmt.Sprintf("  <table %d: %s>", *s.Table, s.TableName)
		}
		if s.Escapes > 0 {
			line += "  " + display.Count(s.Escapes, "escape")
		}
		lines = append(lines, fmt.Sprintf("%4d %-9s %s", s.Bits, s.Kind, line))
	}
	return lines
}

func (e *Entity) place() string {
	if e.Offset == 0 {
		return ""
	}
	return strconv.Itoa(e.Offset)
}

func (e *Explanation) entities() []Entity { return slices.Concat(e.Instructions, e.Other) }

func (e *Explanation) summary() string {
	return fmt.Sprintf("%s bytes coded in %s (%s) with model %s at level %s", display.Number(e.ModuleBytes),
		display.Number(e.StreamBytes), display.Percent(e.StreamBytes, e.ModuleBytes), e.Model, e.Level)
}

// WriteText writes the listing.
func (e *Explanation) WriteText(w io.Writer) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "%7s %6s  %s\n", "word", "bits", "instruction")
	for _, entity := range e.entities() {
		note := ""
		if entity.Copied {
			note = "  ; copied"
		}
		fmt.Fprintf(out, "%7s %6d  %s%s\n", entity.place(), entity.Bits, entity.Text, note)
		for _, line := range entity.details() {
			fmt.Fprintf(out, "%16s%s\n", "", line)
		}
	}
	fmt.Fprintf(out, "\n%s\n%s bits: %s\n", report.Plain(kindTable(e.Parts, e.TotalBits)), display.Number(e.TotalBits), e.summary())
	return out.Flush()
}

// Report lays out a row for each symbol.
func (e *Explanation) Report() []report.Table {
	t := report.Table{Name: "symbols", Columns: []string{"offset", "instruction", "kind", "operand", "table", "name", "escapes", "method", "list", "value", "meaning", "bits"}}
	for _, entity := range e.entities() {
		for i, s := range entity.Symbols {
			var text, table report.Cell
			if i == 0 { // a long string has many symbols
				text = report.Text(entity.Text)
			}
			if s.Table != nil {
				table = report.Int(*s.Table)
			}
			t.Add(report.Int(entity.Offset), text, report.Text(string(s.Kind)), report.Int(s.Operand), table, report.Text(s.TableName),
				report.Int(s.Escapes), report.Text(s.Method), report.Text(s.List), report.Int(int64(s.Value)), report.Text(s.Meaning), report.Int(s.Bits))
		}
	}
	return []report.Table{t}
}

// Page shades the listing by cost.
func (e *Explanation) Page() *report.Page {
	page := &report.Page{Title: "markv explain " + e.File, Notes: []string{e.summary() + "."}, Charts: []report.Chart{kindChart(e.Parts, e.TotalBits)}}
	for _, entity := range e.entities() {
		page.Listing = append(page.Listing, report.Line{Offset: entity.place(), Bits: entity.Bits, Text: entity.Text, Copied: entity.Copied, Details: entity.details()})
	}
	return page
}
