package report_test

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/markv/markv/cmd/markv/internal/report"
)

func TestPlain(t *testing.T) {
	t.Parallel()
	table := report.Table{Title: "Sizes", Columns: []string{"name", "bytes"}}
	table.Add(report.Text("a\x1b[2J"), report.Int(1234567))
	table.Add(report.Text("b"), report.Change(-0.25))
	table.Add(report.Text("c"), report.Cell{})
	want := `Sizes
name          bytes
a\x1b[2J  1,234,567
b            -25.0%
and 1 more
`
	if diff := cmp.Diff(want, report.Plain(report.Table{Title: "Empty"}, table.Top(2))); diff != "" {
		t.Error(diff)
	}
}

func TestCSVIsRectangularAndRunsNoFormula(t *testing.T) {
	t.Parallel()
	names := report.Table{Name: "names", Columns: []string{"name"}}
	for _, name := range []string{"=1+1", "+1", "-1", "@SUM(A1)", "  =1", "\t=1", "\r=1", `a,"b"`} {
		names.Add(report.Text(name))
	}
	sizes := report.Table{Name: "sizes", Columns: []string{"coded bytes", "name"}}
	sizes.Add(report.Int(-1234), report.Text("x"))
	var out bytes.Buffer
	if err := report.WriteCSV(&out, names, sizes); err != nil {
		t.Fatal(err)
	}
	got, err := csv.NewReader(&out).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	want := [][]string{{"section", "name", "coded_bytes"}}
	for _, name := range []string{"'=1+1", "'+1", "'-1", "'@SUM(A1)", "'  =1", `\t=1`, `\r=1`, `a,"b"`} {
		want = append(want, []string{"names", name, ""})
	}
	if diff := cmp.Diff(append(want, []string{"sizes", "x", "-1234"}), got); diff != "" {
		t.Error(diff)
	}
}

func TestPageKeepsTextAsText(t *testing.T) {
	t.Parallel()
	const hostile = "\"></title></svg><b id=x>\x1b\u202e\xff"
	table := report.Table{Columns: []string{"name"}}
	table.Add(report.Text(hostile))
	page := report.Page{
		Title: hostile, Notes: []string{hostile}, Warnings: []string{hostile}, Tables: []report.Table{table},
		Listing: slices.Values([]report.Line{{Text: hostile, Details: slices.Values([]string{hostile})}}),
		Charts: []report.Chart{
			report.Bars("bars", "bits", []string{hostile}, []report.Bar{{Name: hostile, Values: []int64{1}, Note: hostile}}),
			report.HeatMap("heat", []string{hostile}, [][]float64{{1}}),
			report.Plot{Series: []report.Series{{Name: hostile, Points: []report.Point{{X: 4, Y: 0, Tip: hostile}}}}}.Chart(),
			report.Plot{}.Chart(),
		},
	}
	var out strings.Builder
	if err := page.WriteHTML(&out); err != nil {
		t.Fatal(err)
	}
	for _, bad := range []string{"<b id", "\x1b", "\u202e", "\xff", "NaN", "ZgotmplZ"} {
		if strings.Contains(out.String(), bad) {
			t.Errorf("the page holds %q", bad)
		}
	}
	if !strings.Contains(out.String(), `&lt;b id=x&gt;\x1b\u202e\xff`) {
		t.Error("the page has lost the text")
	}
}

func TestGroupedKeepsEveryPoint(t *testing.T) {
	t.Parallel()
	var series []report.Series
	for n := range 20 {
		series = append(series, report.Series{Points: make([]report.Point, n)})
	}
	grouped, points := report.Grouped(series), 0
	for _, s := range grouped {
		points += len(s.Points)
	}
	if len(grouped) > 8 || len(grouped[0].Points) != 19 || points != 190 {
		t.Errorf("%d series hold %d points, the first %d", len(grouped), points, len(grouped[0].Points))
	}
}
