package pack

import (
	"io/fs"
	"iter"

	"github.com/markv/markv/markv/internal/stack"
)

// Find returns the entry with a name. An error is an *fs.PathError.
func (r *Reader) Find(name string) (Entry, error) {
	e, err := r.stack.Find(name)
	if err != nil {
		return Entry{}, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	return entryOf(r.stack, e), nil
}

// Entries yields the entries in order of name. For each damaged part of the index it yields an error, and goes on.
func (r *Reader) Entries() iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		for e, err := range r.stack.Entries() {
			if !yield(entryOf(r.stack, e), err) {
				return
			}
		}
	}
}

// Walk reads every entry and calls visit with its bytes, which are good until visit returns. It takes each base
// just before the entries that need it, and holds it until the last of them. So each entry is decoded once,
// and no more than one chain is in memory, whatever the size of the cache.
//
// For an entry that cannot be read, visit gets the error; for a damaged part of the index, the error and the zero
// Entry. Walk goes on unless visit returns an error, which it then returns.
func (r *Reader) Walk(visit func(e Entry, data []byte, err error) error) error {
	var entries []Entry
	var rows []*stack.Row
	for e, err := range r.Entries() {
		if err == nil {
			entries = append(entries, e)
			rows = append(rows, e.row)
		} else if err := visit(e, nil, err); err != nil {
			return err
		}
	}
	return r.stack.Walk(rows, func(i int, data []byte, err error) error {
		if err != nil {
			err = entries[i].fault(err)
		}
		return visit(entries[i], data, err)
	})
}
