package pack

import (
	"fmt"

	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/packfile"
)

// A base is a decoded entry that others are coded against.
type base struct {
	*coding.Base
	module []byte // if it was decoded for the sake of another, and so may yet be read itself
	depth  int    // the entries that it needs in turn
}

// baseOf returns the base of an entry. The limit on its reach is what refuses a cycle.
func (r *Reader) baseOf(d *decoding, row *packfile.Row, reach int) (*base, error) {
	baseRow, err := r.row(row.Link)
	switch {
	case err != nil:
		return nil, err
	case !baseRow.IsBase:
		return nil, fmt.Errorf("entry is %w: the one that it names is no base", ErrCorrupt)
	case reach < 0:
		return nil, errTooDeep()
	}
	b, err := r.base(d, row.Link, baseRow, reach)
	if _, named := err.(*baseError); err != nil && !named { //nolint:errorlint // only this function makes one
		e, _ := r.entry(row.Link)
		return nil, &baseError{e.Name, err}
	}
	return b, err
}

// base returns an entry that is a base, from the cache if it can.
func (r *Reader) base(d *decoding, number int, row *packfile.Row, reach int) (*base, error) {
	if !row.IsKnown() {
		return nil, fmt.Errorf("entry %w", row.TooNew())
	}
	if b, ok := r.kept(d, number); ok {
		if b.depth > reach {
			return nil, errTooDeep()
		}
		return b, nil
	}
	job, err := r.prepare(d, row, reach)
	if err != nil {
		return nil, err
	}
	b := &base{depth: job.depth}
	if row.Coding == format.Quick { // whose bases are never run, so the module would be further work
		b.Base, err = d.DecodeBase(job.model, job.body, job.against)
	} else {
		b.module, b.Base, err = d.AppendModuleAndBase(nil, job.model, job.body, job.against)
	}
	if err != nil {
		return nil, err
	}
	r.keep(d, number, b)
	return b, nil
}

func (r *Reader) kept(d *decoding, number int) (*base, bool) {
	if d.held != nil {
		b, ok := d.held[number]
		return b, ok
	}
	return r.bases.get(number)
}

func (r *Reader) keep(d *decoding, number int, b *base) {
	if d.held != nil {
		d.held[number] = b
		return
	}
	const overhead = 512 // about the bytes of the structs that hold a base
	r.bases.put(number, b, b.Memory()+cap(b.module)+overhead)
}

func errTooDeep() error {
	return fmt.Errorf("entry is %w: its bases form a cycle, or a longer chain than the header allows", ErrCorrupt)
}

// A baseError blames the entry at which a chain of bases failed.
type baseError struct {
	name string
	err  error
}

func (e *baseError) Error() string { return fmt.Sprintf("it needs %q: %v", e.name, e.err) }

func (e *baseError) Unwrap() error { return e.err }
