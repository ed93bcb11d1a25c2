// Holding a pack of format 1 to the overlay above it ("Over a pack of format 1"). Such a pack has no id, and reading
// all of it would make opening slow. So each block of its index is checked when it is first used.

package stack

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/packfile"
)

// appendMark appends the mark of a block that has those rows.
func (b *block) appendMark(dst []byte, rows []packfile.Row) ([]byte, error) {
	seals := bytes.Clone(b.seal)
	buffer := make([]byte, format.ChecksumSize)
	for _, row := range rows {
		end := b.layer.DataAt() + row.At
		for _, size := range [...]int{row.AttributesSize(), row.BodySize()} {
			if size == 0 {
				continue
			}
			end += int64(size)
			seal, err := b.layer.readAt(buffer, end-format.ChecksumSize, format.ChecksumSize)
			if err != nil {
				return nil, b.fault(err)
			}
			seals = append(seals, seal...)
		}
	}
	return binary.LittleEndian.AppendUint32(dst, crc32.ChecksumIEEE(seals)), nil
}

// checkMark compares a block's mark with the one that the first overlay has for it, if there should be one.
func (s *Stack) checkMark(b *block, rows []packfile.Row) error {
	if b.layer.Version > 1 || len(s.Layers) == 1 {
		return nil
	}
	got, err := b.appendMark(nil, rows)
	if err != nil {
		return err
	}
	overlay := s.Layers[1]
	want, err := overlay.readAt(nil, overlay.MarksAt()+int64(b.number*packfile.MarkSize), packfile.MarkSize)
	if err != nil {
		return about("the overlay", err)
	}
	if !bytes.Equal(got, want) {
		return fmt.Errorf("%w: the lowest pack is not the one that the overlay was made over, or one of them is damaged", format.ErrWrongBase)
	}
	return nil
}

// allMarks returns the marks of the lowest pack.
func (s *Stack) allMarks() (marks []byte, err error) {
	lowest := s.Layers[0]
	for number := range lowest.Blocks() {
		b, err := s.block(lowest, number)
		if err != nil {
			return nil, err
		}
		rows, err := b.Rows()
		if err != nil {
			return nil, b.fault(err)
		}
		if marks, err = b.appendMark(marks, rows); err != nil {
			return nil, err
		}
	}
	return marks, nil
}
