// Package report words names, sizes and errors for people, and lays out figures for a terminal,
// a spreadsheet or a web page. Whatever text it is given stays text in all three.
package report

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
)

// A Table is rows of cells under named columns.
type Table struct {
	Name    string // one word, for CSV
	Title   string
	Columns []string
	Rows    [][]Cell
	Omitted int // rows that Top has cut off

	// LongRows stands in for Rows where there are too many to hold. Only WriteCSV reads it.
	LongRows iter.Seq[[]Cell]
}

// A Cell is a text or a number. The zero Cell is empty.
type Cell struct {
	Shown  string
	Number string // as a spreadsheet reads it; empty for a text
}

// Text returns a cell of any bytes.
func Text(s string) Cell { return Cell{Shown: Escape(s)} }

// Int returns a cell that shows n with commas.
func Int[N int | int64](n N) Cell { return Cell{Number(n), strconv.FormatInt(int64(n), 10)} }

// Float returns a cell that shows x to two places.
func Float(x float64) Cell { return Cell{fmt.Sprintf("%.2f", x), exact(x)} }

// Share returns a cell that shows a fraction in percent.
func Share(x float64) Cell { return Cell{fmt.Sprintf("%.1f%%", 100*x), exact(x)} }

// Change is Share with a sign.
func Change(x float64) Cell { return Cell{fmt.Sprintf("%+.1f%%", 100*x), exact(x)} }

func exact(x float64) string { return strconv.FormatFloat(x, 'f', 6, 64) }

// Add appends a row.
func (t *Table) Add(cells ...Cell) { t.Rows = append(t.Rows, cells) }

// Top returns the table with its first n rows alone, or whole if n is 0.
func (t Table) Top(n int) Table {
	if n > 0 && n < len(t.Rows) {
		t.Rows, t.Omitted = t.Rows[:n], len(t.Rows)-n
	}
	return t
}

// Numeric reports which columns have numbers, and so are aligned to the right.
func (t Table) Numeric() []bool {
	numeric := make([]bool, len(t.Columns))
	for i := range numeric {
		numeric[i] = slices.ContainsFunc(t.Rows, func(row []Cell) bool { return row[i].Number != "" })
	}
	return numeric
}

// Plain returns the tables that have rows, in aligned columns.
func Plain(tables ...Table) string {
	var texts []string
	for _, t := range tables {
		if len(t.Rows) > 0 {
			texts = append(texts, t.plain())
		}
	}
	return strings.Join(texts, "\n")
}

func (t Table) plain() string {
	align, rows := []byte(strings.Repeat("l", len(t.Columns))), [][]string{t.Columns}
	for i, numeric := range t.Numeric() {
		if numeric {
			align[i] = 'r'
		}
	}
	for _, row := range t.Rows {
		texts := make([]string, len(row))
		for i, cell := range row {
			texts[i] = cell.Shown
		}
		rows = append(rows, texts)
	}
	text := t.Title + "\n" + Align(string(align), rows)
	if t.Omitted > 0 {
		text += "and " + Number(t.Omitted) + " more\n"
	}
	return text
}
