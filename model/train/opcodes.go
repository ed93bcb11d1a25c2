package train

import (
	"cmp"
	"slices"
	"strings"

	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/grammar"
	"github.com/markv/markv/spirv"
)

// opsFromGrammar boils the grammar down to what coding needs, so that a model never depends on it again.
func opsFromGrammar() []modelfile.Op {
	var ops []modelfile.Op
	for _, instruction := range grammar.Core().Instructions {
		opcode, op := spirv.Op(instruction.Opcode), modelfile.UnknownOp()
		op.Opcode, op.Scope, op.Rule = uint16(opcode), scopeOf(opcode), ruleOf(opcode)
		op.Outside, op.Inside = classesOf(&instruction)
		op.Layout = cmp.Or(specialLayouts(opcode), layoutOf(instruction.Operands))
		for i, operand := range instruction.Operands {
			switch kind := operand.Kind; {
			case kind.Class == grammar.Result && i < 2:
				op.Result = uint8(i + 1)
			case i >= 7: // too late to be a selector
			case kind.Class == grammar.ExtInstNumber:
				op.Selector, op.Cases = uint8(i+1), extendedCases()
			case kind.Class == grammar.SpecOpcode:
				op.Selector, op.Cases = uint8(i+1), specConstantCases()
			case kind.Class == grammar.ValueEnum && kind.FirstWithParameters() != nil:
				op.Selector, op.Cases = uint8(i+1), enumerantCases(kind, op.Layout[len(op.Layout)-2:])
			}
		}
		slices.SortFunc(op.Cases, func(a, b modelfile.Case) int { return cmp.Compare(a.Key, b.Key) })
		ops = append(ops, op)
	}
	return ops
}

func classesOf(instruction *grammar.Instruction) (outside, inside uint8) {
	class := uint8(modelfile.Value)
	switch opcode := spirv.Op(instruction.Opcode); {
	case opcode == spirv.OpVariable || opcode == spirv.OpUntypedVariableKHR:
		return modelfile.Global, modelfile.Local
	case opcode == spirv.OpExtInst || opcode == spirv.OpExtInstWithForwardRefsKHR:
		return modelfile.Note, modelfile.Value
	case opcode == spirv.OpLabel:
		class = modelfile.Label
	case opcode == spirv.OpFunction:
		class = modelfile.Function
	case opcode == spirv.OpFunctionParameter:
		class = modelfile.Parameter
	case opcode == spirv.OpTypePointer || opcode == spirv.OpTypeUntypedPointerKHR:
		class = modelfile.Pointer
	case opcode == spirv.OpTypeStruct:
		class = modelfile.Struct
	case opcode == spirv.OpExtInstImport:
		class = modelfile.Import
	case opcode == spirv.OpString || opcode == spirv.OpDecorationGroup || strings.HasPrefix(instruction.Name, "OpAlias"):
		class = modelfile.String
	case strings.HasPrefix(instruction.Name, "OpType"):
		class = modelfile.Type
	case opcode == spirv.OpUndef || strings.HasPrefix(instruction.Name, "OpConstant") || strings.HasPrefix(instruction.Name, "OpSpecConstant"):
		class = modelfile.Constant
	}
	return class, class
}

func ruleOf(opcode spirv.Op) uint8 {
	switch opcode {
	case spirv.OpLoad, spirv.OpAtomicLoad:
		return modelfile.Pointee
	case spirv.OpCompositeExtract:
		return modelfile.Extracted
	case spirv.OpAccessChain, spirv.OpInBoundsAccessChain:
		return modelfile.Indexed
	case spirv.OpPtrAccessChain, spirv.OpInBoundsPtrAccessChain:
		return modelfile.IndexedPastElement
	case spirv.OpFunction:
		return modelfile.Returned
	case spirv.OpFunctionParameter:
		return modelfile.NextParameter
	case spirv.OpSelect, spirv.OpMatrixTimesVector, spirv.OpCompositeInsert:
		return modelfile.LikeSecond
	case spirv.OpExtInst:
		return modelfile.LikeThird
	}
	if opcode >= spirv.OpAtomicExchange && opcode <= spirv.OpAtomicXor {
		return modelfile.Pointee
	}
	return modelfile.LikeFirst
}

func scopeOf(opcode spirv.Op) uint8 {
	switch opcode {
	case spirv.OpFunction:
		return modelfile.FunctionScope
	case spirv.OpName, spirv.OpMemberName:
		return modelfile.NameScope
	case spirv.OpDecorate, spirv.OpMemberDecorate:
		return modelfile.DecorationScope
	}
	return modelfile.NoScope
}
