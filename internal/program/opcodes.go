// Which words of an instruction are ids is the model's to say, and never the SPIR-V grammar's:
// a newer grammar must not change what old bytes mean.

package program

import "github.com/markv/markv/internal/format/modelfile"

// Opcodes finds what a model knows of each opcode.
type Opcodes struct {
	ops   []*modelfile.Op // the unknown opcode, then the model's
	plans []plan          // likewise
	index []uint16        // by opcode: its place in ops
}

// NewOpcodes indexes a model's opcodes, which are in order.
func NewOpcodes(ops []modelfile.Op) Opcodes {
	o := Opcodes{ops: make([]*modelfile.Op, 1, 1+len(ops)), plans: make([]plan, 0, 1+len(ops))}
	o.ops[0] = new(modelfile.UnknownOp())
	for i := range ops {
		o.ops = append(o.ops, &ops[i])
	}
	o.index = make([]uint16, int(o.ops[len(ops)].Opcode)+1)
	for i, op := range o.ops {
		o.index[op.Opcode] = uint16(i)
		o.plans = append(o.plans, newPlan(op))
	}
	return o
}

// Op returns what the model knows of the opcode in an instruction's first word.
func (o *Opcodes) Op(header uint32) *modelfile.Op { return o.ops[o.place(header)] }

func (o *Opcodes) place(header uint32) uint16 {
	if opcode := int(uint16(header)); opcode < len(o.index) {
		return o.index[opcode]
	}
	return 0
}

// Alternating returns which of n roles or steps serves a position, counted from 1.
// Past the end the last two take turns, as the pairs of OpPhi and OpSwitch do.
func Alternating(position, n int) int {
	if position > n {
		return n - 1 - (position-n)&1
	}
	return position - 1
}
