// Reading many entries so that each is decoded once. They are taken tree by tree, each base just before the entries
// that need it, and a base is held until the last of them. So no more than one chain is in memory.

package stack

import (
	"cmp"
	"maps"
	"slices"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/packfile"
)

// Walk reads the entries with those rows, and calls visit with the index of each and its bytes or its error.
// The bytes are good until visit returns. Walk goes on unless visit returns an error, which it then returns.
func (s *Stack) Walk(rows []*Row, visit func(i int, data []byte, err error) error) error {
	all := s.withHidden(rows)
	w := walker{stack: s, last: noEntry}
	w.decoding = decoding{held: map[int]*base{}, needs: map[int]int{}, lost: map[int]error{}}
	for _, row := range all {
		if isOnEntry(row) {
			w.needs[row.Link]++
		}
	}
	for _, i := range treeOrder(all) {
		data, err := w.read(all[i])
		if i >= len(rows) {
			continue // an error here comes again, for each entry that needs this one
		}
		if err := visit(i, data, err); err != nil {
			return err
		}
	}
	return nil
}

// withHidden adds to rows those that they need, such as an entry that an overlay has replaced and is coded against.
func (s *Stack) withHidden(rows []*Row) []*Row {
	if len(s.Layers) == 1 {
		return rows
	}
	all := slices.Clone(rows)
	listed := make(map[int]bool, len(rows))
	for _, row := range rows {
		listed[row.Number] = true
	}
	for i := 0; i < len(all); i++ {
		if !all[i].Base.IsEntry() || listed[all[i].Link] {
			continue
		}
		if hidden, err := s.Linked(all[i]); err == nil && hidden.Form != format.Removal {
			listed[hidden.Number] = true
			all = append(all, hidden)
		}
	}
	return all
}

func isOnEntry(row *Row) bool {
	return row.IsKnown() && row.Coding != format.Duplicate && row.Base.IsEntry()
}

func isDuplicate(row *Row) bool { return row.IsKnown() && row.Coding == format.Duplicate }

// noEntry is the number of no entry.
const noEntry = -1

// A walker is the memory of one Walk.
type walker struct {
	decoding
	stack *Stack
	data  []byte
	last  int // the entry whose bytes data holds, for its duplicates
}

func (w *walker) read(row *Row) ([]byte, error) {
	if isDuplicate(row) && row.Link == w.last {
		if _, err := w.stack.Holder(row); err == nil {
			return w.data, nil
		}
	}
	data, err := w.stack.appendWith(w.data[:0], &w.decoding, row)
	if isOnEntry(row) {
		w.needs[row.Link]--
	}
	maps.DeleteFunc(w.held, func(number int, _ *base) bool { return w.needs[number] == 0 })
	w.last = noEntry
	if err != nil {
		return w.data[:0], err
	}
	w.data = data
	if !isDuplicate(row) {
		w.last = row.Number
	}
	return data, nil
}

// treeOrder returns the indexes of rows, depth first, with duplicates straight after their originals.
// Those in a cycle or with a lost base come last.
//
// Entries with dictionaries can be large, so of those that share one, the one with the most below it comes last. The
// dictionary is then let go before that tree is entered. Any other tree has at most half of the entries, so the
// dictionaries held at once are no more than the logarithm of the number of entries, however deep the chains are.
func treeOrder(rows []*Row) []int {
	dependants := map[int][]int{}
	var roots []int
	for i, row := range slices.Backward(rows) {
		if row.Base.IsEntry() {
			dependants[row.Link] = append(dependants[row.Link], i)
		} else {
			roots = append(roots, i)
		}
	}
	below := dictionaryUsers(rows)
	for _, list := range dependants { // the last is taken first, and a duplicate's coding is the highest
		slices.SortStableFunc(list, func(i, j int) int {
			a, b := rows[i], rows[j]
			return cmp.Or(cmp.Compare(a.Coding, b.Coding), cmp.Compare(below[b.Number], below[a.Number]))
		})
	}
	order := make([]int, 0, len(rows))
	taken := make([]bool, len(rows))
	for pending := roots; len(pending) > 0; {
		i := pending[len(pending)-1]
		order = append(order, i)
		taken[i] = true
		pending = append(pending[:len(pending)-1], dependants[rows[i].Number]...)
	}
	for i := range rows {
		if !taken[i] {
			order = append(order, i)
		}
	}
	return order
}

// dictionaryUsers returns, by an entry's number, how many rows have it in their chain of dictionaries.
func dictionaryUsers(rows []*Row) map[int]int {
	dictionaryOf := map[int]int{}
	for _, row := range rows {
		if row.Coding == format.Zstd && row.Base.IsEntry() {
			dictionaryOf[row.Number] = row.Link
		}
	}
	users := map[int]int{}
	for _, number := range dictionaryOf {
		for range packfile.MaxDepth { // which ends a cycle too
			users[number]++
			var hasOne bool
			if number, hasOne = dictionaryOf[number]; !hasOne {
				break
			}
		}
	}
	return users
}
