package breakdown

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/markv/markv/cmd/markv/internal/report"
)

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
			line += "  " + report.Count(s.Escapes, "escape")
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
	return fmt.Sprintf("%s bytes coded in %s (%s) with model %s at level %s", report.Number(e.ModuleBytes),
		report.Number(e.StreamBytes), report.Percent(e.StreamBytes, e.ModuleBytes), e.Model, e.Level)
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
	fmt.Fprintf(out, "\n%s\n%s bits: %s\n", report.Plain(kindTable(e.Parts, e.TotalBits)), report.Number(e.TotalBits), e.summary())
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
