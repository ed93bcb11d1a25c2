// Package smolv reads SMOL-V, the filter for SPIR-V by Aras Pranckevičius that Unity, Filament and
// other engines ship. The format is defined by its source, at https://github.com/aras-p/smol-v.
//
// A stream starts with six little-endian words:
//
//	0   "LOMS"
//	4   the module's version word, with the encoding's mark in its top byte
//	8   the module's generator, bound and schema
//	20  the size of the module in bytes
//
// Instructions follow until the module has that size. Nothing marks the end. A writer that strips
// debug information leaves those instructions out and states the smaller size, so such a stream
// is read like any other.
//
// Most numbers are varints: unsigned LEB128 of up to 32 bits. A signed one is in zigzag form,
// where 0, 1, 2, 3 mean 0, -1, 1, -2. An instruction has these parts, as far as its opcode's
// layout and its length call for them:
//
//	opcode and length  one varint, with their bits interleaved
//	type               a varint
//	result             signed, the step from the last result
//	target             of a decoration: signed, the step from the last target
//	relative operands  signed, each the distance back from the last result
//	other operands     all varints, or all plain words
//
// A vector shuffle and a run of member decorations have shorter forms of their own.
// encodings.go says how the versions of the format differ.
package smolv

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/spirv"
)

const (
	// Magic starts every stream.
	Magic = "LOMS"
	// HeaderSize is the number of bytes before the first instruction.
	HeaderSize = 24
)

var errNotSMOLV = errors.New("not SMOL-V")

type header struct {
	mark      byte // of the encoding
	version   uint32
	generator uint32
	bound     uint32
	size      uint32
}

// readHeader refuses what no module's header would hold, so that a chance "LOMS" is passed over.
// It takes any mark, so that a stream that is too new can be reported.
func readHeader(data []byte) (header, bool) {
	if len(data) < HeaderSize || string(data[:len(Magic)]) != Magic {
		return header{}, false
	}
	word := func(i int) uint32 { return binary.LittleEndian.Uint32(data[4*i:]) }
	h := header{
		mark:      byte(word(1) >> 24),
		version:   word(1) & 0xffffff,
		generator: word(2),
		bound:     word(3),
		size:      word(5),
	}
	isVersion := h.version&^0xff00 == 0x010000 // 1.x
	isSize := h.size%4 == 0 && h.size >= 4*spirv.HeaderWords
	schema := word(4)
	return h, isVersion && isSize && h.bound != 0 && schema == 0
}

// DecodedSize reports whether head starts with a plausible SMOL-V header, and the size of module
// that it states. The test is strict enough to search any file with.
func DecodedSize(head []byte) (size int, ok bool) {
	h, ok := readHeader(head)
	if !ok {
		return 0, false
	}
	return int(min(uint64(h.size), math.MaxInt)), true
}

// Decode decodes the module at the start of data, which may go on after it. used is how many bytes
// were SMOL-V. After an error it is how many were read, so that a search can bound its work.
//
// Decode allocates in proportion to what it has read, never to the stated size alone. An error
// wraps format.ErrTooLarge, ErrTooNew or ErrCorrupt where one of them is the cause. A stream with
// mark 1 gives back what was written, even if that was a malformed module.
func Decode(data []byte, maxSize int) (module []byte, used int, err error) {
	h, ok := readHeader(data)
	switch {
	case !ok:
		return nil, 0, errNotSMOLV
	case h.mark > newestMark:
		return nil, HeaderSize, fmt.Errorf("SMOL-V version %d: %w", h.mark, format.ErrTooNew)
	case int64(h.size) > int64(maxSize):
		return nil, HeaderSize, fmt.Errorf("a SMOL-V module of %d bytes is %w of %d", h.size, format.ErrTooLarge, maxSize)
	case h.mark == 0:
		return decodeUnmarked(data, h)
	}
	return decode(data, h, current)
}
