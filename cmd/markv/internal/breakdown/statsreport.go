package breakdown

import (
	"cmp"
	"fmt"
	"io"
	"math/bits"
	"slices"
	"strings"

	"github.com/markv/markv/cmd/markv/internal/corpus"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/markv/trace"
)

func (s *Stats) summary() string {
	return fmt.Sprintf("%s, %s bytes, coded in %s (%s) with model %s", report.Count(s.Total.Modules, "module"),
		report.Number(s.Total.Bytes), report.Number(s.Total.CodedBytes), report.Percent(s.Total.CodedBytes, s.Total.Bytes), s.Model)
}

// Report lays out every table in full, then each module, and then the kinds of each set.
func (s *Stats) Report() []report.Table {
	modules := report.Table{Name: "modules", Columns: []string{"set", "name", "bytes", "coded bytes", "ratio"}}
	for _, m := range s.Modules {
		modules.Add(report.Text(m.Set), report.Text(m.Path), report.Int(m.Bytes), report.Int(m.CodedBytes), report.Share(report.Ratio(m.CodedBytes, m.Bytes)))
	}
	// A row for each kind keeps the columns of the CSV the same, whatever kinds there are.
	setKinds := report.Table{Name: "set_kinds", Columns: []string{"set", "kind", "bits", "share"}}
	for _, set := range s.Sets {
		for _, row := range kindTable(set.Kinds, set.TotalBits).Rows {
			setKinds.Add(append([]report.Cell{report.Text(set.Name)}, row...)...)
		}
	}
	tables := slices.DeleteFunc(s.tables(0), func(t report.Table) bool { return t.Name == setKinds.Name })
	return append(tables, modules, setKinds)
}

// WriteText writes the tables for people.
func (s *Stats) WriteText(w io.Writer) error {
	_, err := fmt.Fprintf(w, "%s\n\n%s", s.summary(), report.Plain(s.tables(s.Top)...))
	return err
}

func (s *Stats) tables(top int) []report.Table {
	sets := make([]corpus.Sizes, len(s.Sets))
	for i, set := range s.Sets {
		sets[i] = set.Sizes
	}
	tables := []report.Table{
		sizeTable("sets", "By set", sets), sizeTable("methods", "Entries of packs, by method", s.Methods),
		sizeTable("producers", "By producer", s.Producers).Top(top),
		sizeTable("versions", "By version", s.Versions).Top(top), sizeTable("stages", "By stage", s.Stages).Top(top),
		kindTable(s.Kinds, s.TotalBits), s.setKindTable(), s.opcodeTable().Top(top), s.transitionTable().Top(top),
		s.escapeTable(),
	}
	if len(s.Ranks) > 0 { // the quick coding has none
		tables = append(tables, s.rankTable())
	}
	return append(tables, s.fitTable().Top(top))
}

func sizeTable(name, title string, groups []corpus.Sizes) report.Table {
	t := report.Table{Name: name, Title: title, Columns: []string{"name", "modules", "bytes", "coded bytes", "ratio"}}
	for _, g := range groups {
		t.Add(report.Text(g.Name), report.Int(g.Modules), report.Int(g.Bytes), report.Int(g.CodedBytes), report.Share(report.Ratio(g.CodedBytes, g.Bytes)))
	}
	return t
}

// setKindTable has a column for each kind that any set has.
func (s *Stats) setKindTable() report.Table {
	present := slices.DeleteFunc(slices.Clone(kinds[:]), func(kind trace.Kind) bool { return s.Kinds[kind] == 0 })
	t := report.Table{Name: "set_kinds", Title: "Bits by kind, for each set", Columns: []string{"name", "bits"}}
	for _, kind := range present {
		t.Columns = append(t.Columns, string(kind))
	}
	for _, set := range s.Sets {
		row := []report.Cell{report.Text(set.Name), report.Int(set.TotalBits)}
		for _, kind := range present {
			row = append(row, report.Int(set.Kinds[kind]))
		}
		t.Add(row...)
	}
	return t
}

func (s *Stats) opcodeTable() report.Table {
	t := report.Table{Name: "opcodes", Title: "Bits by opcode", Columns: []string{"name", "count", "bits", "share", "bits each"}}
	for _, o := range s.Opcodes {
		t.Add(report.Text(o.Name), report.Int(o.Count), report.Int(o.Bits), report.Share(report.Ratio(o.Bits, s.TotalBits)), report.Float(report.Ratio(o.Bits, o.Count)))
	}
	return t
}

func (s *Stats) opcodeCounts() map[string]int64 {
	counts := map[string]int64{}
	for _, o := range s.Opcodes {
		counts[o.Name] = o.Count
	}
	return counts
}

func (s *Stats) transitionTable() report.Table {
	t := report.Table{Name: "transitions", Title: "Commonest transitions, as a share of the first opcode", Columns: []string{"name", "next", "count", "share"}}
	counts := s.opcodeCounts()
	for _, tr := range s.Transitions {
		t.Add(report.Text(tr.From), report.Text(tr.To), report.Int(tr.Count), report.Share(report.Ratio(tr.Count, counts[tr.From])))
	}
	return t
}

func (s *Stats) escapeTable() report.Table {
	t := report.Table{Name: "escapes", Title: "Escapes", Columns: []string{"kind", "symbols", "escaped", "escape rate"}}
	for _, e := range s.Escapes {
		t.Add(report.Text(string(e.Kind)), report.Int(e.Symbols), report.Int(e.Escaped), report.Share(e.Rate))
	}
	return t
}

func (s *Stats) rankTable() report.Table {
	buckets := []string{"rank 0", "1", "2..3", "4..7", "8..15", "16..31", "32 up"}
	t := report.Table{Name: "ranks", Title: "Move-to-front ranks", Columns: append([]string{"name", "count"}, buckets...)}
	for _, r := range s.Ranks {
		counts, total := make([]int64, len(buckets)), corpus.Sum(r.Counts)
		for rank, n := range r.Counts {
			counts[min(bits.Len(uint(rank)), len(buckets)-1)] += n
		}
		row := []report.Cell{report.Text(r.List), report.Int(total)}
		for _, n := range counts {
			row = append(row, report.Share(report.Ratio(n, total)))
		}
		t.Add(row...)
	}
	return t
}

func (s *Stats) fitTable() report.Table {
	t := report.Table{
		Name: "tables", Title: "Tables, from the worst fitted: bits for each symbol, against this corpus's entropy",
		Columns: []string{"table", "name", "symbols", "escape rate", "bits each", "entropy", "excess bits"},
	}
	for _, f := range s.Tables {
		t.Add(report.Int(f.Table), report.Text(f.Name), report.Int(f.Symbols), report.Share(report.Ratio(f.Escaped, f.Symbols)),
			report.Float(report.Ratio(f.Bits, f.Symbols)), report.Float(f.Entropy), report.Int(int64(f.Excess+0.5)))
	}
	if strings.Contains(s.Model, modelSeparator) { // each numbers its own tables
		t.Columns = append(t.Columns, "model")
		for i, f := range s.Tables {
			t.Rows[i] = append(t.Rows[i], report.Text(f.Model))
		}
	}
	return t
}

// chartedOpcodes is how many opcodes a chart has room for.
const chartedOpcodes = 24

// Page adds charts to the tables.
func (s *Stats) Page() *report.Page {
	charts := []report.Chart{kindChart(s.Kinds, s.TotalBits)}
	if len(s.Sets) > 1 {
		charts = append(charts, s.setChart())
	}
	if len(s.Opcodes) > 0 { // a pack may have no module
		charts = append(charts, s.opcodeChart(), s.transitionChart(), s.ratioChart())
	}
	return &report.Page{Title: "markv stats", Notes: []string{s.summary() + "."}, Tables: s.tables(s.Top), Charts: charts}
}

func (s *Stats) setChart() report.Chart {
	var bars []report.Bar
	for _, set := range s.Sets {
		bar := report.Bar{Name: set.Name, Note: report.Number(set.TotalBits)}
		for _, kind := range kinds {
			bar.Values = append(bar.Values, max(set.Kinds[kind], 0))
		}
		bars = append(bars, bar)
	}
	return report.Bars("Bits by kind, for each set", "bits", kindNames(), bars)
}

func (s *Stats) opcodeChart() report.Chart {
	var bars []report.Bar
	for _, o := range s.Opcodes[:min(len(s.Opcodes), chartedOpcodes)] {
		bar := report.Bar{Name: o.Name, Note: report.Percent(o.Bits, s.TotalBits)}
		for _, kind := range kinds {
			bar.Values = append(bar.Values, o.Kinds[kind])
		}
		bars = append(bars, bar)
	}
	return report.Bars("Bits by opcode", "bits", kindNames(), bars)
}

func (s *Stats) transitionChart() report.Chart {
	commonest := slices.SortedStableFunc(slices.Values(s.Opcodes), func(a, b *Opcode) int { return cmp.Compare(b.Count, a.Count) })
	commonest = commonest[:min(len(commonest), chartedOpcodes)]
	var names []string
	var shares [][]float64
	for _, o := range commonest {
		names, shares = append(names, o.Name), append(shares, make([]float64, len(commonest)))
	}
	for _, tr := range s.Transitions {
		if row, column := slices.Index(names, tr.From), slices.Index(names, tr.To); row >= 0 && column >= 0 {
			shares[row][column] = report.Ratio(tr.Count, commonest[row].Count)
		}
	}
	return report.HeatMap("Opcode transitions: how often each column follows each row", names, shares)
}

func (s *Stats) ratioChart() report.Chart {
	var series []report.Series
	for _, m := range s.Modules {
		if m.Bytes == 0 || m.CodedBytes == 0 { // an empty file or a duplicate, in a pack
			continue
		}
		if len(series) == 0 || series[len(series)-1].Name != m.Set {
			series = append(series, report.Series{Name: m.Set})
		}
		points := &series[len(series)-1].Points
		*points = append(*points, corpus.RatioPoint(m.Set, m.Path, m.Bytes, m.CodedBytes))
	}
	return corpus.RatioPlot(report.Grouped(series))
}
