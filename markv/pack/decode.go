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
	dst, depth, err := r.appendModule(dst, d, row, r.header.Depth)
	if err == nil && row.IsBase && !kept {
		r.keep(d, number, &base{Base: d.Base(), depth: depth})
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

// appendModule decodes an entry that may need at most reach others, and returns how many it does need.
func (r *Reader) appendModule(dst []byte, d *decoding, row *packfile.Row, reach int) (_ []byte, depth int, err error) {
	c, err := r.model()
	if err != nil {
		return nil, 0, err
	}
	var against *coding.Base
	switch row.Base {
	case format.EntryBase:
		b, err := r.baseOf(d, row, reach-1)
		if err != nil {
			return nil, 0, err
		}
		against = b.Base
		depth = b.depth + 1
	case format.ModelBase:
		if against, err = c.Base(row.Link, r.maxSize); err != nil {
			return nil, 0, err
		}
	}
	body, err := r.body(d, row)
	if err != nil {
		return nil, 0, err
	}
	coded := format.Body{Form: row.Form, Bytes: body, Size: row.Size}
	if r.header.Version == 1 && len(body) == row.Size { // which is how format 1 says so
		coded.Coding = format.Stored
	}
	dst, err = d.AppendModule(dst, c, coded, against)
	return dst, depth, err
}
