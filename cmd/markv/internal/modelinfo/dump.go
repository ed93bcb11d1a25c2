package modelinfo

import (
	"bufio"
	"fmt"
	"io"
	"slices"

	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/coding/markov/symbolname"
	quickname "github.com/markv/markv/internal/coding/quick/symbolname"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/model"
)

// A Dump is a model with all its tables.
type Dump struct {
	*Info
	Codes []Code `json:"codes"`
}

// A Code is one table. One with no entries is its parent under another name; a root is its own parent.
type Code struct {
	Table    int     `json:"table"`
	Name     string  `json:"name"`
	Alphabet string  `json:"alphabet"`
	Parent   int     `json:"parent"`
	Entries  []Entry `json:"entries"` // from the shortest
}

// An Entry is a symbol with the length of its code word.
type Entry struct {
	Symbol  int    `json:"symbol"`
	Bits    int    `json:"bits"`
	Meaning string `json:"meaning"`
}

// DumpModel lists every table of a model, whose provenance may be nil.
func DumpModel(m *model.Model, provenance *Provenance) *Dump {
	dump := &Dump{Info: Describe(m, provenance)}
	c := (*coding.Handle)(m).Model()
	if m.IsQuick() {
		dump.Codes = quickCodes(c.Quick.Quick)
	} else {
		dump.Codes = markovCodes(c.Markov)
	}
	return dump
}

func markovCodes(m *markov.Model) (codes []Code) {
	for i, name := range symbolname.Tables(m) {
		table := m.Tables[i]
		root := m.Root(uint16(i))
		meaning := func(symbol uint16) string { return symbolname.Symbol(m, root, symbol) }
		codes = append(codes, Code{i, name, symbolname.Alphabets[root], int(table.Parent), entriesOf(table, meaning)})
	}
	return codes
}

func quickCodes(m *modelfile.Quick) (codes []Code) {
	for i, name := range quickname.Tables(m) {
		table := m.Tables[i]
		root := m.Root(uint16(i))
		meaning := func(symbol uint16) string { return quickname.Symbol(m, root, symbol) }
		codes = append(codes, Code{i, name, quickname.Alphabets[root], int(table.Parent), entriesOf(table, meaning)})
	}
	return codes
}

func entriesOf(table modelfile.Table, meaning func(symbol uint16) string) []Entry {
	entries := make([]Entry, len(table.Code))
	for i, entry := range table.Code {
		entries[i] = Entry{int(entry.Symbol), int(entry.Length), meaning(entry.Symbol)}
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return a.Bits - b.Bits })
	return entries
}

// Report lays out the entries of all tables as one.
func (d *Dump) Report() []report.Table {
	t := report.Table{Name: "entries", Columns: []string{"table", "name", "alphabet", "parent", "symbol", "bits", "meaning"}}
	for _, code := range d.Codes {
		for _, entry := range code.Entries {
			t.Add(report.Int(code.Table), report.Text(code.Name), report.Text(code.Alphabet), report.Int(code.Parent),
				report.Int(entry.Symbol), report.Int(entry.Bits), report.Text(entry.Meaning))
		}
	}
	return []report.Table{t}
}

// WriteText writes the summary, and then each table.
func (d *Dump) WriteText(w io.Writer) error {
	if err := d.Info.WriteText(w); err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	for _, code := range d.Codes {
		fmt.Fprintf(out, "\ntable %d: %s", code.Table, code.Name)
		switch {
		case len(code.Entries) == 0:
			fmt.Fprintf(out, " (empty: the same as table %d)\n", code.Parent)
			continue
		case code.Table >= modelfile.Roots:
			fmt.Fprintf(out, " (escapes to table %d)", code.Parent)
		}
		fmt.Fprint(out, "\n  bits  symbol  meaning\n")
		for _, entry := range code.Entries {
			fmt.Fprintf(out, "  %4d  %6d  %s\n", entry.Bits, entry.Symbol, entry.Meaning)
		}
	}
	return out.Flush()
}
