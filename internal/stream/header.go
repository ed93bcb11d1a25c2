// Package stream frames one coded module: a header that says how to decode it, the body, and a checksum.
package stream

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"

	"github.com/markv/markv/internal/codec"
)

// A stream is Magic, a byte with the version and the method, the model's id, the decoded size, a base's index
// if the method has one, the body, and the CRC-32 of all that.
const (
	Magic         = "\xB5V"
	Version       = 1
	maxHeaderSize = len(Magic) + 1 + 4 + binary.MaxVarintLen32 + 2
	ChecksumSize  = 4
)

// The methods. The others are reserved.
const (
	methodAlone = iota
	methodWithBase
)

// ErrNotStream reports bytes that do not start with Magic.
var ErrNotStream = errors.New("not a markv stream")

// A Header says how to decode a body.
type Header struct {
	Model uint32
	Size  int
	Base  int // 1 + the index of one of the model's bases, or 0
}

// Append appends the header's bytes.
func (h Header) Append(dst []byte) []byte {
	dst = append(append(dst, Magic...), Version<<4|byte(min(h.Base, methodWithBase)))
	dst = binary.AppendUvarint(binary.LittleEndian.AppendUint32(dst, h.Model), uint64(h.Size))
	if h.Base > 0 {
		dst = binary.AppendUvarint(dst, uint64(h.Base-1))
	}
	return dst
}

// ParseHeader returns the header of a stream, and what follows it.
func ParseHeader(src []byte) (Header, []byte, error) {
	rest, ok := bytes.CutPrefix(src, []byte(Magic))
	switch {
	case !ok:
		return Header{}, nil, ErrNotStream
	case len(rest) > 0 && (rest[0]>>4 > Version || rest[0]>>4 == Version && rest[0]&15 > methodWithBase):
		return Header{}, nil, fmt.Errorf("stream %w (version %d, method %d)", codec.ErrTooNew, rest[0]>>4, rest[0]&15)
	case len(rest) < 5 || rest[0]>>4 == 0:
		return Header{}, nil, errHeader()
	}
	h, method := Header{Model: binary.LittleEndian.Uint32(rest[1:])}, rest[0]&15
	size, n := binary.Uvarint(rest[5:min(len(rest), 5+binary.MaxVarintLen32)])
	if n <= 0 {
		return Header{}, nil, errHeader()
	}
	if size > codec.MaxSize {
		return Header{}, nil, fmt.Errorf("a module of %d bytes is %w of the format", size, codec.ErrTooLarge)
	}
	h.Size, rest = int(size), rest[5+n:]
	if method == methodAlone {
		return h, rest, nil
	}
	base, n := binary.Uvarint(rest[:min(len(rest), 2)])
	if n <= 0 {
		return Header{}, nil, errHeader()
	}
	h.Base = 1 + int(base)
	return h, rest[n:], nil
}

func errHeader() error { return fmt.Errorf("stream is %w in its header", codec.ErrCorrupt) }

// Open checks a whole stream, and returns its header and body.
func Open(src []byte) (Header, []byte, error) {
	h, rest, err := ParseHeader(src)
	if errors.Is(err, codec.ErrTooLarge) && !sealed(src) {
		err = errHeader() // the size is damaged, and no limit is to blame
	}
	if err != nil {
		return Header{}, nil, err
	}
	if len(rest) < ChecksumSize || !sealed(src) {
		return Header{}, nil, fmt.Errorf("stream is %w: its checksum does not match", codec.ErrCorrupt)
	}
	return h, rest[:len(rest)-ChecksumSize], nil
}

func sealed(src []byte) bool {
	end := len(src) - ChecksumSize
	return crc32.ChecksumIEEE(src[:end]) == binary.LittleEndian.Uint32(src[end:])
}

// Seal appends the checksum of the stream that starts at dst[start].
func Seal(dst []byte, start int) []byte {
	return binary.LittleEndian.AppendUint32(dst, crc32.ChecksumIEEE(dst[start:]))
}

// BaseIn returns the base that the header names, or nil. limit is the most bytes that a module may have.
func (h Header) BaseIn(c *codec.Codec, limit int) (*codec.Base, error) {
	if h.Base == 0 {
		return nil, nil
	}
	if h.Base > len(c.Model.Bases) {
		return nil, fmt.Errorf("stream is %w: the model has no base %d", codec.ErrCorrupt, h.Base-1)
	}
	if err := c.CheckBases(limit); err != nil {
		return nil, err
	}
	return c.ModelBase(h.Base - 1)
}
