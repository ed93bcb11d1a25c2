package stack

import (
	"testing"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/packfile"
	"github.com/markv/markv/internal/testkit/assert"
)

// The rows are a chain of the greatest depth, and then one more entry on each of its links.
func TestAWalkHoldsFewDictionaries(t *testing.T) {
	rows := []*Row{{Row: packfile.Row{Form: format.Form{Coding: format.Zstd}}}}
	needs := map[int]int{}
	for range 2 {
		for link := range packfile.MaxDepth {
			form := format.Form{Coding: format.Zstd, Base: format.EntryBase}
			rows = append(rows, &Row{Row: packfile.Row{Form: form, Link: link}, Number: len(rows)})
			needs[link]++
		}
	}
	var held, most int
	for _, i := range treeOrder(rows) {
		if needs[i] > 0 {
			held++
		}
		most = max(most, held)
		if row := rows[i]; row.Base.IsEntry() {
			if needs[row.Link]--; needs[row.Link] == 0 {
				held--
			}
		}
	}
	assert.Equal(t, most, 2)
}
