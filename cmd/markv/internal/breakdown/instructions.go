package breakdown

import (
	"iter"

	"github.com/markv/markv/spirv"
)

// instructions yields a module's instructions with their offsets, as the encoder divides it. A word that
// starts none has nil operands, and its low half as the opcode. The operands are valid until the next.
func instructions(module []byte) iter.Seq2[int, spirv.Instruction] {
	return func(yield func(int, spirv.Instruction) bool) {
		order, isModule := spirv.ByteOrder(module)
		if !isModule { // a pack may hold any file
			return
		}
		buffer := []uint32{}
		for at, end := spirv.HeaderWords, len(module)/4; at < end; {
			first := order.Uint32(module[4*at:])
			in, n := spirv.Instruction{Op: spirv.Op(first)}, int(first>>16)
			if n > 0 && n <= end-at {
				buffer = buffer[:0]
				for i := 1; i < n; i++ {
					buffer = append(buffer, order.Uint32(module[4*(at+i):]))
				}
				in.Operands = buffer
			}
			if !yield(at, in) {
				return
			}
			at += 1 + len(in.Operands)
		}
	}
}
