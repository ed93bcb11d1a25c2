package awkward

import (
	"encoding/binary"
	"slices"

	"github.com/markv/markv/spirv"
)

// words is one or more instructions, or a whole module.
type words = []uint32

// The ids that every shader has. Its own start at 20 and stay below bound.
const (
	mainFunction = iota + 1
	voidType
	mainType
	boolType
	uintType
	floatType
	vec2Type
	zero
	one
	floatOne
	vecOnes
	yes
	entryLabel

	bound = 100
)

// Enum values, named as in the specification.
const (
	capabilityShader       = 1
	capabilityTessellation = 3
	capabilityAddresses    = 4
	capabilityLinkage      = 5
	capabilityKernel       = 6
	capabilityFloat16      = 9
	capabilityFloat64      = 10
	capabilityInt64        = 11
	capabilityInt16        = 22
	capabilityInt8         = 39
	capabilityQuad         = 68

	storageUniformConstant = 0
	storageWorkgroup       = 4
	storageCrossWorkgroup  = 5
	storageFunction        = 7

	decorationRelaxedPrecision = 0
	decorationUniformID        = 27
	decorationOffset           = 35

	scopeWorkgroup = 2
	scopeSubgroup  = 3
)

func op(opcode spirv.Op, operands ...uint32) words {
	return append(words{uint32(1+len(operands))<<16 | uint32(opcode)}, operands...)
}

// text returns an instruction whose last operand is s.
func text(opcode spirv.Op, s string, before ...uint32) words {
	return op(opcode, join(before, spirv.StringWords(s))...)
}

func join(parts ...words) words { return slices.Concat(parts...) }

func header() words { return words{spirv.Magic, 0x00010500, 0, bound, 0} }

// shader holds what to add to each section of a small, valid compute shader.
type shader struct {
	preamble    words // capabilities, extensions and imports
	entry       words // replaces the memory model, entry point and execution mode
	debug       words
	annotations words
	globals     words
	body        words // of main, before its OpReturn
	after       words
}

func (s shader) words() words {
	if s.entry == nil {
		s.entry = join(
			op(spirv.OpMemoryModel, 0, 1),
			text(spirv.OpEntryPoint, "main", 5, mainFunction),
			op(spirv.OpExecutionMode, mainFunction, 17, 1, 1, 1),
		)
		s.preamble = join(op(spirv.OpCapability, capabilityShader), s.preamble)
	}
	return join(
		header(), s.preamble, s.entry, s.debug, s.annotations,
		op(spirv.OpTypeVoid, voidType),
		op(spirv.OpTypeFunction, mainType, voidType),
		op(spirv.OpTypeBool, boolType),
		op(spirv.OpTypeInt, uintType, 32, 0),
		op(spirv.OpTypeFloat, floatType, 32),
		op(spirv.OpTypeVector, vec2Type, floatType, 2),
		op(spirv.OpConstant, uintType, zero, 0),
		op(spirv.OpConstant, uintType, one, 1),
		op(spirv.OpConstant, floatType, floatOne, 0x3F800000),
		op(spirv.OpConstantComposite, vec2Type, vecOnes, floatOne, floatOne),
		op(spirv.OpConstantTrue, boolType, yes),
		s.globals,
		function(mainFunction, entryLabel, s.body),
		s.after,
	)
}

func (s shader) bytes() []byte { return encode(binary.LittleEndian, s.words()) }

// kernel returns s as an OpenCL kernel.
func (s shader) kernel() shader {
	s.preamble = join(capabilities(capabilityAddresses, capabilityKernel), s.preamble)
	s.entry = join(op(spirv.OpMemoryModel, 1, 2), text(spirv.OpEntryPoint, "main", 6, mainFunction))
	return s
}

// withHeader returns s with one word of its header replaced.
func (s shader) withHeader(index int, word uint32) []byte {
	module := s.words()
	module[index] = word
	return encode(binary.LittleEndian, module)
}

func capabilities(list ...uint32) (w words) {
	for _, capability := range list {
		w = append(w, op(spirv.OpCapability, capability)...)
	}
	return w
}

func function(id, label uint32, body words) words {
	return join(op(spirv.OpFunction, voidType, id, 0, mainType), op(spirv.OpLabel, label), body, op(spirv.OpReturn), op(spirv.OpFunctionEnd))
}

func encode(order binary.AppendByteOrder, module words) (data []byte) {
	for _, word := range module {
		data = order.AppendUint32(data, word)
	}
	return data
}
