// Package streamfile frames one coded module: a header that says how to decode it, the body, and a checksum.
//
// See "The stream" and "The stream in format 2" in docs/format.md.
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
	Magic = "\xB5V"

	methodBits    = 4
	formSize      = 1
	modelIDSize   = 4
	maxSizeBytes  = binary.MaxVarintLen32
	maxBaseBytes  = 2
	maxHeaderSize = len(Magic) + 1 + formSize + modelIDSize + maxSizeBytes + maxBaseBytes
)

// ErrNotStream reports bytes that do not start with Magic.
var ErrNotStream = errors.New("not a markv stream")

// A Header says how to decode a body.
type Header struct {
	Version int
	format.Form
	Model uint32
	Size  int
	Link  int // the index of one of the model's bases, if the form has one
}

// Append appends the header's bytes.
func (h Header) Append(dst []byte) []byte {
	dst = append(dst, Magic...)
	if h.Version == 1 {
		dst = append(dst, 1<<methodBits|byte(h.Base)) // its methods are the kinds of base
	} else {
		dst = append(dst, byte(h.Version)<<methodBits, h.Byte())
	}
	dst = binary.LittleEndian.AppendUint32(dst, h.Model)
	dst = binary.AppendUvarint(dst, uint64(h.Size))
	if h.Base == format.ModelBase {
		dst = binary.AppendUvarint(dst, uint64(h.Link))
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
	h, rest, err := parseForm(src)
	if err != nil {
		return Header{}, nil, err
	}
	if len(rest) < modelIDSize {
		return Header{}, nil, errHeader()
	}
	h.Model = binary.LittleEndian.Uint32(rest)

	size, rest, ok := cutVarint(rest[modelIDSize:], maxSizeBytes)
	var link uint64
	if ok && h.Base == format.ModelBase {
		link, rest, ok = cutVarint(rest, maxBaseBytes)
	}
	if !ok {
		return Header{}, nil, errHeader()
	}
	if size > format.MaxSize {
		return Header{}, nil, fmt.Errorf("a module of %d bytes is %w of the format", size, format.ErrTooLarge)
	}
	h.Size = int(size)
	h.Link = int(link)
	return h, rest, nil
}

// parseForm reads the start of a header: all that can show a stream to be too new.
func parseForm(src []byte) (Header, []byte, error) {
	rest, ok := bytes.CutPrefix(src, []byte(Magic))
	if !ok {
		return Header{}, nil, ErrNotStream
	}
	if len(rest) == 0 {
		return Header{}, nil, errHeader()
	}
	version, method := int(rest[0]>>methodBits), format.BaseKind(rest[0]%(1<<methodBits))
	switch {
	case version == 0:
		return Header{}, nil, errHeader()
	case version == 1 && method <= format.ModelBase:
		return Header{Version: 1, Form: format.Form{Coding: format.Markov, Base: method}}, rest[1:], nil
	case version != 2 || method != 0:
		return Header{}, nil, fmt.Errorf("stream %w (version %d, method %d)", format.ErrTooNew, version, method)
	case len(rest) == 1:
		return Header{}, nil, errHeader()
	}
	form := format.FormOf(rest[1])
	if !form.IsKnown() || form.Coding > format.Quick || form.Base > format.ModelBase {
		return Header{}, nil, fmt.Errorf("stream %w", form.TooNew())
	}
	return Header{Version: version, Form: form}, rest[1+formSize:], nil
}

func cutVarint(src []byte, most int) (value uint64, rest []byte, ok bool) {
	value, n := binary.Uvarint(src[:min(len(src), most)])
	return value, src[max(n, 0):], n > 0
}

func errHeader() error { return fmt.Errorf("stream is %w in its header", format.ErrCorrupt) }

// Open checks a whole stream, and returns its header and body.
func Open(src []byte) (Header, format.Body, error) {
	h, rest, err := ParseHeader(src)
	if err != nil && !errors.Is(err, format.ErrTooLarge) {
		return Header{}, format.Body{}, err
	}
	// The checksum comes before the limit, so that a damaged size is not blamed on it.
	if _, err := format.Unseal(src); err != nil {
		return Header{}, format.Body{}, fmt.Errorf("stream is %w", err)
	}
	if err != nil {
		return Header{}, format.Body{}, err
	}
	if len(rest) < format.ChecksumSize {
		return Header{}, format.Body{}, errHeader()
	}
	body := format.Body{Form: h.Form, Bytes: rest[:len(rest)-format.ChecksumSize], Size: h.Size}
	if h.Version == 1 && len(body.Bytes) == h.Size { // which is how format 1 says so
		body.Coding = format.Stored
	}
	return h, body, nil
}
