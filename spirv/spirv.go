// Package spirv reads, checks, disassembles and rewrites SPIR-V modules, in either byte order.
//
// [Parse] and [Module.MarshalBinary] convert between bytes and instructions. [Validate],
// [Summarize] and [Disassembler] inspect a module; [Strip] and [Renumber] make it smaller.
// A program that uses only the constants and [ByteOrder] does not link the grammar's tables.
package spirv

//go:generate go run ./internal/gen

import (
	"encoding/binary"

	"github.com/markv/markv/internal/grammar"
)

// Magic is the first word of every module.
const Magic = 0x07230203

// HeaderWords is the number of words before the first instruction.
const HeaderWords = 5

// ByteOrder reports whether data starts with the magic, and in which byte order.
func ByteOrder(data []byte) (binary.ByteOrder, bool) {
	switch {
	case len(data) < 4:
		return nil, false
	case binary.LittleEndian.Uint32(data) == Magic:
		return binary.LittleEndian, true
	case binary.BigEndian.Uint32(data) == Magic:
		return binary.BigEndian, true
	}
	return nil, false
}

// Op is an opcode: the low half of an instruction's first word.
type Op uint16

// String returns the opcode's name, such as "OpLoad", or "Op9999" if it has none.
func (op Op) String() string { return grammar.OpcodeName(uint16(op)) }
