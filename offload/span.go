package offload

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"slices"
)

// A span is a range of a file or of decompressed bytes. The binary parsers read only through
// its methods, which check offsets and sizes before anything is allocated.
type span struct {
	r           io.ReaderAt
	start, size uint64
}

func spanOf(data []byte) span {
	return span{r: bytes.NewReader(data), size: uint64(len(data))}
}

// slice returns n bytes from off. An error calls them what.
func (s span) slice(what string, off, n uint64) (span, error) {
	if off > s.size || n > s.size-off {
		return span{}, fmt.Errorf("%w: %s (%d bytes at offset %d) runs past the end, at %d",
			ErrCorrupt, what, n, off, s.size)
	}
	return span{s.r, s.start + off, n}, nil
}

// array returns count records from off.
func (s span) array(what string, off, count, recordSize uint64) (span, error) {
	if count > s.size/recordSize {
		return span{}, fmt.Errorf("%w: %s (%d records) cannot fit in %d bytes", ErrCorrupt, what, count, s.size)
	}
	return s.slice(what, off, count*recordSize)
}

// from returns what follows off, which the caller knows to be inside s.
func (s span) from(off uint64) span {
	return span{s.r, s.start + off, s.size - off}
}

func (s span) reader() *io.SectionReader {
	return io.NewSectionReader(s.r, int64(s.start), int64(s.size))
}

// read returns a copy of n bytes from off, unless n is above limit.
func (s span) read(what string, off, n, limit uint64) ([]byte, error) {
	part, err := s.slice(what, off, n)
	if err != nil {
		return nil, err
	}
	if err := checkSize(what, n, limit); err != nil {
		return nil, err
	}
	data := make([]byte, n)
	if _, err := io.ReadFull(part.reader(), data); err != nil {
		return nil, fmt.Errorf("reading %s: %w", what, err)
	}
	return data, nil
}

// head returns the first n bytes, or all of a shorter span.
func (s span) head(n uint64) ([]byte, error) {
	return s.read("the file", 0, min(n, s.size), n)
}

// find returns the offset of the first byte that matches, or else the size.
func (s span) find(match func(byte) bool) (uint64, error) {
	// Chunks grow, so that the bytes read stay in proportion to the answer.
	for off, n := uint64(0), uint64(64); off < s.size; off, n = off+n, min(2*n, 64<<10) {
		chunk, err := s.from(off).head(n)
		if err != nil {
			return 0, err
		}
		if i := slices.IndexFunc(chunk, match); i >= 0 {
			return off + uint64(i), nil
		}
	}
	return s.size, nil
}

// skipPadding returns what follows any leading zeros.
func (s span) skipPadding() (span, error) {
	n, err := s.find(func(b byte) bool { return b != 0 })
	return s.from(n), err
}

// cString returns the NUL-terminated text at off.
func (s span) cString(what string, off, limit uint64) (string, error) {
	if _, err := s.slice(what, off, 1); err != nil {
		return "", err
	}
	n, err := s.from(off).find(func(b byte) bool { return b == 0 })
	if err != nil {
		return "", err
	}
	if off+n == s.size {
		return "", fmt.Errorf("%w: %s at offset %d has no end", ErrCorrupt, what, off)
	}
	text, err := s.read(what, off, n, limit)
	return string(text), err
}

// record decodes the fixed-size value at off.
func record[T any](s span, what string, off uint64, order binary.ByteOrder) (T, error) {
	var value T
	size := uint64(binary.Size(value))
	data, err := s.read(what, off, size, size)
	if err == nil {
		_, err = binary.Decode(data, order, &value)
	}
	return value, err
}

// parts hands out the pieces of one container. Together they may not outgrow it, or a small
// file could name the same bytes over and over, at each level of nesting.
type parts struct {
	container span
	taken     uint64
}

func (p *parts) take(what string, off, n uint64) (span, error) {
	part, err := p.container.slice(what, off, n)
	if err != nil {
		return span{}, err
	}
	if p.taken += n; p.taken > p.container.size {
		return span{}, fmt.Errorf("%w: %s overlaps other contents", ErrCorrupt, what)
	}
	return part, nil
}
