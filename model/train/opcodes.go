package train

import (
	"cmp"
	"slices"
	"strings"

	"github.com/markv/markv/internal/grammar"
	"github.com/markv/markv/internal/tables"
	"github.com/markv/markv/spirv"
)

// opsFromGrammar boils the grammar down to what a codec needs, so that a model never depends on it again.
func opsFromGrammar() []tables.Op {
	var ops []tables.Op
	for _, instruction := range grammar.Core().Instructions {
		opcode, op := spirv.Op(instruction.Opcode), tables.UnknownOp()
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
		slices.SortFunc(op.Cases, func(a, b tables.Case) int { return cmp.Compare(a.Key, b.Key) })
		ops = append(ops, op)
	}
	return ops
}

func classesOf(instruction *grammar.Instruction) (outside, inside uint8) {
	class := uint8(tables.Value)
	switch opcode := spirv.Op(instruction.Opcode); {
	case opcode == spirv.OpVariable || opcode == spirv.OpUntypedVariableKHR:
		return tables.Global, tables.Local
	case opcode == spirv.OpExtInst || opcode == spirv.OpExtInstWithForwardRefsKHR:
		return tables.Note, tables.Value
	case opcode == spirv.OpLabel:
		class = tables.Label
	case opcode == spirv.OpFunction:
		class = tables.Function
	case opcode == spirv.OpFunctionParameter:
		class = tables.Parameter
	case opcode == spirv.OpTypePointer || opcode == spirv.OpTypeUntypedPointerKHR:
		class = tables.Pointer
	case opcode == spirv.OpTypeStruct:
		class = tables.Struct
	case opcode == spirv.OpExtInstImport:
		class = tables.Import
	case opcode == spirv.OpString || opcode == spirv.OpDecorationGroup || strings.HasPrefix(instruction.Name, "OpAlias"):
		class = tables.String
	case strings.HasPrefix(instruction.Name, "OpType"):
		class = tables.Type
	case opcode == spirv.OpUndef || strings.HasPrefix(instruction.Name, "OpConstant") || strings.HasPrefix(instruction.Name, "OpSpecConstant"):
		class = tables.Constant
	}
	return class, class
}

func ruleOf(opcode spirv.Op) uint8 {
	switch opcode {
	case spirv.OpLoad, spirv.OpAtomicLoad:
		return tables.Pointee
	case spirv.OpCompositeExtract:
		return tables.Extracted
	case spirv.OpAccessChain, spirv.OpInBoundsAccessChain:
		return tables.Chained
	case spirv.OpPtrAccessChain, spirv.OpInBoundsPtrAccessChain:
		return tables.ChainedPastElement
	case spirv.OpFunction:
		return tables.Returned
	case spirv.OpFunctionParameter:
		return tables.NextParameter
	case spirv.OpSelect, spirv.OpMatrixTimesVector, spirv.OpCompositeInsert:
		return tables.LikeSecond
	case spirv.OpExtInst:
		return tables.LikeThird
	}
	if opcode >= spirv.OpAtomicExchange && opcode <= spirv.OpAtomicXor {
		return tables.Pointee
	}
	return tables.LikeFirst
}

func scopeOf(opcode spirv.Op) uint8 {
	switch opcode {
	case spirv.OpFunction:
		return tables.FunctionScope
	case spirv.OpName, spirv.OpMemberName:
		return tables.NameScope
	case spirv.OpDecorate, spirv.OpMemberDecorate:
		return tables.DecorationScope
	}
	return tables.NoScope
}
