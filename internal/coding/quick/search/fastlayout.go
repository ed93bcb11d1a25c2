// The model's layouts, cut down to what the Fast level asks of them. A wrong one costs bits, and never exactness.

package search

import (
	"cmp"

	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// A layout says what the words of an instruction are. A string takes one position.
type layout struct {
	ids      uint32 // a bit for each position. The last two take turns for any further ones
	result   uint8  // each of these is a position, or 0
	text     uint8
	selector uint8
	class    [2]uint8 // of the result, before the first function and from there on
	inSet    bool     // whether the selector counts within the imported set before it
	unusual  bool     // whether there is text, a selector or a literal that has a class
}

const layoutPositions = 32

type layoutIndex struct {
	layouts  []layout // that of an unknown opcode first
	byOpcode []uint16
	byCase   hashMap // by caseKey
}

func caseKey(header, selector uint32) uint64 { return uint64(uint16(header))<<32 | uint64(selector) }

// of returns the layout for an instruction's first word.
func (x *layoutIndex) of(header uint32) *layout {
	return &x.layouts[x.byOpcode[min(int(uint16(header)), len(x.byOpcode)-1)]]
}

func newLayoutIndex(ops []modelfile.Op) layoutIndex {
	cases, opcodes := 0, 0
	for _, op := range ops {
		cases += len(op.Cases)
		opcodes = int(op.Opcode) + 1
	}
	x := layoutIndex{
		layouts:  []layout{newLayout(new(modelfile.UnknownOp()), "")},
		byOpcode: make([]uint16, opcodes+1), // the last stands for all higher opcodes
		byCase:   newHashMap(cases),
	}
	for i := range ops {
		x.byOpcode[ops[i].Opcode] = uint16(len(x.layouts))
		x.layouts = append(x.layouts, newLayout(&ops[i], ""))
	}
	for i, op := range ops {
		for _, c := range op.Cases {
			x.byCase.set(caseKey(uint32(op.Opcode), c.Key), uint32(len(x.layouts)))
			x.layouts = append(x.layouts, newLayout(&ops[i], c.Layout))
		}
	}
	return x
}

// newLayout sums up an opcode. The roles of a case, if there are any, are for what follows its selector.
func newLayout(op *modelfile.Op, ofCase modelfile.Layout) layout {
	l := layout{result: op.Result, selector: op.Selector, class: [2]uint8{op.Outside, op.Inside}}
	for position := uint8(1); position < layoutPositions; position++ {
		role := op.Layout[program.Alternating(int(position), len(op.Layout))]
		if ofCase != "" && position > op.Selector {
			role = ofCase[program.Alternating(int(position-op.Selector), len(ofCase))]
		}
		switch {
		case position <= op.Result:
			l.ids |= 1 << position
		case position == op.Selector:
		case role == modelfile.RoleText:
			l.text = cmp.Or(l.text, position)
		case role != modelfile.RoleLiteral && role != modelfile.RoleCount && role != modelfile.RoleMember && role != modelfile.RoleCase:
			l.ids |= 1 << position
			l.inSet = l.inSet || role == modelfile.RoleImport && position+1 == op.Selector
		}
	}
	switch op.Opcode {
	case opMemberName, opLine, opConstant, opDecorate, opMemberDecorate:
		l.unusual = true
	default:
		l.unusual = l.text != 0 || l.selector != 0
	}
	return l
}
