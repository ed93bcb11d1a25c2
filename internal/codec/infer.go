package codec

import (
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/spirv"
)

const (
	pointerBits = 11
	noVoid      = 1 // neither an id nor 0
)

// typeState is what inference keeps besides the instructions themselves.
type typeState struct {
	void     uint32
	pointers [1 << pointerBits]uint32 // by pointerKey; a collision only spoils a guess
}

func pointerKey(storageClass, pointee uint32) uint32 {
	return (pointee + storageClass*173) % (1 << pointerBits)
}

func (s *state) noteType(op *modelfile.Op, id uint32) {
	switch spirv.Op(op.Opcode) {
	case spirv.OpTypeVoid:
		s.types.void = id
	case spirv.OpTypePointer:
		s.ids[id].inner = s.idOf(id, 3)
		s.types.pointers[pointerKey(s.wordOf(id, 2), s.inner(id))] = id
	}
}

// infer returns the result type that the present instruction's other operands imply, or 0.
func (s *state) infer(op *modelfile.Op, position uint32) uint32 {
	const first = 3 // the position of the first operand after the type and the result
	if position != 1 || op.Result != 2 {
		return 0
	}
	switch op.Rule {
	case modelfile.LikeFirst, modelfile.LikeSecond, modelfile.LikeThird:
		return s.inner(s.idAt(s.at, first+uint32(op.Rule-modelfile.LikeFirst)))
	case modelfile.Pointee:
		return s.inner(s.inner(s.idAt(s.at, first)))
	case modelfile.Extracted:
		composite := s.inner(s.idAt(s.at, first))
		for i := uint32(first + 1); i < s.words[s.at]>>16; i++ {
			composite = s.member(composite, s.words[s.at+i])
		}
		return composite
	case modelfile.Chained, modelfile.ChainedPastElement:
		pointer := s.inner(s.idAt(s.at, first))
		pointee := s.inner(pointer)
		for i := first + 1 + uint32(op.Rule-modelfile.Chained); i < s.words[s.at]>>16; i++ {
			pointee = s.member(pointee, s.wordOf(s.idAt(s.at, i), 3))
		}
		if pointee == s.inner(pointer) {
			return pointer
		}
		return s.types.pointers[pointerKey(s.wordOf(pointer, 2), pointee)]
	case modelfile.Returned:
		return s.idOf(s.idAt(s.at, first+1), 2)
	case modelfile.NextParameter:
		function := s.earlier[uint8(spirv.OpFunction)]
		// OpFunction has five words and each parameter three.
		return s.idOf(s.idAt(function, 4), 3+(s.at-function-5)/3)
	}
	return 0
}

// member returns the type of a composite type's member.
func (s *state) member(composite, index uint32) uint32 {
	if s.ids[composite].class != modelfile.Struct {
		index = 0
	}
	return s.idOf(composite, 2+min(index, 1<<16))
}
