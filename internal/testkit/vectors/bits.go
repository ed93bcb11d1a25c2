// The notation: bits are a string of 0 and 1, so that fields are joined with +.

package vectors

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	mathbits "math/bits"
	"slices"
	"strings"
)

type bits string

// stop takes no room. The first one in a broken body marks the bit that the refusal names.
const stop bits = "|"

// field is bits(width) of format.md.
func field(value, width int) bits {
	if width == 0 {
		return ""
	}
	return bits(fmt.Sprintf("%0*b", width, value))
}

// golomb is number(order) of format.md.
func golomb(value, order int) bits {
	shifted := value + 1<<order
	return field(shifted, 2*widthOf(shifted)-1-order)
}

func widthOf(value int) int { return mathbits.Len(uint(value)) }

func join(parts []bits) bits {
	var all strings.Builder
	for _, part := range parts {
		all.WriteString(string(part))
	}
	return bits(all.String())
}

func (b bits) times(n int) bits { return bits(strings.Repeat(string(b), n)) }

func (b bits) plain() string { return strings.ReplaceAll(string(b), string(stop), "") }

// padding returns the zeros that fill the last byte.
func (b bits) padding() bits { return bits("0").times(-len(b.plain()) & 7) }

func (b bits) bytes() []byte {
	digits := b.plain()
	out := make([]byte, (len(digits)+7)/8)
	for i := range len(digits) {
		out[i/8] |= (digits[i] - '0') << (7 - i%8)
	}
	return out
}

func u32(value int) []byte { return binary.LittleEndian.AppendUint32(nil, uint32(value)) }

func u64(value uint64) []byte { return binary.LittleEndian.AppendUint64(nil, value) }

func varint(value int) []byte { return binary.AppendUvarint(nil, uint64(value)) }

// sealed joins parts and adds their checksum.
func sealed(parts ...[]byte) []byte {
	all := slices.Concat(parts...)
	return binary.LittleEndian.AppendUint32(all, crc32.ChecksumIEEE(all))
}

// with returns a copy of file that has other bytes at an offset.
func with(file []byte, offset int, others ...byte) []byte {
	file = slices.Clone(file)
	copy(file[offset:], others)
	return file
}

// badSeal returns a copy of a sealed part with one bit of its checksum wrong.
func badSeal(part []byte) []byte { return with(part, len(part)-1, part[len(part)-1]^1) }
