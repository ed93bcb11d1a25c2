// Package format holds what streams, packs and models share: their errors, size limit, checksum and signed numbers.
//
// The packages below it each read and write one of the three files. docs/format.md specifies them all.
package format

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
)

const (
	// MaxSize is the most bytes that a module can have under any limit (format.md, "The stream").
	MaxSize = 1 << 30
	// ChecksumSize is the length of a CRC-32 (format.md, "Conventions").
	ChecksumSize = 4
)

// The reasons for which a file does not open.
var (
	ErrCorrupt    = errors.New("corrupt or truncated")
	ErrTooNew     = errors.New("format is too new for this version of markv")
	ErrWrongModel = errors.New("wrong model")
	ErrWrongBase  = errors.New("wrong base")
	ErrTooLarge   = errors.New("over the size limit")
)

// Corrupt returns an ErrCorrupt with its reason. It reads well after "... is".
func Corrupt(why string) error { return fmt.Errorf("%w: %s", ErrCorrupt, why) }

// CorruptAt returns an ErrCorrupt for a body, with the bit at which its decoder came to the reason.
func CorruptAt(reason error, bit int64) error {
	return fmt.Errorf("%w: %w, at bit %d of the coded module", ErrCorrupt, reason, bit)
}

// CheckSize refuses a module of more than limit bytes.
func CheckSize(size, limit int) error {
	if size > limit {
		return fmt.Errorf("a module of %d bytes is %w of %d", size, ErrTooLarge, limit)
	}
	return nil
}

// Seal appends the checksum of the part that starts at dst[start].
func Seal(dst []byte, start int) []byte {
	return binary.LittleEndian.AppendUint32(dst, crc32.ChecksumIEEE(dst[start:]))
}

// Unseal checks a part that ends with its checksum, and returns the rest of it.
func Unseal(sealed []byte) ([]byte, error) {
	end := len(sealed) - ChecksumSize
	if end < 0 || crc32.ChecksumIEEE(sealed[:end]) != binary.LittleEndian.Uint32(sealed[end:]) {
		return nil, Corrupt("its checksum does not match")
	}
	return sealed[:end], nil
}

// Zigzag maps 0, -1, 1, -2... to 0, 1, 2, 3...
func Zigzag(difference uint32) uint32 { return difference<<1 ^ uint32(int32(difference)>>31) }

// Unzigzag undoes Zigzag. It is "signed" in format.md, "Conventions".
func Unzigzag(value uint32) uint32 { return value>>1 ^ -(value & 1) }
