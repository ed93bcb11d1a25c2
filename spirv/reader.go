package spirv

import (
	"encoding/binary"
	"fmt"
	"slices"
)

// reader steps through the instructions of a module.
type reader struct {
	Instruction       // its operands are overwritten by the next, unless keep was called
	start, end  int   // of Instruction, in words
	err         error // why next stopped early

	data      []byte
	bigEndian bool
	buffer    []uint32
	keeping   bool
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
	r := &reader{data: data, bigEndian: order == binary.BigEndian, end: HeaderWords}
	return &Module{BigEndian: r.bigEndian, Version: r.word(1), Generator: r.word(2), Bound: r.word(3), Schema: r.word(4)}, r, nil
}

func (r *reader) words() int { return len(r.data) / 4 }

func (r *reader) word(i int) uint32 {
	if r.bigEndian {
		return binary.BigEndian.Uint32(r.data[4*i:])
	}
	return binary.LittleEndian.Uint32(r.data[4*i:])
}

// keep gives each instruction to come operands of its own, and returns how many will come at most.
func (r *reader) keep() (instructions int) {
	for i := r.end; i < r.words() && r.word(i)>>16 > 0; i += int(r.word(i) >> 16) {
		instructions++
	}
	r.buffer, r.keeping = make([]uint32, r.words()-r.end-instructions), true
	return instructions
}

// next moves to the following instruction, and reports whether there is one.
func (r *reader) next() bool {
	r.start = r.end
	left := r.words() - r.start
	if left == 0 {
		if len(r.data)%4 != 0 {
			r.err = r.malformed("the file ends inside a word")
		}
		return false
	}
	first := r.word(r.start)
	op, count := Op(first), int(first>>16)
	switch {
	case count == 0:
		r.err = r.malformed("an instruction has a word count of zero")
		return false
	case count > left:
		r.err = r.malformed("the file ends inside %v, after %d of its %d words", op, left, count)
		return false
	}
	if count-1 > len(r.buffer) {
		r.buffer = make([]uint32, 2*count)
	}
	operands := slices.Clip(r.buffer[:count-1])
	for i := range operands {
		operands[i] = r.word(r.start + 1 + i)
	}
	if r.keeping {
		r.buffer = r.buffer[len(operands):]
	}
	r.Instruction = Instruction{op, operands}
	r.end += count
	return true
}

func (r *reader) malformed(format string, args ...any) error {
	return &MalformedError{r.start, fmt.Sprintf(format, args...)}
}
