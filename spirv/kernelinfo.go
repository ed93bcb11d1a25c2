package spirv

import "strings"

// Values of the specification's enums.
const (
	kernelExecutionModel = 6
	linkageDecoration    = 41
)

// sourceLanguageWords is how many operands of OpSource give the language and its version.
const sourceLanguageWords = 2

// isArgumentTypes reports whether an OpString is one in which LLVM's producers list the
// types, or the qualifiers, of a kernel's arguments. No instruction refers to these.
func isArgumentTypes(text string) bool {
	return strings.HasPrefix(text, "kernel_arg_type.") || strings.HasPrefix(text, "kernel_arg_type_qual.")
}

// kernelArguments returns the ids of the parameters of every kernel.
func (m *Module) kernelArguments() map[uint32]bool {
	kernels := m.kernels()
	arguments := map[uint32]bool{}
	inKernel := false
	for _, in := range m.Instructions {
		if in.Op == OpFunction {
			inKernel = kernels[in.Operands[1]]
		} else if in.Op == OpFunctionParameter && inKernel {
			arguments[in.Operands[1]] = true
		}
	}
	return arguments
}

// kernels returns the ids of the functions that are kernels. The Khronos translator makes
// two functions of each: the entry point, and one that it calls, which is exported under
// the same name. Both count.
func (m *Module) kernels() map[uint32]bool {
	kernels := map[uint32]bool{}
	names := map[string]bool{}
	for _, in := range m.Instructions {
		operands := in.Operands
		switch in.Op {
		case OpConditionalEntryPointINTEL:
			operands = operands[1:] // after its condition, it is an OpEntryPoint
			fallthrough
		case OpEntryPoint:
			if operands[0] == kernelExecutionModel {
				kernels[operands[1]] = true
				names[stringAt(operands[2:])] = true
			}
		case OpDecorate:
			if operands[1] == linkageDecoration && names[stringAt(operands[2:])] {
				kernels[operands[0]] = true
			}
		}
	}
	return kernels
}
