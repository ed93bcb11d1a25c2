// Package modelinfo describes a model: what is in its tables, and the record of how it was trained.
package modelinfo

import (
	"fmt"
	"io"
	"slices"

	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/model"
)

// Info sums up a model.
type Info struct {
	ID          string `json:"id"`
	Coding      string `json:"coding"` // "markov" or "quick"
	Size        int    `json:"size"`
	Opcodes     int    `json:"opcodes"`
	Shapes      int    `json:"shapes"`
	Tables      int    `json:"tables"`       // that have a code
	EmptyTables int    `json:"empty_tables"` // that have a number, and use their parent's code
	Entries     int    `json:"entries"`
	Descriptors int    `json:"descriptors"` // in a quick model, those that have fixed names
	Literals    int    `json:"literals"`    // a quick model has none
	Words       int    `json:"words"`
	Bases       int    `json:"bases"`
	// Options and Sets are from the provenance file, if there is one.
	Options *Settings    `json:"options,omitempty"`
	Sets    []TrainedSet `json:"sets,omitempty"`
}

// Describe sums up a model, whose provenance may be nil.
func Describe(m *model.Model, provenance *Provenance) *Info {
	c := (*coding.Handle)(m).Model()
	info := &Info{ID: report.ModelID(m.ID()), Size: len(c.File), Bases: c.Bases()}
	if m.IsQuick() {
		info.Coding = "quick"
		info.Opcodes = len(c.Quick.Ops)
		info.Shapes = len(c.Quick.Shapes)
		info.Descriptors = len(c.Quick.Slots)
		info.Words = len(c.Quick.Words) - modelfile.ByteWords
		info.countTables(c.Quick.Tables)
	} else {
		info.Coding = "markov"
		info.Opcodes = len(c.Markov.Ops)
		info.Shapes = len(c.Markov.Shapes)
		info.Descriptors = len(c.Markov.Descriptors)
		info.Literals = len(c.Markov.Common)
		info.Words = len(c.Markov.Vocabulary)
		info.countTables(c.Markov.Tables)
	}
	if provenance != nil {
		info.Options, info.Sets = &provenance.Options, slices.Clone(provenance.Sets)
		for i := range info.Sets {
			info.Sets[i].SHA256 = nil
		}
	}
	return info
}

func (i *Info) countTables(tables []modelfile.Table) {
	for _, table := range tables {
		if len(table.Code) > 0 {
			i.Tables++
			i.Entries += len(table.Code)
		} else {
			i.EmptyTables++
		}
	}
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
	// The coding comes last, so that the first release's CSV columns keep their places.
	coding := report.Table{Name: "coding", Title: "Coding", Columns: []string{"coding"}}
	coding.Add(report.Text(i.Coding))
	return []report.Table{summary, options, sets, coding}
}

// WriteText writes the summary for people.
func (i *Info) WriteText(w io.Writer) error {
	_, err := io.WriteString(w, report.Plain(i.Report()...)+"\n"+i.tableNote()+"\n")
	return err
}

// tableNote squares the count of tables with the numbers that a dump gives them.
func (i *Info) tableNote() string {
	numbered := "The tables are numbered from 0 to " + report.Number(i.Tables+i.EmptyTables-1)
	if i.EmptyTables == 0 {
		return numbered + ", and each has a code."
	}
	return fmt.Sprintf("%s. The %s counted above have a code.\nThe other %s are empty, and use their parent's.",
		numbered, report.Number(i.Tables), report.Number(i.EmptyTables))
}
