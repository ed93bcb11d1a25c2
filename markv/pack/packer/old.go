// Reading packs that exist already: a previous build, the stack below an overlay, or those to be merged. Each entry is
// decoded and hashed, since only its content can tell whether an input has changed.

package packer

import (
	"crypto/sha256"
	"fmt"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/markv/internal/stack"
)

// A hash stands for the bytes of an entry.
type hash = [sha256.Size]byte

// An oldBody is the body of an entry of an existing pack.
type oldBody struct {
	stack.Entry
	stack *stack.Stack
	hash  hash
	body  format.Body
	base  *oldBody // the entry that it is coded against
	depth int
}

func (o *oldBody) read() ([]byte, error) { return o.stack.Append(nil, o.Row) }

// An oldEntry is what a name stands for in an existing stack.
type oldEntry struct {
	stack.Entry
	attributes []byte
	holder     *oldBody // its own, or the one that it is a duplicate of
}

// An oldStack is all that an existing stack holds.
type oldStack struct {
	*stack.Stack
	bodies  []*oldBody // each after its base. They include those of entries that an overlay hides
	entries []oldEntry // in order of name
}

// readOld reads a whole stack, whose lowest pack has a number. It calls each, if given, with the bytes of every body.
func readOld(s *stack.Stack, first int, each func(*oldBody, []byte)) (*oldStack, error) {
	r := oldReader{oldStack: oldStack{Stack: s}, first: first, byNumber: map[int]*oldBody{}}
	if err := r.readBodies(each); err != nil {
		return nil, err
	}
	return &r.oldStack, r.readEntries()
}

type oldReader struct {
	oldStack
	first    int
	byNumber map[int]*oldBody
}

func (r *oldReader) fault(e stack.Entry, err error) error {
	return &PackError{[]int{r.first + e.Layer.Place}, fmt.Errorf("%s: %w", e.Name, err)}
}

// holders returns every entry that has a body.
func (r *oldReader) holders() (entries []stack.Entry, rows []*stack.Row, err error) {
	for _, l := range r.Layers {
		for number := range l.Entries {
			e, err := r.Entry(l, number)
			if err != nil {
				return nil, nil, &PackError{[]int{r.first + l.Place}, err}
			}
			if e.Coding != format.Duplicate || !e.IsKnown() {
				entries = append(entries, e)
				rows = append(rows, e.Row)
			}
		}
	}
	return entries, rows, nil
}

func (r *oldReader) readBodies(each func(*oldBody, []byte)) error {
	entries, rows, err := r.holders()
	if err != nil {
		return err
	}
	return r.Walk(rows, func(i int, data []byte, err error) error {
		o := &oldBody{Entry: entries[i], stack: r.Stack, hash: sha256.Sum256(data)}
		if err == nil {
			o.body, err = r.Body(nil, o.Row)
		}
		if err != nil {
			return r.fault(o.Entry, err)
		}
		if o.body.Coding == format.Stored { // format 1 lets a stored module name a base, for nothing
			o.body.Base = format.NoBase
		}
		if o.body.Base.IsEntry() {
			o.base = r.byNumber[o.Link]
			o.depth = o.base.depth + 1
		}
		r.byNumber[o.Number] = o
		r.bodies = append(r.bodies, o)
		if each != nil {
			each(o, data)
		}
		return nil
	})
}

func (r *oldReader) readEntries() error {
	for e, err := range r.Entries() {
		if err != nil {
			return &PackError{[]int{r.first + r.Top().Place}, err}
		}
		holder, err := r.Holder(e.Row)
		if err != nil {
			return r.fault(e, err)
		}
		attributes, err := r.Attributes(e.Row)
		if err != nil {
			return r.fault(e, err)
		}
		r.entries = append(r.entries, oldEntry{e, attributes, r.byNumber[holder.Number]})
	}
	return nil
}
