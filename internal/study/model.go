package study

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/markv/markv/internal/glossary"
	"github.com/markv/markv/internal/report"
	"github.com/markv/markv/internal/stream"
	"github.com/markv/markv/internal/tables"
	"github.com/markv/markv/model"
)

// Info sums up a model.
type Info struct {
	ID          string `json:"id"`
	Size        int    `json:"size"`
	Opcodes     int    `json:"opcodes"`
	Shapes      int    `json:"shapes"`
	Tables      int    `json:"tables"` // that have a code
	Entries     int    `json:"entries"`
	Descriptors int    `json:"descriptors"`
	Literals    int    `json:"literals"`
	Words       int    `json:"words"`
	Bases       int    `json:"bases"`
	// Options and Sets are from the provenance file, if there is one.
	Options *Settings    `json:"options,omitempty"`
	Sets    []TrainedSet `json:"sets,omitempty"`
}

// Describe sums up a model, whose provenance may be nil.
func Describe(m *model.Model, provenance *Provenance) *Info {
	c := stream.CodecOf(m)
	info := &Info{
		ID: ID(m), Size: len(c.File), Opcodes: len(c.Model.Ops), Shapes: len(c.Model.Shapes), Descriptors: len(c.Model.Descriptors),
		Literals: len(c.Model.Common), Words: len(c.Model.Vocabulary), Bases: len(c.Model.Bases),
	}
	for _, table := range c.Model.Tables {
		info.Tables, info.Entries = info.Tables+min(len(table.Code), 1), info.Entries+len(table.Code)
	}
	if provenance != nil {
		info.Options, info.Sets = &provenance.Options, slices.Clone(provenance.Sets)
		for i := range info.Sets {
			info.Sets[i].SHA256 = nil
		}
	}
	return info
}

// Report lays the summary out.
func (i *Info) Report() []report.Table {
	summary := report.Table{Name: "model", Title: "Model", Columns: []string{"id", "size", "opcodes", "shapes", "tables", "entries", "descriptors", "literals", "words", "bases"}}
	row := []report.Cell{report.Text(i.ID)}
	for _, n := range []int{i.Size, i.Opcodes, i.Shapes, i.Tables, i.Entries, i.Descriptors, i.Literals, i.Words, i.Bases} {
		row = append(row, report.Int(n))
	}
	summary.Add(row...)
	options := report.Table{Name: "options", Title: "Trained with", Columns: []string{"options"}}
	if i.Options != nil {
		options.Add(report.Text(i.Options.String()))
	}
	sets := report.Table{Name: "sets", Title: "Trained on", Columns: []string{"set", "weight", "modules", "bytes", "by"}}
	for _, set := range i.Sets {
		by := "this model"
		if set.Inherited {
			by = "its prior"
		}
		sets.Add(report.Text(set.Name), report.Int(set.Weight), report.Int(set.Modules), report.Int(set.Bytes), report.Text(by))
	}
	return []report.Table{summary, options, sets}
}

// WriteText writes the summary for people.
func (i *Info) WriteText(w io.Writer) error {
	_, err := io.WriteString(w, report.Plain(i.Report()...))
	return err
}

// String lists the settings that are in force.
func (s Settings) String() string {
	var words []string
	add := func(set bool, word string) {
		if set {
			words = append(words, word)
		}
	}
	add(s.From != "", "from "+s.From)
	add(s.Budget != 0, fmt.Sprint("budget ", s.Budget))
	add(s.Pruning != 0, fmt.Sprint("pruning ", s.Pruning))
	add(true, "context "+s.Context)
	add(s.Bases != 0, fmt.Sprint("bases ", s.Bases))
	add(s.NoDescriptors, "no descriptors")
	add(s.NoInference, "no inference")
	add(s.NoCopies, "no copies")
	add(s.NoRanks, "no ranks")
	add(s.Strip, "strip")
	add(s.Renumber, "renumber")
	return strings.Join(words, ", ")
}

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
	c, dump := stream.CodecOf(m), &Dump{Info: Describe(m, provenance)}
	for i, name := range glossary.Tables(c) {
		table, root := c.Model.Tables[i], c.Model.Root(uint16(i))
		code := Code{i, name, glossary.Alphabets[root], int(table.Parent), make([]Entry, len(table.Code))}
		for j, entry := range table.Code {
			code.Entries[j] = Entry{int(entry.Symbol), int(entry.Length), glossary.Symbol(c, root, entry.Symbol)}
		}
		slices.SortStableFunc(code.Entries, func(a, b Entry) int { return a.Bits - b.Bits })
		dump.Codes = append(dump.Codes, code)
	}
	return dump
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
	out := bufio.NewWriter(w)
	fmt.Fprint(out, report.Plain(d.Info.Report()...))
	for _, code := range d.Codes {
		fmt.Fprintf(out, "\ntable %d: %s", code.Table, code.Name)
		switch {
		case len(code.Entries) == 0:
			fmt.Fprintf(out, " (the same as table %d)\n", code.Parent)
			continue
		case code.Table >= tables.Roots:
			fmt.Fprintf(out, " (escapes to table %d)", code.Parent)
		}
		fmt.Fprint(out, "\n  bits  symbol  meaning\n")
		for _, entry := range code.Entries {
			fmt.Fprintf(out, "  %4d  %6d  %s\n", entry.Bits, entry.Symbol, entry.Meaning)
		}
	}
	return out.Flush()
}
