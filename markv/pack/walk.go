package pack

import (
	"cmp"
	"maps"
	"slices"

	"github.com/markv/markv/internal/format"
)

// Walk reads every entry and calls visit with its bytes, which are good until visit returns. It takes each base
// just before the entries that need it, and holds it until the last of them. So each entry is decoded once,
// and no more than one chain is in memory, whatever the size of the cache.
//
// For an entry that cannot be read, visit gets the error; for a damaged part of the index, the error and the zero
// Entry. Walk goes on unless visit returns an error, which it then returns.
func (r *Reader) Walk(visit func(e Entry, data []byte, err error) error) error {
	var entries []Entry
	for e, err := range r.Entries() {
		if err == nil {
			entries = append(entries, e)
		} else if err := visit(e, nil, err); err != nil {
			return err
		}
	}
	w := walker{decoding: decoding{held: map[int]*base{}}, last: noEntry, needs: map[int]int{}}
	for _, e := range entries {
		if e.Method == MethodOnEntry {
			w.needs[e.row.Link]++
		}
	}
	for _, i := range treeOrder(entries) {
		data, err := w.read(entries[i])
		if err := visit(entries[i], data, err); err != nil {
			return err
		}
	}
	return nil
}

// noEntry is the number of no entry.
const noEntry = -1

// A walker is the memory of one Walk.
type walker struct {
	decoding
	needs map[int]int // by entry: how many that have it as their base are still to come
	data  []byte
	last  int // the entry whose bytes data holds, for its duplicates
}

func (w *walker) read(e Entry) ([]byte, error) {
	if e.Method == MethodDuplicate && e.row.Link == w.last && e.Size == len(w.data) {
		return w.data, nil
	}
	data, err := e.reader.appendWith(w.data[:0], &w.decoding, e.number, e.row)
	if e.Method == MethodOnEntry {
		w.needs[e.row.Link]--
	}
	maps.DeleteFunc(w.held, func(number int, _ *base) bool { return w.needs[number] == 0 })
	w.last = noEntry
	if err != nil {
		return w.data[:0], e.fault(err)
	}
	w.data = data
	if e.Method != MethodDuplicate {
		w.last = e.number
	}
	return data, nil
}

// treeOrder returns the indexes of entries, depth first, with duplicates straight after their originals.
// Those in a cycle or with a lost base come last.
func treeOrder(entries []Entry) []int {
	dependants := map[int][]int{}
	var roots []int
	for i, e := range slices.Backward(entries) {
		if e.row.Base == format.EntryBase {
			dependants[e.row.Link] = append(dependants[e.row.Link], i)
		} else {
			roots = append(roots, i)
		}
	}
	for _, list := range dependants { // the last is taken first
		slices.SortStableFunc(list, func(i, j int) int { return cmp.Compare(entries[i].Method, entries[j].Method) })
	}
	order := make([]int, 0, len(entries))
	taken := make([]bool, len(entries))
	for stack := roots; len(stack) > 0; {
		i := stack[len(stack)-1]
		order = append(order, i)
		taken[i] = true
		stack = append(stack[:len(stack)-1], dependants[entries[i].number]...)
	}
	for i := range entries {
		if !taken[i] {
			order = append(order, i)
		}
	}
	return order
}
