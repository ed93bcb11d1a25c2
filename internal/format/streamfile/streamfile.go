// Package streamfile frames one coded module: a header that says how to decode it, the body, and a checksum.
//
// See "The stream" in docs/format.md.
package streamfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/markv/markv/internal/format"
)

// A stream starts with Magic, and then a byte with the version above the method.
const (
	Magic   = "\xB5V"
	Version = 1

	methodBits    = 4
	modelIDSize   = 4
	maxSizeBytes  = binary.MaxVarintLen32
	maxBaseBytes  = 2
	maxHeaderSize = len(Magic) + 1 + modelIDSize + maxSizeBytes + maxBaseBytes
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
	dst = append(dst, Magic...)
	dst = append(dst, Version<<methodBits|byte(min(h.Base, methodWithBase)))
	dst = binary.LittleEndian.AppendUint32(dst, h.Model)
	dst = binary.AppendUvarint(dst, uint64(h.Size))
	if h.Base > 0 {
		dst = binary.AppendUvarint(dst, uint64(h.Base-1))
	}
	return dst
}

// Frame makes a stream of the body that starts at dst[start].
func (h Header) Frame(dst []byte, start int) []byte {
	var room [maxHeaderSize]byte
	return format.Seal(slices.Insert(dst, start, h.Append(room[:0])...), start)
}

// ParseHeader returns the header of a stream, and what follows it.
func ParseHeader(src []byte) (Header, []byte, error) {
	rest, ok := bytes.CutPrefix(src, []byte(Magic))
	if !ok {
		return Header{}, nil, ErrNotStream
	}
	if len(rest) == 0 {
		return Header{}, nil, errHeader()
	}
	version, method := rest[0]>>methodBits, rest[0]%(1<<methodBits)
	if version > Version || version == Version && method > methodWithBase {
		return Header{}, nil, fmt.Errorf("stream %w (version %d, method %d)", format.ErrTooNew, version, method)
	}
	if version == 0 || len(rest) < 1+modelIDSize {
		return Header{}, nil, errHeader()
	}
	h := Header{Model: binary.LittleEndian.Uint32(rest[1:])}

	size, rest, ok := cutVarint(rest[1+modelIDSize:], maxSizeBytes)
	if !ok {
		return Header{}, nil, errHeader()
	}
	if size > format.MaxSize {
		return Header{}, nil, fmt.Errorf("a module of %d bytes is %w of the format", size, format.ErrTooLarge)
	}
	h.Size = int(size)
	if method == methodAlone {
		return h, rest, nil
	}

	base, rest, ok := cutVarint(rest, maxBaseBytes)
	if !ok {
		return Header{}, nil, errHeader()
	}
	h.Base = 1 + int(base)
	return h, rest, nil
}

func cutVarint(src []byte, most int) (value uint64, rest []byte, ok bool) {
	value, n := binary.Uvarint(src[:min(len(src), most)])
	return value, src[max(n, 0):], n > 0
}

func errHeader() error { return fmt.Errorf("stream is %w in its header", format.ErrCorrupt) }

// Open checks a whole stream, and returns its header and body.
func Open(src []byte) (Header, []byte, error) {
	h, rest, err := ParseHeader(src)
	if err != nil && !errors.Is(err, format.ErrTooLarge) {
		return Header{}, nil, err
	}
	// The checksum comes before the limit, so that a damaged size is not blamed on it.
	if _, err := format.Unseal(src); err != nil {
		return Header{}, nil, fmt.Errorf("stream is %w", err)
	}
	if err != nil {
		return Header{}, nil, err
	}
	if len(rest) < format.ChecksumSize {
		return Header{}, nil, errHeader()
	}
	return h, rest[:len(rest)-format.ChecksumSize], nil
}
