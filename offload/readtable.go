package offload

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// ReadTable reads a SYCL file table and the files that it names; maxSize bounds their sum.
// A relative cell is looked for in the working directory, as Intel's tools do, and beside
// the table; it is an error if those are two different files.
func ReadTable(path string, maxSize int64) (Table, error) {
	files := tableFiles{dir: filepath.Dir(path), limit: sizeLimit(maxSize)}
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

// A cellReader returns the file that a cell names, and where it was found.
type cellReader func(cell string) (path string, data []byte, err error)

func parseTable(name string, text []byte, readCell cellReader) (Table, error) {
	var t Table
	err := eachLine(name, text, func(line string) (err error) {
		if t.Columns == nil && strings.HasPrefix(line, "[") {
			t.Columns, err = parseTitles(line)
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
	return t, nil
}

func parseTitles(line string) ([]Column, error) {
	titles, closed := strings.CutSuffix(strings.TrimSpace(line[1:]), "]")
	if !closed {
		return nil, fmt.Errorf("%w: the title line has no closing ]", ErrCorrupt)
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
	if cell == "" {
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

// tableFiles reads the files of one table, within one limit.
type tableFiles struct {
	dir         string // of the table
	used, limit uint64
	paths       []string
}

func (t *tableFiles) readCell(cell string) (string, []byte, error) {
	path, err := t.locate(cell)
	// A table from Windows has backslashes, which elsewhere may also be part of a name.
	if slashed := strings.ReplaceAll(cell, `\`, "/"); path == "" && err == nil && slashed != cell {
		path, err = t.locate(slashed)
	}
	if err != nil {
		return "", nil, err
	}
	if path == "" {
		return "", nil, fmt.Errorf("%q: %w", cell, fs.ErrNotExist)
	}
	t.paths = append(t.paths, path)
	data, err := t.read(path)
	return path, data, err
}

// locate returns the path of the file that a cell names, or "" if there is none.
func (t *tableFiles) locate(cell string) (string, error) {
	here, err := os.Stat(cell)
	if !filepath.IsAbs(cell) {
		beside := filepath.Join(t.dir, cell)
		if there, thereErr := os.Stat(beside); thereErr == nil {
			if err == nil && !os.SameFile(here, there) {
				return "", fmt.Errorf("%q could be the file in the working directory or %q", cell, beside)
			}
			return beside, nil
		}
	}
	if os.IsNotExist(err) {
		return "", nil
	}
	return cell, nil // opening it reports any other trouble
}

func (t *tableFiles) read(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	fits := func(size uint64) error {
		return checkSize(fmt.Sprintf("the table with its files up to %q", path), t.used+size, t.limit)
	}
	if err := fits(uint64(info.Size())); err != nil {
		return nil, err
	}
	// A pipe has no size to check beforehand.
	data, err := io.ReadAll(io.LimitReader(file, int64(t.limit-t.used)+1))
	if err != nil {
		return nil, err
	}
	if err := fits(uint64(len(data))); err != nil {
		return nil, err
	}
	t.used += uint64(len(data))
	return data, nil
}
