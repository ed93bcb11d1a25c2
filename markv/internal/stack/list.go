// Listing a stack in order of name ("Names in a stack"). Each pack is in that order already, so this is a merge in
// which the highest pack wins a tie. Damage needs care: where a block of an overlay is lost, the packs below may have
// old entries that it replaced, and those must not show through.

package stack

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/packfile"
)

// Entries yields the entries in order of name. For each damaged part of an index it yields an error, and goes on.
func (s *Stack) Entries() iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		var order packfile.Order
		for e, err := range s.From("") {
			if err == nil {
				if err = order.Add(e.Name); err != nil {
					e, err = Entry{}, s.clash(err)
				}
			}
			if !yield(e, err) {
				return
			}
		}
	}
}

// clash words a name that cannot follow the one before it. Two sound additions can give that, if one has "a" and the
// other "a/b".
func (s *Stack) clash(cause error) error {
	if len(s.Layers) > 1 {
		return fmt.Errorf("the packs do not go together, or one is %w: %w", format.ErrCorrupt, cause)
	}
	return fmt.Errorf("pack is %w: %w", format.ErrCorrupt, cause)
}

// From is like Entries, but starts at the first name that is not before one. It does not check the order of names.
func (s *Stack) From(name string) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		cursors := make([]cursor, len(s.Layers))
		for i, l := range s.Layers {
			cursors[i].layer = l
			if name == "" {
				continue
			}
			var err error
			if cursors[i].next, err = s.seek(l, name); err != nil {
				yield(Entry{}, err)
				return
			}
		}
		for {
			e, err := s.step(cursors)
			if e.Row == nil && err == nil {
				return
			}
			if (err != nil || e.Form != format.Removal) && !yield(e, err) {
				return
			}
		}
	}
}

// A cursor is a place in one pack.
type cursor struct {
	layer *Layer
	head  Entry // read, but not yet taken
	next  int   // the number after it
	blind bool  // some names before the head are lost
}

// fill reads the cursor's head, unless it has one or is at the end. After an error it has moved on.
func (s *Stack) fill(c *cursor) (err error) {
	if c.head.Row != nil || c.next >= c.layer.Entries {
		return nil
	}
	c.head, err = s.Entry(c.layer, c.next)
	if err != nil && !errors.Is(err, packfile.ErrName) {
		c.next |= c.layer.BlockEntries - 1 // the rest of the block is lost too
		c.blind = true
	}
	c.next++
	return err
}

// step takes the least name that any cursor has. It returns the zero Entry at the end.
func (s *Stack) step(cursors []cursor) (least Entry, err error) {
	for i := range slices.Backward(cursors) {
		c := &cursors[i]
		if err := s.fill(c); err != nil {
			return Entry{}, err
		}
		if c.head.Row != nil && (least.Row == nil || c.head.Name < least.Name) {
			least = c.head
		}
	}
	if least.Row == nil {
		return least, nil
	}
	for i := range cursors {
		c := &cursors[i]
		if c.head.Row != nil && c.head.Name == least.Name {
			*c = cursor{layer: c.layer, next: c.next}
		} else if c.blind && i > least.Layer.Place {
			err = fmt.Errorf("an overlay is %w where it may have replaced %q", format.ErrCorrupt, least.Name)
		}
	}
	if err != nil {
		return Entry{}, err
	}
	return least, nil
}
