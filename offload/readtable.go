package offload

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// ReadTable reads a SYCL file table and the files that it names; maxSize bounds their sum.
// A relative cell is looked for in the working directory, as Intel's tools do, and beside
// the table; it is an error if those are two different files, or if the table has no rows.
func ReadTable(path string, maxSize int64) (Table, error) {
	dir, _ := filepath.Split(path)
	files := tableFiles{dir: dir, limit: sizeLimit(maxSize)}
	text, err := files.read(path)
	if err != nil {
		return Table{}, err
	}
	table, err := parseTable(path, text, files.readCell)
	if err == nil {
		table.Paths = files.paths
	}
	return table, err
}

var errNoRows = fmt.Errorf("%w: the table lists no images", ErrCorrupt)

// A cellReader returns the file that a cell names, and where it was found.
type cellReader func(cell string) (path string, data []byte, err error)

func parseTable(name string, text []byte, readCell cellReader) (Table, error) {
	var t Table
	err := eachLine(name, text, func(line string) (err error) {
		if t.Columns == nil && strings.HasPrefix(strings.TrimLeft(line, blanks), "[") {
			t.Columns, err = parseTitles(strings.TrimLeft(line, blanks))
			return err
		}
		count := strings.Count(line, "|") + 1
		if all := allColumns(); t.Columns == nil {
			t.Columns = all[:min(count, len(all))]
		}
		if count != len(t.Columns) {
			return fmt.Errorf("%w: %d cells, but the columns are %v", ErrCorrupt, count, t.Columns)
		}
		var row Row
		for i, cell := range strings.Split(line, "|") {
			if err := row.load(t.Columns[i], cell, readCell); err != nil {
				return err
			}
		}
		t.Rows = append(t.Rows, row)
		return nil
	})
	if err != nil {
		return Table{}, err
	}
	if len(t.Rows) == 0 {
		return Table{}, fmt.Errorf("%s: %w", name, errNoRows)
	}
	return t, nil
}

func parseTitles(line string) ([]Column, error) {
	titles, closed := strings.CutSuffix(strings.TrimSpace(line[1:]), "]")
	if !closed {
		return nil, fmt.Errorf("%w: the title line does not end in ]", ErrCorrupt)
	}
	known := allColumns()
	var columns []Column
	for _, title := range strings.SplitN(titles, "|", len(known)+2) {
		column := Column(strings.TrimSpace(title))
		if i := slices.IndexFunc(known, func(c Column) bool { return strings.EqualFold(string(c), string(column)) }); i >= 0 {
			column = known[i]
		}
		columns = append(columns, column)
	}
	return columns, checkColumns(columns)
}

// load fills one field from the file that its cell names.
func (r *Row) load(column Column, cell string, readCell cellReader) error {
	if strings.Trim(cell, blanks) == "" {
		if column == ColumnCode {
			return fmt.Errorf("%w: the %s cell is empty", ErrCorrupt, column)
		}
		return nil
	}
	path, data, err := readCell(cell)
	if err != nil {
		return err
	}
	switch column {
	case ColumnCode:
		r.Code = data
	case ColumnProperties:
		r.Properties, err = ParseProperties(path, data)
	case ColumnSymbols:
		r.Symbols, err = ParseSymbols(path, data)
	case ColumnManifest:
		r.Manifest = data
	}
	return err
}
