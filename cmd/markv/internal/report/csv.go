package report

import (
	"encoding/csv"
	"io"
	"slices"
	"strings"
)

// WriteCSV writes the tables as one, so that any CSV reader takes it. The first column has each row's
// table, and a row leaves the columns of other tables empty.
func WriteCSV(w io.Writer, tables ...Table) error {
	columns := []string{"section"}
	for _, t := range tables {
		for _, name := range t.Columns {
			if !slices.Contains(columns, name) {
				columns = append(columns, name)
			}
		}
	}
	out, record := csv.NewWriter(w), make([]string, len(columns))
	for i, name := range columns {
		record[i] = strings.ReplaceAll(name, " ", "_")
	}
	_ = out.Write(record) // Error reports it
	for _, t := range tables {
		rows := t.LongRows
		if rows == nil {
			rows = slices.Values(t.Rows)
		}
		for row := range rows {
			clear(record)
			record[0] = t.Name
			for i, cell := range row {
				record[slices.Index(columns, t.Columns[i])] = cell.forSpreadsheet()
			}
			if err := out.Write(record); err != nil {
				return err
			}
		}
	}
	out.Flush()
	return out.Error()
}

// forSpreadsheet puts an apostrophe before a text that would be run as a formula.
func (c Cell) forSpreadsheet() string {
	if c.Number != "" {
		return c.Number
	}
	if text := strings.TrimLeft(c.Shown, " "); text != "" && strings.ContainsRune("=+-@", rune(text[0])) {
		return "'" + c.Shown
	}
	return c.Shown
}
