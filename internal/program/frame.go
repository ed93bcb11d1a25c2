// What a module has besides its instructions, and the few facts of SPIR-V that no model supplies.
// They are repeated from package spirv, which stands above this one.

package program

import (
	"encoding/binary"
	"slices"
)

// A module starts with HeaderWords words: Magic, the version, the generator, the bound and the schema.
const (
	Magic       = 0x07230203
	HeaderWords = 5
	HeaderSize  = 4 * HeaderWords
	BoundWord   = 3
)

// The opcodes that the format itself names.
const (
	OpTypeVoid    = 19
	OpTypeInt     = 21
	OpTypePointer = 32
	OpFunction    = 54
)

// A Frame is what a module holds besides its program.
type Frame struct {
	BigEndian bool
	Header    [HeaderWords]uint32
	Tail      [3]byte // what follows the last whole word
}

// Read takes the frame of a module that has a whole header. It returns the module, or a little-endian copy of it.
func (f *Frame) Read(module []byte) []byte {
	*f = Frame{BigEndian: binary.LittleEndian.Uint32(module) != Magic}
	if f.BigEndian {
		module = slices.Clone(module)
		SwapWords(module)
	}
	for i := range f.Header {
		f.Header[i] = binary.LittleEndian.Uint32(module[4*i:])
	}
	copy(f.Tail[:], module[len(module)&^3:])
	return module
}

// IsModule reports whether data starts with the magic, in either byte order.
func IsModule(data []byte) bool {
	return len(data) >= 4 && (binary.LittleEndian.Uint32(data) == Magic || binary.BigEndian.Uint32(data) == Magic)
}

// SwapWords changes the byte order of each whole word.
func SwapWords(module []byte) {
	for ; len(module) >= 4; module = module[4:] {
		binary.BigEndian.PutUint32(module, binary.LittleEndian.Uint32(module))
	}
}
