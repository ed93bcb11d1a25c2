package breakdown

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/markv/pack"
)

// details describes the symbols, but for the free operands that the shape already shows.
func (e *Entity) details(yield func(string) bool) {
	for s := range e.symbols {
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
			line += "  " + report.Count(s.Escapes, "escape") + ": " + s.path()
		}
		if !yield(fmt.Sprintf("%4d %-9s %s", s.Bits, s.Kind, line)) {
			return
		}
	}
}

// path words the lengths of the symbol's code words, such as "3 in table 512 + 7 in table 2".
func (s *Symbol) path() string {
	words := make([]string, len(s.Path))
	for i, word := range s.Path {
		words[i] = fmt.Sprintf("%d in table %d", word.Bits, word.Table)
	}
	return strings.Join(words, " + ")
}

const numberingTitle = "Numbering, id by id (these bits are counted above)"

// numberLines describes each id.
func (e *Explanation) numberLines(yield func(string) bool) {
	for n := range e.numbers {
		if !yield(strings.TrimRight(fmt.Sprintf("%4d %%%-7d %-13s %s", n.Bits, n.ID, n.Method, n.Op), " ")) {
			return
		}
	}
}

func (e *Entity) place() string {
	if e.Offset == 0 {
		return ""
	}
	return strconv.Itoa(e.Offset)
}

func (e *Explanation) summary() string {
	text := fmt.Sprintf("%s bytes coded in %s (%s) with model %s", report.Number(e.ModuleBytes),
		report.Number(e.StreamBytes), report.Percent(e.StreamBytes, e.ModuleBytes), e.Model)
	if e.Entry == "" {
		text += " at level " + e.Level
	}
	base := report.Escape(e.Base)
	switch {
	case e.Method == pack.MethodDuplicate.String():
		text += ", as a duplicate of " + base
	case e.Method == pack.MethodOnModel.String():
		text += ", against one of its bases"
	case base != "":
		text += ", against " + base
	}
	return text
}

// WriteText writes the listing.
func (e *Explanation) WriteText(w io.Writer) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "%7s %6s  %s\n", "word", "bits", "instruction")
	for entity := range e.entities {
		note := ""
		if entity.Copied {
			note = "  ; copied"
		}
		if _, err := fmt.Fprintf(out, "%7s %6d  %s%s\n", entity.place(), entity.Bits, entity.Text, note); err != nil {
			return err
		}
		for line := range entity.details {
			fmt.Fprintf(out, "%16s%s\n", "", line)
		}
	}
	title := "\n" + numberingTitle + "\n" // only if there is an id
	for line := range e.numberLines {
		if _, err := fmt.Fprintf(out, "%s%16s%s\n", title, "", line); err != nil {
			return err
		}
		title = ""
	}
	fmt.Fprintf(out, "\n%s\n%s bits: %s\n", report.Plain(kindTable(e.Parts, e.TotalBits)), report.Number(e.TotalBits), e.summary())
	return out.Flush()
}

// WriteCSV writes a row for each symbol, and then for each id. The ids' bits have a column of their own,
// so that the column "bits" adds up to the total.
func (e *Explanation) WriteCSV(w io.Writer) error {
	columns := []string{
		"offset", "instruction", "kind", "operand", "table", "name", "escapes", "method", "list", "value", "meaning", "bits",
		"plain bits", "path",
	}
	return report.WriteCSV(w,
		report.Table{Name: "symbols", Columns: columns, LongRows: e.rows},
		report.Table{Name: "numbering", Columns: []string{"id", "instruction", "method", "id bits"}, LongRows: e.numberRows})
}

func (e *Explanation) numberRows(yield func([]report.Cell) bool) {
	for n := range e.numbers {
		if !yield([]report.Cell{report.Int(int64(n.ID)), report.Text(n.Op), report.Text(n.Method), report.Int(n.Bits)}) {
			return
		}
	}
}

func (e *Explanation) rows(yield func([]report.Cell) bool) {
	for entity := range e.entities {
		text := report.Text(entity.Text)
		for s := range entity.symbols {
			var table report.Cell
			if s.Table != nil {
				table = report.Int(*s.Table)
			}
			row := []report.Cell{
				report.Int(entity.Offset), text, report.Text(string(s.Kind)), report.Int(s.Operand), table, report.Text(s.TableName),
				report.Int(s.Escapes), report.Text(s.Method), report.Text(s.List), report.Int(int64(s.Value)), report.Text(s.Meaning), report.Int(s.Bits),
				report.Int(s.PlainBits), report.Text(s.path()),
			}
			if !yield(row) {
				return
			}
			text = report.Cell{} // only in the first row, as a long string has many symbols
		}
	}
}

// Page shades the listing by cost.
func (e *Explanation) Page() *report.Page {
	title := strings.TrimSuffix("markv explain "+e.File+" "+e.Entry, " ")
	page := &report.Page{Title: title, Notes: []string{e.summary() + "."}, Charts: []report.Chart{kindChart(e.Parts, e.TotalBits)}}
	page.Listing = func(yield func(report.Line) bool) {
		for entity := range e.entities {
			if !yield(report.Line{Offset: entity.place(), Bits: entity.Bits, Text: entity.Text, Copied: entity.Copied, Details: entity.details}) {
				return
			}
		}
		for range e.numbers { // only if there is an id
			yield(report.Line{Text: "; " + numberingTitle, Details: e.numberLines})
			return
		}
	}
	return page
}
