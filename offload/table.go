package offload

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// Column is the title of a column of a SYCL file table.
type Column string

// The columns. Only code is required.
const (
	ColumnCode       Column = "Code"
	ColumnProperties Column = "Properties"
	ColumnSymbols    Column = "Symbols"
	ColumnManifest   Column = "Manifest"
)

func allColumns() []Column {
	return []Column{ColumnCode, ColumnProperties, ColumnSymbols, ColumnManifest}
}

// A Table is a SYCL file table with the contents of the files that it names.
type Table struct {
	// Columns has the titles in order. Nil means all four.
	Columns []Column
	Rows    []Row
	// Paths has the files that [ReadTable] read for the cells.
	Paths []string
}

// A Row is one device image of a table. After Code, a nil field is an empty cell,
// and an empty one that is not nil is an empty file.
type Row struct {
	Code       []byte
	Properties []PropertySet
	Symbols    []string
	Manifest   []byte
}

// A File is a file to be written. Its name has no folder in it.
type File struct {
	Name string
	Data []byte
}

// Files returns the files of a table that is to be written into the folder dir: "image0.spv",
// "image0.prop", "image0.sym", "image0.mnf" and so on, and last the table itself, "files.table".
// The cells are paths in dir. Intel's tools open them as written, so an absolute dir is safest.
func (t Table) Files(dir string) ([]File, error) {
	if strings.Contains(dir, "|") || breaksLine(dir) {
		return nil, fmt.Errorf("%w: a table cannot name files in the folder %q", ErrUnsupported, dir)
	}
	columns := t.Columns
	if columns == nil {
		columns = allColumns()
	}
	if err := checkColumns(columns); err != nil {
		return nil, err
	}
	cells := make([]string, len(columns))
	for i, column := range columns {
		cells[i] = string(column)
	}
	table := fmt.Appendf(nil, "[%s]\n", strings.Join(cells, "|"))
	var files []File
	for n, row := range t.Rows {
		clear(cells)
		for _, column := range allColumns() {
			data, extension, err := row.format(column)
			if err != nil {
				return nil, fmt.Errorf("image %d: %w", n, err)
			}
			if extension == "" {
				continue
			}
			i := slices.Index(columns, column)
			if i < 0 {
				return nil, fmt.Errorf("image %d: %w: the table has no column for its %s", n, ErrCorrupt, column)
			}
			name := fmt.Sprintf("image%d%s", n, extension)
			files = append(files, File{name, data})
			cells[i] = pathIn(dir, name)
		}
		table = fmt.Appendf(table, "%s\n", strings.Join(cells, "|"))
	}
	return append(files, File{"files.table", table}), nil
}

// pathIn is filepath.Join, but leaves ".." to the system: after a link, it does not lead back to the link's folder.
func pathIn(dir, name string) string {
	if !strings.Contains(dir, "..") {
		return filepath.Join(dir, name)
	}
	const separator = string(filepath.Separator)
	return strings.TrimSuffix(dir, separator) + separator + name
}

// format returns the file for one cell. An empty cell has no extension.
func (r Row) format(column Column) (data []byte, extension string, err error) {
	switch {
	case column == ColumnCode:
		data, extension = r.Code, KindOf(r.Code).Extension()
	case column == ColumnProperties && r.Properties != nil:
		data, err = formatProperties(r.Properties)
		extension = ".prop"
	case column == ColumnSymbols && r.Symbols != nil:
		data, err = formatSymbols(r.Symbols)
		extension = ".sym"
	case column == ColumnManifest && r.Manifest != nil:
		data, extension = r.Manifest, ".mnf"
	}
	return data, extension, err
}

func checkColumns(columns []Column) error {
	for i, column := range columns {
		if !slices.Contains(allColumns(), column) {
			return fmt.Errorf("%w: the column %.40q; known are %v", ErrUnsupported, column, allColumns())
		}
		if slices.Contains(columns[:i], column) {
			return fmt.Errorf("%w: the column %s is repeated", ErrCorrupt, column)
		}
	}
	if !slices.Contains(columns, ColumnCode) {
		return fmt.Errorf("%w: there is no %s column", ErrCorrupt, ColumnCode)
	}
	return nil
}
