package imagepack

import (
	"cmp"
	"strings"

	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/offload"
)

// A Table is a SYCL file table that a pack holds.
type Table struct {
	Name    string           // as given to [TableInputs]
	Columns []offload.Column // as in [offload.Table]
	Images  []Image          // by row
}

func addToTable(tables map[string]*Table, p *pack.Reader, e pack.Entry, l labels) error {
	t := tables[sourceOf(e)]
	if t == nil {
		t = &Table{Name: sourceOf(e)}
		tables[t.Name] = t
	}
	if l.has(keyRow) {
		image, err := newImage(p, e, l)
		t.Images = append(t.Images, image)
		return err
	}
	for title := range strings.FieldsFuncSeq(l[keyColumns], func(r rune) bool { return r == '|' }) {
		t.Columns = append(t.Columns, offload.Column(title))
	}
	return nil
}

// Load decodes the table, unless its files have more than maxSize bytes. Zero means [offload.DefaultMaxSize].
func (t Table) Load(maxSize int64) (offload.Table, error) {
	var total int64
	for _, im := range t.Images {
		for _, cell := range []*pack.Entry{im.code, im.properties, im.symbols, im.manifest} {
			if cell != nil {
				total += int64(cell.Size)
			}
		}
	}
	if err := checkTotal(t.Name, total, maxSize); err != nil {
		return offload.Table{}, err
	}
	table := offload.Table{Columns: t.Columns}
	for _, im := range t.Images {
		code, codeErr := im.Code()
		properties, propertiesErr := im.Properties()
		symbols, symbolsErr := im.Symbols()
		manifest, manifestErr := im.Manifest()
		if err := cmp.Or(codeErr, propertiesErr, symbolsErr, manifestErr); err != nil {
			return offload.Table{}, err
		}
		table.Rows = append(table.Rows, offload.Row{Code: code, Properties: properties, Symbols: symbols, Manifest: manifest})
	}
	return table, nil
}
