package smolv

import (
	"github.com/markv/markv/internal/grammar"
	"github.com/markv/markv/spirv"
)

// misfits counts the ids of a well-formed module that cannot be what their place calls for.
// It looks only at the places that the encodings read differently.
func misfits(data []byte) int {
	module, err := spirv.Parse(data)
	if err != nil {
		return len(data)
	}
	type definition struct {
		op       spirv.Op
		typeID   uint32 // zero unless the id is a value
		position int
	}
	defined := map[uint32]definition{}
	pointees := map[uint32]uint32{} // by pointer type
	for position, in := range module.Instructions {
		// The grammar is asked, since SMOL-V does not know the results of later opcodes.
		if typeID, id := resultOf(in); id != 0 {
			defined[id] = definition{in.Op, typeID, position}
		}
		if in.Op == spirv.OpTypePointer {
			pointees[in.Operands[0]] = in.Operands[2]
		}
	}
	pointsTo := func(pointer, pointee uint32) bool {
		return pointee != 0 && pointees[pointer] == pointee || defined[pointer].op == spirv.OpTypeUntypedPointerKHR
	}

	count := 0
	expect := func(holds bool) {
		if !holds {
			count++
		}
	}
	for position, in := range module.Instructions {
		l := august2016.layout(in.Op)
		operands := in.Operands[min(l.leadingWords(), len(in.Operands)):]
		if len(operands) == 0 || l.alwaysSigned {
			continue
		}
		first, isDefined := defined[operands[0]]
		switch in.Op {
		case spirv.OpDecorate:
			expect(isDefined && canDecorate(operands[1], first.op))
		case spirv.OpMemberDecorate:
			expect(first.op == spirv.OpTypeStruct)
		case spirv.OpLoad:
			expect(pointsTo(first.typeID, in.Operands[0]))
		case spirv.OpStore:
			expect(pointsTo(first.typeID, defined[operands[1]].typeID))
		case spirv.OpFunctionCall:
			expect(first.op == spirv.OpFunction)
		}
		for _, id := range operands[:min(l.relative, len(operands))] {
			value := defined[id]
			expect(value.typeID != 0 && (value.position < position || value.op == spirv.OpFunction))
		}
	}
	return count
}

// resultOf returns the type and the result of a well-formed instruction, or zero for what it lacks.
func resultOf(in spirv.Instruction) (typeID, id uint32) {
	known := grammar.Core().Lookup(uint32(in.Op))
	if known == nil {
		return 0, 0
	}
	for i, operand := range known.Operands[:min(len(known.Operands), len(in.Operands))] {
		switch operand.Kind.Class {
		case grammar.ResultType:
			typeID = in.Operands[i]
		case grammar.Result:
			id = in.Operands[i]
		}
	}
	return typeID, id
}

// canDecorate reports whether a decoration may be on the result of op. It knows the commonest ones.
func canDecorate(decoration uint32, op spirv.Op) bool {
	switch decoration {
	case 2, 3: // Block, BufferBlock
		return op == spirv.OpTypeStruct
	case 11: // BuiltIn
		return op == spirv.OpVariable || op == spirv.OpConstantComposite || op == spirv.OpSpecConstantComposite
	case 30, 33, 34: // Location, Binding, DescriptorSet
		return op == spirv.OpVariable
	case 41: // LinkageAttributes
		return op == spirv.OpVariable || op == spirv.OpFunction
	}
	return op != spirv.OpLabel
}
