package textform

import (
	"encoding/binary"
	"fmt"
	"strconv"
	"strings"

	"github.com/markv/markv/spirv"
)

// builder collects a list's elements, for as long as they may be a module.
type builder struct {
	data    []byte
	bits    int // of an element: 32 if the first is the magic, or else 8
	foreign bool
}

func (b *builder) hasMagic() bool {
	_, ok := spirv.ByteOrder(b.data)
	return ok
}

func (b *builder) add(number []byte) error {
	if b.foreign {
		return nil
	}
	if b.bits == 0 {
		if b.bits = 8; isMagicWord(number) {
			b.bits = 32
		}
	}
	value, ok := parseNumber(number, b.bits)
	switch {
	case !ok && b.hasMagic():
		return fmt.Errorf("%.40q in a SPIR-V array is not a whole number that fits %d bits", number, b.bits)
	case b.bits == 32:
		b.data = binary.LittleEndian.AppendUint32(b.data, value)
	default:
		b.data = append(b.data, byte(value))
		b.foreign = !ok || len(b.data) == 4 && !b.hasMagic()
	}
	return nil
}

func isMagicWord(number []byte) bool {
	word, _ := parseNumber(number, 32)
	_, ok := spirv.ByteOrder(binary.LittleEndian.AppendUint32(nil, word))
	return ok
}

// parseNumber reads a C integer that fits that many bits, signed or unsigned.
func parseNumber(number []byte, bits int) (uint32, bool) {
	value, err := strconv.ParseInt(strings.TrimRight(string(number), "uUlL"), 0, 64)
	if err != nil || value < -1<<(bits-1) || value >= 1<<bits {
		return 0, false
	}
	return uint32(value), true
}
