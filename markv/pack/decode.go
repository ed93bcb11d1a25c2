package pack

import (
	"errors"
	"fmt"
	"sync"

	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/packfile"
)

// A decoding is the memory of one read.
type decoding struct {
	coding.Decoder
	record  []byte
	largest int // of the entries that it has read

	// held has the bases that a Walk will need again, whether or not the cache has room for them. Otherwise it is nil.
	held map[int]*base
}

var decodings sync.Pool

// appendEntry appends an entry with memory from the pool, which it gives back unless it has grown large.
func (r *Reader) appendEntry(dst []byte, number int, row *packfile.Row) ([]byte, error) {
	d, ok := decodings.Get().(*decoding)
	if !ok {
		d = new(decoding)
	}
	dst, err := r.appendWith(dst, d, number, row)
	if d.largest <= coding.MaxPooled {
		decodings.Put(d)
	}
	return dst, err
}

func (r *Reader) appendWith(dst []byte, d *decoding, number int, row *packfile.Row) ([]byte, error) {
	if row.Coding == format.Duplicate && row.IsKnown() {
		original, err := r.row(row.Link)
		if err != nil {
			return nil, err
		}
		if original.Coding == format.Duplicate || original.Size != row.Size {
			return nil, fmt.Errorf("entry is %w: it cannot be a duplicate of the one that it names", ErrCorrupt)
		}
		number = row.Link
		row = original
	}
	if !row.IsKnown() {
		return nil, fmt.Errorf("entry %w", row.TooNew())
	}
	if row.Coding.IsModule() {
		return r.appendWanted(dst, d, number, row)
	}
	body, err := r.body(d, row)
	switch {
	case err != nil:
		return nil, err
	case row.Coding == format.Stored:
		return append(dst, body...), nil
	case packfile.AppendUnzstd == nil:
		return nil, fmt.Errorf("%w: the entry needs zstd, and the program does not import markv/pack/zstd", errors.ErrUnsupported)
	}
	return packfile.AppendUnzstd(dst, body, row.Size)
}

// appendWanted appends a module that is read for its own sake, and keeps it if it is a base.
func (r *Reader) appendWanted(dst []byte, d *decoding, number int, row *packfile.Row) ([]byte, error) {
	b, kept := r.kept(d, number)
	if kept && b.module != nil {
		return append(dst, b.module...), nil
	}
	job, err := r.prepare(d, row, r.header.Depth)
	if err != nil {
		return nil, err
	}
	if !row.IsBase || kept {
		return d.AppendModule(dst, job.model, job.body, job.against)
	}
	dst, made, err := d.AppendModuleAndBase(dst, job.model, job.body, job.against)
	if err == nil {
		r.keep(d, number, &base{Base: made, depth: job.depth})
	}
	return dst, err
}

// body returns an entry's checked body, which is good until the next.
func (r *Reader) body(d *decoding, row *packfile.Row) ([]byte, error) {
	if row.Size > r.maxSize {
		return nil, fmt.Errorf("an entry of %d bytes is %w of %d", row.Size, ErrTooLarge, r.maxSize)
	}
	d.largest = max(d.largest, row.Size)
	body, err := r.readSealed(d.record, r.header.DataAt()+row.At+int64(row.AttributesSize()), row.BodySize())
	if err != nil {
		return nil, about("entry", err)
	}
	d.record = body
	return body, nil
}

// A job is all that decoding one module takes.
type job struct {
	model   *coding.Model
	body    format.Body
	against *coding.Base
	depth   int // the entries that it needs
}

// prepare decodes the chain of an entry that may need at most reach others, and reads its own body.
func (r *Reader) prepare(d *decoding, row *packfile.Row, reach int) (j job, err error) {
	if j.model, err = r.model(); err != nil {
		return j, err
	}
	switch row.Base {
	case format.EntryBase:
		b, err := r.baseOf(d, row, reach-1)
		if err != nil {
			return j, err
		}
		j.against = b.Base
		j.depth = b.depth + 1
	case format.ModelBase:
		if j.against, err = j.model.Base(row.Link, r.maxSize); err != nil {
			return j, err
		}
	}
	j.body = format.Body{Form: row.Form, Size: row.Size}
	if r.header.Version == 1 && row.Length == row.Size { // which is how format 1 says so
		j.body.Coding = format.Stored
	}
	j.body.Bytes, err = r.body(d, row)
	return j, err
}
