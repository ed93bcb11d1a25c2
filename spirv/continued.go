package spirv

import "slices"

// joinContinuations makes one unit of each instruction and those that continue it, so that
// they stay or go together. The first, their head, takes over the ids that the others use.
// It returns the index of each instruction's head, which for most is their own.
func (m *linkedModule) joinContinuations() []int {
	heads := make([]int, len(m.Instructions))
	head := 0
	for i, in := range m.Instructions {
		heads[i] = i
		switch {
		case in.Op == OpLine || in.Op == OpNoLine: // may stand between the parts
		case m.continues(in, m.Instructions[head]):
			heads[i] = head
			m.links[head].uses = append(m.links[head].uses, m.links[i].uses...)
			m.links[i].uses = nil
		default:
			head = i
			m.links[head].uses = slices.Clip(m.links[head].uses) // its array is shared
		}
	}
	return heads
}

// continues reports whether in holds further operands of head. OpSourceContinued is not
// listed, because source text never stays.
func (m *linkedModule) continues(in, head Instruction) bool {
	switch in.Op {
	case OpTypeStructContinuedINTEL:
		return head.Op == OpTypeStruct
	case OpConstantCompositeContinuedINTEL, OpSpecConstantCompositeContinuedINTEL:
		return head.Op == OpConstantComposite || head.Op == OpSpecConstantComposite
	case OpCompositeConstructContinuedINTEL:
		return head.Op == OpCompositeConstruct
	}
	return m.setOf(in).debugInfo && in.Operands[extNumberWord] == debugSourceContinued &&
		m.setOf(head).debugInfo && head.Operands[extNumberWord] == debugSource
}
