// The bases of entries: decoding a chain, and keeping what may be needed again ("Reading an entry").

package stack

import (
	"fmt"

	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format"
)

// A base is a decoded entry that others are coded against.
type base struct {
	*coding.Base        // nil for a dictionary, which is only its bytes
	bytes        []byte // if it was decoded for the sake of another, and so may yet be read itself
	depth        int    // the entries that it needs in turn
}

// baseOf returns the base of an entry. The limit on its reach is what refuses a cycle.
func (s *Stack) baseOf(d *decoding, row *Row, reach int) (*base, error) {
	baseRow, err := s.Linked(row)
	switch {
	case err != nil:
		return nil, err
	case !baseRow.mayBeBaseOf(row):
		return nil, fmt.Errorf("entry is %w: the one that it names is no base", format.ErrCorrupt)
	case reach < 0:
		return nil, errTooDeep
	}
	b, err := s.base(d, baseRow, reach)
	if _, named := err.(*baseError); err != nil && !named { //nolint:errorlint // only this function makes one
		e, _ := s.Named(baseRow)
		return nil, &baseError{e.Name, err}
	}
	return b, err
}

// base returns an entry that is a base, from the cache if it can.
func (s *Stack) base(d *decoding, row *Row, reach int) (*base, error) {
	if !row.IsKnown() {
		return nil, fmt.Errorf("entry %w", row.TooNew())
	}
	if b, ok := s.kept(d, row.Number); ok {
		if b.depth > reach {
			return nil, errTooDeep
		}
		return b, nil
	}
	err := d.lost[row.Number]
	if err != nil {
		return nil, err
	}
	b := &base{}
	if row.Coding.IsModule() {
		err = s.decodeBase(b, d, row, reach)
	} else {
		b.bytes, b.depth, err = s.appendOther(nil, d, row, reach)
	}
	if err != nil {
		return nil, err
	}
	s.keep(d, row.Number, b)
	return b, nil
}

// decodeBase fills in the base that a coded module makes.
func (s *Stack) decodeBase(b *base, d *decoding, row *Row, reach int) error {
	job, err := s.prepare(d, row, reach)
	if err != nil {
		return err
	}
	b.depth = job.depth
	if row.Coding == format.Quick { // whose bases are never run, so the module would be further work
		b.Base, err = d.DecodeBase(job.model, job.body, job.against)
	} else {
		b.bytes, b.Base, err = d.AppendModuleAndBase(nil, job.model, job.body, job.against)
	}
	return err
}

// mayBeBaseOf reports whether the row can be what another is coded against.
func (r *Row) mayBeBaseOf(other *Row) bool {
	if other.Coding == format.Zstd {
		return r.MayBeDictionary()
	}
	return r.MayBeBase() && (r.IsBase || other.Base == format.LowerBase)
}

func (s *Stack) kept(d *decoding, number int) (*base, bool) {
	if d.held != nil {
		b, ok := d.held[number]
		return b, ok
	}
	return s.bases.get(number)
}

func (s *Stack) keep(d *decoding, number int, b *base) {
	if d.held != nil {
		d.held[number] = b
		return
	}
	const overhead = 512 // about the bytes of the structs that hold a base
	size := cap(b.bytes) + overhead
	if b.Base != nil {
		size += b.Memory()
	}
	s.bases.put(number, b, size)
}

var errTooDeep = fmt.Errorf("entry is %w: its bases form a cycle, or a longer chain than the header allows", format.ErrCorrupt)

// A baseError blames the entry at which a chain of bases failed.
type baseError struct {
	name string
	err  error
}

func (e *baseError) Error() string { return fmt.Sprintf("it needs %q: %v", e.name, e.err) }

func (e *baseError) Unwrap() error { return e.err }
