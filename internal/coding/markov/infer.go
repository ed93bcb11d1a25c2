// Inference (format.md, "Inference"). Most result types follow from the other operands: a sum has the type of its
// terms, and a load that of what is pointed to. So the type is coded last, and mostly as "the one inferred".

package markov

import (
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// Positions in the instructions that inference reads, as SPIR-V lays them out.
const (
	firstArgument  = 3 // of any instruction: what follows the type and the result
	storageClass   = 2 // of OpTypePointer
	pointeeType    = 3 // of OpTypePointer
	firstMember    = 2 // of OpTypeStruct; the element type of other composites
	returnType     = 2 // of OpTypeFunction
	firstParameter = 3 // of OpTypeFunction
	constantValue  = 3 // of OpConstant
	functionType   = 4 // of OpFunction

	functionWords  = 5
	parameterWords = 3
)

// noVoid is the void type until there is one. It is neither an id nor 0.
const noVoid = 1

// typeState is what inference keeps besides the instructions themselves.
type typeState struct {
	void     uint32
	pointers [pointerSlots]uint32 // by pointerSlot; a collision only spoils a guess
}

func pointerSlot(storage, pointee uint32) uint32 {
	return (pointee + storage*storageFactor) % pointerSlots
}

func (s *State) noteType(op *modelfile.Op, id uint32) {
	switch op.Opcode {
	case program.OpTypeVoid:
		s.types.void = id
	case program.OpTypePointer:
		s.IDs[id].inner = s.idOf(id, pointeeType)
		s.types.pointers[pointerSlot(s.wordOf(id, storageClass), s.inner(id))] = id
	}
}

// Infer returns the result type that the present instruction's other operands imply, or 0.
func (s *State) Infer(op *modelfile.Op, position uint32) uint32 {
	if position != 1 || op.Result != modelfile.TypedResult {
		return 0
	}
	switch op.Rule {
	case modelfile.LikeFirst, modelfile.LikeSecond, modelfile.LikeThird:
		return s.inner(s.IDAt(s.At, firstArgument+uint32(op.Rule-modelfile.LikeFirst)))
	case modelfile.Pointee:
		return s.inner(s.inner(s.IDAt(s.At, firstArgument)))
	case modelfile.Extracted:
		composite := s.inner(s.IDAt(s.At, firstArgument))
		for i := uint32(firstArgument + 1); i < program.Length(s.Words[s.At]); i++ {
			composite = s.member(composite, s.Words[s.At+i])
		}
		return composite
	case modelfile.Indexed, modelfile.IndexedPastElement:
		pointer := s.inner(s.IDAt(s.At, firstArgument))
		pointee := s.inner(pointer)
		firstIndex := firstArgument + 1 + uint32(op.Rule-modelfile.Indexed)
		for i := firstIndex; i < program.Length(s.Words[s.At]); i++ {
			pointee = s.member(pointee, s.wordOf(s.IDAt(s.At, i), constantValue))
		}
		if pointee == s.inner(pointer) {
			return pointer
		}
		return s.types.pointers[pointerSlot(s.wordOf(pointer, storageClass), pointee)]
	case modelfile.Returned:
		return s.idOf(s.IDAt(s.At, functionType), returnType)
	case modelfile.NextParameter:
		function := s.earlier[program.OpFunction]
		parameter := (s.At - function - functionWords) / parameterWords
		return s.idOf(s.IDAt(function, functionType), firstParameter+parameter)
	}
	return 0
}

// member returns the type of a composite type's member.
func (s *State) member(composite, index uint32) uint32 {
	if s.IDs[composite].Class != modelfile.Struct {
		index = 0
	}
	return s.idOf(composite, firstMember+min(index, maxMember))
}
