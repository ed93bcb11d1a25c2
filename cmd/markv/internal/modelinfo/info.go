// Package modelinfo describes a model: what is in its tables, and the record of how it was trained.
package modelinfo

import (
	"io"
	"slices"

	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/internal/coding"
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
	c := (*coding.Handle)(m).Model()
	info := &Info{
		ID: report.ModelID(m.ID()), Size: len(c.File), Opcodes: len(c.Markov.Ops), Shapes: len(c.Markov.Shapes), Descriptors: len(c.Markov.Descriptors),
		Literals: len(c.Markov.Common), Words: len(c.Markov.Vocabulary), Bases: len(c.Markov.Bases),
	}
	for _, table := range c.Markov.Tables {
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
