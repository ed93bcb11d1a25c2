// Reading the bytes of an entry ("Reading an entry").

package stack

import (
	"fmt"
	"sync"

	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format"
)

// A decoding is the memory of one read.
type decoding struct {
	coding.Decoder
	record  []byte
	largest int // of the entries that it has read

	// held has the bases that a Walk will need again, whether or not the cache has room for them. Otherwise it is nil.
	held  map[int]*base
	needs map[int]int   // in a Walk, by entry: how many that have it as their base are still to come
	lost  map[int]error // in a Walk: the dictionaries that could not be read, and why
}

var decodings sync.Pool

// Append appends an entry with memory from the pool, which it gives back unless it has grown large.
func (s *Stack) Append(dst []byte, row *Row) ([]byte, error) {
	d, ok := decodings.Get().(*decoding)
	if !ok {
		d = new(decoding)
	}
	dst, err := s.appendWith(dst, d, row)
	if d.largest <= coding.MaxPooled {
		decodings.Put(d)
	}
	return dst, err
}

func (s *Stack) appendWith(dst []byte, d *decoding, row *Row) ([]byte, error) {
	row, err := s.Holder(row)
	if err != nil {
		return nil, err
	}
	if !row.IsKnown() {
		return nil, fmt.Errorf("entry %w", row.TooNew())
	}
	if row.Coding.IsModule() {
		return s.appendWanted(dst, d, row)
	}
	return s.appendWantedOther(dst, d, row)
}

// appendWanted appends a module that is read for its own sake, and keeps it if it is a base.
func (s *Stack) appendWanted(dst []byte, d *decoding, row *Row) ([]byte, error) {
	b, kept := s.kept(d, row.Number)
	if kept && b.bytes != nil && b.depth <= row.Layer.Depth { // it may have been kept for a pack with a greater Depth
		return append(dst, b.bytes...), nil
	}
	job, err := s.prepare(d, row, row.Layer.Depth)
	if err != nil {
		return nil, err
	}
	if kept || !row.IsBase && d.needs[row.Number] == 0 {
		return d.AppendModule(dst, job.model, job.body, job.against)
	}
	dst, made, err := d.AppendModuleAndBase(dst, job.model, job.body, job.against)
	if err == nil {
		s.keep(d, row.Number, &base{Base: made, depth: job.depth})
	}
	return dst, err
}

// body returns an entry's checked body, which is good until the next.
func (s *Stack) body(d *decoding, row *Row) (format.Body, error) {
	body, err := s.Body(d.record, row)
	if err == nil {
		d.largest = max(d.largest, row.Size)
		d.record = body.Bytes
	}
	return body, err
}

// A job is all that decoding one module takes.
type job struct {
	model   *coding.Model
	body    format.Body
	against *coding.Base
	depth   int // the entries that it needs
}

// prepare decodes the chain of an entry that may need at most reach others, and reads its own body.
func (s *Stack) prepare(d *decoding, row *Row, reach int) (j job, err error) {
	if j.model, err = s.Model(); err != nil {
		return j, err
	}
	switch row.Base {
	case format.EntryBase, format.LowerBase:
		b, err := s.baseOf(d, row, reach-1)
		if err != nil {
			return j, err
		}
		j.against = b.Base
		j.depth = b.depth + 1
	case format.ModelBase:
		if j.against, err = j.model.Base(row.Link, s.MaxSize); err != nil {
			return j, err
		}
	}
	j.body, err = s.body(d, row)
	return j, err
}
