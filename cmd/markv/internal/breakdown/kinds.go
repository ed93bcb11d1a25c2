package breakdown

import (
	"fmt"

	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/markv/trace"
)

// The parts of a pack that belong to no entry, and so are in no trace. Its header counts as trace.Header.
const (
	indexKind trace.Kind = "index" // the directory and the blocks, and an overlay's marks
	modelKind trace.Kind = "model" // one that the pack holds
	// unusedKind is data that no entry names, less any that two share. markv writes neither.
	unusedKind trace.Kind = "unused"
)

// kinds is the order in which reports give the kinds.
var kinds = [...]trace.Kind{
	trace.Shapes, trace.IDs, trace.Literals, trace.Strings, trace.Numbering, trace.Copies, trace.Header, trace.Stored,
	trace.Zstd, trace.Attributes, indexKind, modelKind, unusedKind,
}

// kindTable gives the bits of each kind that has any.
func kindTable(bits map[trace.Kind]int64, total int64) report.Table {
	t := report.Table{Name: "kinds", Title: "Bits by kind", Columns: []string{"kind", "bits", "share"}}
	for _, kind := range kinds {
		if bits[kind] != 0 {
			t.Add(report.Text(string(kind)), report.Int(bits[kind]), report.Share(report.Ratio(bits[kind], total)))
		}
	}
	return t
}

func kindNames() []string {
	names := make([]string, len(kinds))
	for i, kind := range kinds {
		names[i] = string(kind)
	}
	return names
}

func kindChart(bits map[trace.Kind]int64, total int64) report.Chart {
	var bars []report.Bar
	for i, kind := range kinds {
		if bits[kind] > 0 {
			note := fmt.Sprintf("%s (%s)", report.Number(bits[kind]), report.Percent(bits[kind], total))
			bars = append(bars, report.Bar{Name: string(kind), Values: report.Only(i, bits[kind]), Note: note})
		}
	}
	return report.NamedBars("Bits by kind", "bits", kindNames(), bars)
}
