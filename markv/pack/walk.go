package pack

import "slices"

// Walk reads every entry and calls visit with its bytes, which are good until visit returns. It takes each base
// just before the entries that need it, so it is fast however large the pack is.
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
	var buffer []byte
	for _, i := range treeOrder(entries) {
		var err error
		buffer, err = entries[i].Append(buffer[:0])
		if err := visit(entries[i], buffer, err); err != nil {
			return err
		}
	}
	return nil
}

// treeOrder returns the indexes of entries, depth first. Those in a cycle or with a lost base come last.
func treeOrder(entries []Entry) []int {
	dependants := map[int][]int{}
	var roots []int
	for i, e := range slices.Backward(entries) {
		if e.row.Method.HasEntryLink() {
			dependants[e.row.Link] = append(dependants[e.row.Link], i)
		} else {
			roots = append(roots, i)
		}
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
