// What a trace needs of an entry. A program that only decodes links none of this.

package stack

import (
	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format"
)

// Records returns all that an entry has in the data: its attributes and its body, each with its checksum.
func (s *Stack) Records(row *Row) ([]byte, error) {
	if _, err := s.Attributes(row); err != nil {
		return nil, err
	}
	records, err := row.Layer.readAt(nil, row.Layer.DataAt()+row.At, int(row.End()-row.At))
	if err != nil {
		return nil, about("entry", err)
	}
	return records, nil
}

// Coded returns all that it takes to decode an entry whose coding is one for modules. The base may be nil.
func (s *Stack) Coded(row *Row) (*coding.Model, format.Body, *coding.Base, error) {
	j, err := s.prepare(new(decoding), row, row.Layer.Depth)
	return j.model, j.body, j.against, err
}
