// Entries that are not coded modules: stored ones, and Zstandard data with or without a dictionary ("Dictionaries").

package stack

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/packfile"
)

// appendWantedOther appends an entry that is read for its own sake, and keeps it or its error if a Walk will need it.
func (s *Stack) appendWantedOther(dst []byte, d *decoding, row *Row) ([]byte, error) {
	if b, kept := s.kept(d, row.Number); kept && b.depth <= row.Layer.Depth {
		return append(dst, b.bytes...), nil
	}
	start := len(dst)
	dst, depth, err := s.appendOther(dst, d, row, row.Layer.Depth)
	switch {
	case d.needs[row.Number] == 0:
	case err == nil:
		s.keep(d, row.Number, &base{bytes: bytes.Clone(dst[start:]), depth: depth})
	case !errors.Is(err, errTooDeep): // as it may not be for an overlay with a greater Depth
		d.lost[row.Number] = err // or each entry that needs it would decompress the chain again, to fail here
	}
	return dst, err
}

// appendOther appends an entry that may need at most reach others, and says how many it did need.
func (s *Stack) appendOther(dst []byte, d *decoding, row *Row, reach int) (out []byte, depth int, err error) {
	var dictionary []byte
	if row.Base.IsEntry() {
		b, err := s.baseOf(d, row, reach-1)
		if err != nil {
			return nil, 0, err
		}
		if !packfile.SuitsAsDictionary(b.bytes) {
			return nil, 0, fmt.Errorf("entry is %w: the one that it names cannot be a raw dictionary", format.ErrCorrupt)
		}
		dictionary = b.bytes
		depth = b.depth + 1
	}
	body, err := s.body(d, row)
	switch {
	case err != nil:
		return nil, 0, err
	case row.Coding == format.Stored:
		return append(dst, body.Bytes...), 0, nil
	case packfile.AppendUnzstd == nil:
		return nil, 0, fmt.Errorf("%w: the entry needs zstd, and the program does not import markv/pack/zstd", errors.ErrUnsupported)
	}
	out, err = packfile.AppendUnzstd(dst, body.Bytes, dictionary, row.Size)
	return out, depth, err
}
