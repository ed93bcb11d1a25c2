package report

import (
	"strings"

	"github.com/rivo/uniseg"
)

// Align lays out rows in columns, and escapes each cell. align has an 'l' or an 'r' for each column.
// A nil row is a blank line.
func Align(align string, rows [][]string) string {
	widths := make([]int, len(align))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], uniseg.StringWidth(Escape(cell)))
		}
	}
	var table strings.Builder
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cell = Escape(cell)
			if padding := strings.Repeat(" ", widths[i]-uniseg.StringWidth(cell)); align[i] == 'r' {
				cells[i] = padding + cell
			} else {
				cells[i] = cell + padding
			}
		}
		table.WriteString(strings.TrimRight(strings.Join(cells, "  "), " ") + "\n")
	}
	return table.String()
}
