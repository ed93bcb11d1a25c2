package train

import (
	"slices"
	"strings"

	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/grammar"
	"github.com/markv/markv/spirv"
)

// The layouts in this file are spelt with the letters of the Role constants of package modelfile.

// layoutOf gives each operand the role of its class. The parameters of a mask are taken to be like its first.
func layoutOf(operands []grammar.Operand) modelfile.Layout {
	var roles []byte
	for _, operand := range operands {
		switch kind := operand.Kind; {
		case kind.Class == grammar.Pair:
			return modelfile.Layout(append(roles, roleOf(kind.Parts[0]), roleOf(kind.Parts[1])))
		case kind.Class == grammar.BitEnum && kind.FirstWithParameters() != nil:
			return trimmed(append(roles, modelfile.RoleLiteral, roleOf(kind.FirstWithParameters().Parameters[0].Kind)))
		default:
			roles = append(roles, roleOf(kind))
		}
	}
	return trimmed(roles)
}

// trimmed returns the shortest layout that gives these roles, and the last of them from there on.
func trimmed(roles []byte) modelfile.Layout {
	if len(roles) == 0 {
		return "ll"
	}
	last := string(roles[len(roles)-1:])
	return modelfile.Layout(strings.TrimRight(string(roles), last) + last + last)
}

func roleOf(kind *grammar.Kind) byte {
	switch kind.Class {
	case grammar.ResultType, grammar.Result, grammar.ID:
		return modelfile.RoleID
	case grammar.String:
		return modelfile.RoleText
	}
	return modelfile.RoleLiteral
}

// specialLayouts knows what the grammar does not: which ids are labels or functions, and which literals count up.
func specialLayouts(opcode spirv.Op) modelfile.Layout {
	switch opcode {
	case spirv.OpName:
		return "tss"
	case spirv.OpMemberName:
		return "tmss"
	case spirv.OpDecorate:
		return "tlcc"
	case spirv.OpMemberDecorate:
		return "tmlcc"
	case spirv.OpDecorateId, spirv.OpExecutionModeId:
		return "tlii"
	case spirv.OpDecorateString:
		return "tlss"
	case spirv.OpMemberDecorateString:
		return "tmlss"
	case spirv.OpExecutionMode:
		return "tll"
	case spirv.OpLine:
		return "icll"
	case spirv.OpConstant:
		return "iicll"
	case spirv.OpTypeForwardPointer:
		return "pll"
	case spirv.OpExtInst, spirv.OpExtInstWithForwardRefsKHR:
		return "iixlii"
	case spirv.OpSpecConstantOp:
		return "iilii"
	case spirv.OpFunctionCall:
		return "iifii"
	case spirv.OpPhi:
		return "iivb"
	case spirv.OpBranch:
		return "bb"
	case spirv.OpSelectionMerge:
		return "bll"
	case spirv.OpLoopMerge:
		return "bbll"
	case spirv.OpBranchConditional:
		return "ibbll"
	case spirv.OpSwitch:
		return "ibnb"
	}
	return ""
}

// enumerantCases lists the enumerants whose parameters do not have the opcode's usual roles.
func enumerantCases(kind *grammar.Kind, usual modelfile.Layout) []modelfile.Case {
	if usual != "cc" && usual != "ll" {
		return nil
	}
	notOneWord := func(p grammar.Operand) bool { return p.Kind.Class != grammar.Literal }
	var cases []modelfile.Case
	for _, enumerant := range kind.Enumerants {
		layout := layoutOf(enumerant.Parameters)
		areCounts := usual == "cc" && layout == "ll" && !slices.ContainsFunc(enumerant.Parameters, notOneWord)
		if len(enumerant.Parameters) > 0 && layout != usual && !areCounts {
			cases = append(cases, modelfile.Case{Key: enumerant.Value, Layout: layout})
		}
	}
	return cases
}

// extendedCases lists the extended instructions that have operands other than ids.
func extendedCases() []modelfile.Case {
	var cases []modelfile.Case
	for _, set := range grammar.Extended() {
		for _, instruction := range set.Instructions {
			if layout := layoutOf(instruction.Operands); layout != "ii" && len(instruction.Operands) > 0 {
				cases = append(cases, modelfile.Case{Key: modelfile.ImportKey([]byte(set.ImportName)) + instruction.Opcode, Layout: layout})
			}
		}
	}
	return cases
}

func specConstantCases() []modelfile.Case {
	var cases []modelfile.Case
	for _, opcode := range []spirv.Op{spirv.OpVectorShuffle, spirv.OpCompositeExtract, spirv.OpCompositeInsert} {
		cases = append(cases, modelfile.Case{Key: uint32(opcode), Layout: layoutOf(grammar.Core().Lookup(uint32(opcode)).Operands[2:])})
	}
	return cases
}
