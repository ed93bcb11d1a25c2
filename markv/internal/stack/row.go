// Rows by their numbers in the stack, their links, and their records ("Rows", "Links to packs below", "Data").

package stack

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/packfile"
)

// A Row is a pack's row with its place in the stack. A Link to an entry is that entry's Number.
type Row struct {
	packfile.Row
	Layer  *Layer
	Number int
}

// Row returns the row with a number, which is below the End of the top pack.
func (s *Stack) Row(number int) (*Row, error) {
	place, _ := slices.BinarySearchFunc(s.Layers, number+1, func(l *Layer, end int) int { return cmp.Compare(l.End(), end) })
	l := s.Layers[place]
	b, err := s.block(l, (number-l.First)/l.BlockEntries)
	if err != nil {
		return nil, err
	}
	return s.rowOf(b, (number-l.First)%l.BlockEntries)
}

// Linked returns the row of the entry that one is coded against or is a duplicate of.
func (s *Stack) Linked(row *Row) (*Row, error) {
	if row.Base == format.LowerBase && row.Link >= row.Layer.footing {
		return nil, fmt.Errorf("entry is %w: it names one that the packs below do not have", format.ErrCorrupt)
	}
	return s.Row(row.Link)
}

// Holder returns the row that has an entry's body: its own, unless it is a duplicate.
func (s *Stack) Holder(row *Row) (*Row, error) {
	if row.Coding != format.Duplicate || !row.IsKnown() {
		return row, nil
	}
	original, err := s.Linked(row)
	if err == nil && (original.Coding == format.Duplicate || original.Size != row.Size) {
		return nil, fmt.Errorf("entry is %w: it cannot be a duplicate of the one that it names", format.ErrCorrupt)
	}
	return original, err
}

// Attributes returns the checked record of an entry's attributes, or nil.
func (s *Stack) Attributes(row *Row) ([]byte, error) {
	if row.Attributes == 0 {
		return nil, nil
	}
	if row.Attributes > s.MaxSize {
		return nil, fmt.Errorf("attributes of %d bytes are %w of %d", row.Attributes, format.ErrTooLarge, s.MaxSize)
	}
	record, err := row.Layer.readSealed(nil, row.Layer.DataAt()+row.At, row.AttributesSize())
	for rest := record; len(rest) > 0; {
		_, _, rest, err = packfile.CutAttribute(rest)
	}
	if err != nil {
		return nil, about("its list of attributes", err)
	}
	return record, nil
}

// Body returns the checked body of an entry that is no duplicate. Its bytes go into buffer if that has room.
func (s *Stack) Body(buffer []byte, row *Row) (body format.Body, err error) {
	if row.Size > s.MaxSize {
		return body, fmt.Errorf("an entry of %d bytes is %w of %d", row.Size, format.ErrTooLarge, s.MaxSize)
	}
	body = format.Body{Form: row.Form, Size: row.Size}
	if row.Layer.Version == 1 && row.Coding.IsModule() && row.Length == row.Size { // which is how format 1 says so
		body.Coding = format.Stored
	}
	body.Bytes, err = row.Layer.readSealed(buffer, row.Layer.DataAt()+row.At+int64(row.AttributesSize()), row.BodySize())
	if err != nil {
		return body, about("entry", err)
	}
	return body, nil
}
