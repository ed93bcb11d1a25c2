package spirv

import (
	"encoding/binary"
	"fmt"
	"math/bits"
)

// maxOperands is what a 16-bit word count leaves for operands.
const maxOperands = 0xFFFF - 1

// Module is a header and the instructions after it.
type Module struct {
	BigEndian    bool
	Version      uint32 // 0x00010600 is 1.6
	Generator    uint32 // a registered tool in the high half, and its version in the low half
	Bound        uint32 // above every id
	Schema       uint32
	Instructions []Instruction
}

// Instruction is an opcode and the words after it, the result's type and id included.
type Instruction struct {
	Op       Op
	Operands []uint32
}

// Parse splits a module into instructions by their word counts, without looking at their
// operands. The result shares no memory with data.
// The error is [ErrNotSPIRV] or a [*MalformedError].
func Parse(data []byte) (*Module, error) {
	m, body, err := open(data)
	if err != nil {
		return nil, err
	}
	for body.next() {
		m.Instructions = append(m.Instructions, body.Instruction)
	}
	if body.err != nil {
		return nil, body.err
	}
	return m, nil
}

// MarshalBinary returns the module's bytes: for a module fresh from [Parse], the bytes parsed.
// It fails only if an instruction is too long for its word count.
func (m *Module) MarshalBinary() ([]byte, error) {
	var order binary.AppendByteOrder = binary.LittleEndian
	if m.BigEndian {
		order = binary.BigEndian
	}
	size := HeaderWords
	for i, in := range m.Instructions {
		if len(in.Operands) > maxOperands {
			return nil, fmt.Errorf("instruction %d has %d operand words; the most is %d", i, len(in.Operands), maxOperands)
		}
		size += 1 + len(in.Operands)
	}
	data := make([]byte, 0, 4*size)
	for _, word := range [HeaderWords]uint32{Magic, m.Version, m.Generator, m.Bound, m.Schema} {
		data = order.AppendUint32(data, word)
	}
	for _, in := range m.Instructions {
		data = order.AppendUint32(data, uint32(1+len(in.Operands))<<16|uint32(in.Op))
		for _, word := range in.Operands {
			data = order.AppendUint32(data, word)
		}
	}
	return data, nil
}

// StringWords returns the operand words that hold s.
func StringWords(s string) []uint32 {
	words := make([]uint32, len(s)/4+1)
	for i := range len(s) {
		words[i/4] |= uint32(s[i]) << (i % 4 * 8)
	}
	return words
}

// stringAt returns the string that starts words, whether or not it is terminated.
func stringAt(words []uint32) string {
	var text []byte
	for _, word := range words {
		for range 4 {
			if byte(word) == 0 {
				return string(text)
			}
			text = append(text, byte(word))
			word >>= 8
		}
	}
	return string(text)
}

// reader steps through the instructions of a module.
type reader struct {
	Instruction
	start int   // the word at which Instruction starts
	err   error // why next stopped early

	words []uint32
	end   int  // of Instruction
	cut   bool // part of a word follows words
}

// open returns a module's header, and a reader of its instructions.
func open(data []byte) (*Module, *reader, error) {
	order, ok := ByteOrder(data)
	if !ok {
		return nil, nil, ErrNotSPIRV
	}
	if len(data) < 4*HeaderWords {
		return nil, nil, &MalformedError{len(data) / 4, "the file ends inside the header"}
	}
	bigEndian := order == binary.BigEndian
	words := make([]uint32, len(data)/4)
	for i := range words {
		words[i] = binary.LittleEndian.Uint32(data[4*i:])
		if bigEndian {
			words[i] = bits.ReverseBytes32(words[i])
		}
	}
	header := &Module{BigEndian: bigEndian, Version: words[1], Generator: words[2], Bound: words[3], Schema: words[4]}
	return header, &reader{words: words, end: HeaderWords, cut: len(data)%4 != 0}, nil
}

// next moves to the following instruction, and reports whether there is one.
func (r *reader) next() bool {
	r.start = r.end
	rest := r.words[r.start:]
	if len(rest) == 0 {
		if r.cut {
			r.err = r.malformed("the file ends inside a word")
		}
		return false
	}
	op, count := Op(rest[0]), int(rest[0]>>16)
	switch {
	case count == 0:
		r.err = r.malformed("an instruction has a word count of zero")
		return false
	case count > len(rest):
		r.err = r.malformed("the file ends inside %v, after %d of its %d words", op, len(rest), count)
		return false
	}
	r.Instruction = Instruction{op, rest[1:count:count]}
	r.end += count
	return true
}

func (r *reader) malformed(format string, args ...any) error {
	return &MalformedError{r.start, fmt.Sprintf(format, args...)}
}
