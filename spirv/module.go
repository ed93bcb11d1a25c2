package spirv

import (
	"encoding/binary"
	"fmt"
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
	m.Instructions = make([]Instruction, 0, body.keep())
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
