package evaluate

import (
	"fmt"
	"io"
	"strings"

	"github.com/markv/markv/cmd/markv/internal/corpus"
	"github.com/markv/markv/cmd/markv/internal/report"
)

// seenInText is how many of the modules that were in training the text names. The other formats name them all.
const seenInText = 20

// Report lays out the models, their sizes, the curve, and the modules that were in training.
func (e *Evaluation) Report() []report.Table {
	return []report.Table{e.modelTable(), e.sizeTable(), e.curveTable(), e.seenTable()}
}

// WriteText writes the tables for people. The warnings are left to the caller.
func (e *Evaluation) WriteText(w io.Writer) error {
	seen := e.seenTable().Top(seenInText)
	text := report.Plain(e.modelTable(), e.sizeTable(), e.curveTable(), seen)
	notes := e.notes()
	if seen.Omitted > 0 {
		notes = append(notes, "--csv, --json and --html name every module that was seen in training.")
	}
	if len(notes) > 0 {
		text += "\n" + report.Escape(notes[0]) + "\n" + strings.Join(append(notes[1:], ""), "\n")
	}
	_, err := io.WriteString(w, text)
	return err
}

func (e *Evaluation) notes() (notes []string) {
	if len(e.Models) > 1 || len(e.Curve) > 0 {
		notes = append(notes, "Differences are from "+e.Models[0].Name+".")
	}
	if len(e.Models) > 1 {
		notes = append(notes, "Low and high bound a 95% interval, by a paired bootstrap over the modules.")
	}
	switch {
	case e.Folds > 0:
		notes = append(notes, fmt.Sprintf("The %d folds are split by %s.", e.Folds, e.SplitBy))
	case len(e.Curve) > 0:
		notes = append(notes, "The curve is of a fifth of the modules, held out by "+e.SplitBy+".")
	}
	return notes
}

func (e *Evaluation) modelTable() report.Table {
	t := report.Table{Name: "models", Title: "Models", Columns: []string{"model", "id", "model size", "modules seen in training"}}
	for _, m := range e.Models {
		seen := report.Text("unknown")
		if m.Seen != nil {
			seen = report.Int(*m.Seen)
		}
		t.Add(report.Text(m.Name), report.Text(m.ID), report.Int(m.Size), seen)
	}
	return t
}

func (e *Evaluation) sizeTable() report.Table {
	t := report.Table{Name: "sizes", Title: "Sizes", Columns: []string{"set", "model", "modules", "bytes", "coded bytes", "ratio"}}
	if len(e.Models) > 1 {
		t.Columns = append(t.Columns, "difference", "low", "high")
	}
	add := func(model int, s Score) {
		row := make([]report.Cell, 0, len(t.Columns))
		row = append(row, report.Text(s.Name), report.Text(e.Models[model].Name), report.Int(s.Modules), report.Int(s.Bytes),
			report.Int(s.CodedBytes), report.Share(report.Ratio(s.CodedBytes, s.Bytes)))
		if model > 0 {
			row = append(row, report.Change(s.Difference), report.Change(s.Interval[0]), report.Change(s.Interval[1]))
		}
		t.Add(row[:len(t.Columns)]...)
	}
	sets := len(e.Models[0].Sets)
	for set := 0; set < sets && sets > 1; set++ { // one set is the total
		for i, m := range e.Models {
			add(i, m.Sets[set])
		}
	}
	for i, m := range e.Models {
		add(i, m.Total)
	}
	var none report.Cell
	for _, m := range e.Models[1:] {
		if sets > 1 {
			t.Add(report.Text("mean of sets"), report.Text(m.Name), none, none, none, none, report.Change(m.MeanDifference), none, none)
		}
	}
	return t
}

func (e *Evaluation) curveTable() report.Table {
	t := report.Table{Name: "curve", Title: "Learning curve", Columns: []string{"training modules", "training bytes", "model size", "coded bytes", "difference"}}
	for _, p := range e.Curve {
		t.Add(report.Int(p.TrainingModules), report.Int(p.TrainingBytes), report.Int(p.ModelSize), report.Int(p.CodedBytes), report.Change(p.Difference))
	}
	return t
}

func (e *Evaluation) seenTable() report.Table {
	t := report.Table{Name: "seen", Title: "Modules seen in training", Columns: []string{"set", "module", "seen by"}}
	for _, m := range e.Modules {
		if len(m.SeenBy) > 0 {
			t.Add(report.Text(m.Set), report.Text(m.Path), report.Text(strings.Join(m.SeenBy, ", ")))
		}
	}
	return t
}

// Page adds charts to the tables.
func (e *Evaluation) Page() *report.Page {
	charts := []report.Chart{
		e.sizeChart("Coded bytes, over all sets", func(m Result) Score { return m.Total }),
		e.ratioChart(e.Modules),
	}
	if len(e.Curve) > 0 {
		charts = append(charts, e.curveChart())
	}
	if len(e.Models[0].Sets) > 1 { // one set is the total
		charts = append(charts, e.setCharts()...)
	}
	return &report.Page{Title: "markv eval", Notes: e.notes(), Warnings: e.Warnings, Tables: e.Report(), Charts: charts}
}

// setCharts compares the models on each set. One model has nothing to be compared with, so it shows the set's modules.
func (e *Evaluation) setCharts() (charts []report.Chart) {
	rest := e.Modules
	for i, set := range e.Models[0].Sets {
		name := report.Escape(set.Name)
		if len(e.Models) > 1 {
			charts = append(charts, e.sizeChart("Coded bytes of "+name, func(m Result) Score { return m.Sets[i] }))
			continue
		}
		chart := e.ratioChart(rest[:set.Modules])
		chart.Title = "Modules of " + name
		charts = append(charts, chart)
		rest = rest[set.Modules:]
	}
	return charts
}

// sizeChart has a bar for one score of each model.
func (e *Evaluation) sizeChart(title string, scoreOf func(Result) Score) report.Chart {
	var names []string
	var bars []report.Bar
	for i, m := range e.Models {
		score := scoreOf(m)
		note := report.Number(score.CodedBytes)
		if i > 0 {
			note += " (" + report.Change(score.Difference).Shown + ")"
		}
		names = append(names, m.Name)
		bars = append(bars, report.Bar{Name: m.Name, Values: report.Only(i, score.CodedBytes), Note: note})
	}
	return report.NamedBars(title, "bytes", names, bars)
}

func (e *Evaluation) ratioChart(modules []ModuleScore) report.Chart {
	series := make([]report.Series, len(e.Models))
	for i := range series {
		series[i].Name = e.Models[i].Name
		for _, m := range modules {
			series[i].Points = append(series[i].Points, corpus.RatioPoint(m.Set, m.Path, m.Bytes, m.CodedBytes[i]))
		}
	}
	return corpus.RatioPlot(series)
}

func (e *Evaluation) curveChart() report.Chart {
	baseline, trained := report.Series{Name: e.Models[0].Name}, report.Series{Name: "trained"}
	for _, p := range e.Curve {
		x, tip := float64(p.TrainingModules), fmt.Sprintf("%s: %s bytes", report.Count(p.TrainingModules, "module"), report.Number(p.CodedBytes))
		baseline.Points = append(baseline.Points, report.Point{X: x, Y: float64(p.BaselineBytes), Tip: report.Number(p.BaselineBytes) + " bytes"})
		trained.Points = append(trained.Points, report.Point{X: x, Y: float64(p.CodedBytes), Tip: tip})
	}
	return report.Plot{Title: "Learning curve", X: "modules trained on", Y: "coded bytes of held-out modules", Joined: true, Series: []report.Series{baseline, trained}}.Chart()
}
