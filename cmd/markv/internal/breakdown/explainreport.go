package breakdown

import (
	"bufio"
	"fmt"
	"io"
	"strconv"

	"github.com/markv/markv/cmd/markv/internal/report"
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
			line += "  " + report.Count(s.Escapes, "escape")
		}
		if !yield(fmt.Sprintf("%4d %-9s %s", s.Bits, s.Kind, line)) {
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
	return fmt.Sprintf("%s bytes coded in %s (%s) with model %s at level %s", report.Number(e.ModuleBytes),
		report.Number(e.StreamBytes), report.Percent(e.StreamBytes, e.ModuleBytes), e.Model, e.Level)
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
	fmt.Fprintf(out, "\n%s\n%s bits: %s\n", report.Plain(kindTable(e.Parts, e.TotalBits)), report.Number(e.TotalBits), e.summary())
	return out.Flush()
}

// WriteCSV writes a row for each symbol.
func (e *Explanation) WriteCSV(w io.Writer) error {
	columns := []string{"offset", "instruction", "kind", "operand", "table", "name", "escapes", "method", "list", "value", "meaning", "bits"}
	return report.WriteCSV(w, report.Table{Name: "symbols", Columns: columns, LongRows: e.rows})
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
	page := &report.Page{Title: "markv explain " + e.File, Notes: []string{e.summary() + "."}, Charts: []report.Chart{kindChart(e.Parts, e.TotalBits)}}
	page.Listing = func(yield func(report.Line) bool) {
		for entity := range e.entities {
			if !yield(report.Line{Offset: entity.place(), Bits: entity.Bits, Text: entity.Text, Copied: entity.Copied, Details: entity.details}) {
				return
			}
		}
	}
	return page
}
