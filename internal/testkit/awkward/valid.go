package awkward

import (
	"encoding/binary"
	"strings"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/spirv"
)

// Valid returns modules that spirv-val accepts.
func Valid() []testkit.Module {
	return []testkit.Module{
		{Name: "plain", Data: shader{}.bytes()},
		{Name: "hull-shader", Data: hullShader().bytes()},
		{Name: "call-to-later-function", Data: shader{body: op(spirv.OpFunctionCall, voidType, 20, 21), after: function(21, 22, nil)}.bytes()},
		{Name: "phi-and-loop-control", Data: loop().bytes()},
		{Name: "forward-pointer", Data: forwardPointer().bytes()},
		{Name: "twin-declarations", Data: twins().bytes()},
		{Name: "switch-64", Data: switch64().bytes()},
		{Name: "spec-constant-op", Data: specConstantOps().bytes()},
		{Name: "image-operands", Data: imageOperands().bytes()},
		{Name: "memory-access", Data: memoryAccess().bytes()},
		{Name: "constants-of-every-width", Data: constants().bytes()},
		{Name: "scopes-and-semantics", Data: scopes().bytes()},
		{Name: "extended-set-with-high-id", Data: shader{preamble: text(spirv.OpExtInstImport, "GLSL.std.450", 90), body: op(spirv.OpExtInst, floatType, 20, 90, 13, floatOne)}.bytes()},
		{Name: "opencl-std-literals", Data: openCLLiterals().bytes()},
		{Name: "opencl-debug-info", Data: openCLDebugInfo().bytes()},
		{Name: "shader-debug-info", Data: shaderDebugInfo().bytes()},
		{Name: "debug-printf", Data: debugPrintf().bytes()},
		{Name: "unknown-non-semantic-set", Data: shader{preamble: nonSemantic("NonSemantic.Future", 20), debug: text(spirv.OpString, "note", 21), after: op(spirv.OpExtInst, voidType, 22, 20, 7, 21, one)}.bytes()},
		{Name: "lines", Data: shader{debug: text(spirv.OpString, "a.comp", 20), body: join(op(spirv.OpLine, 20, 3, 1), op(spirv.OpIAdd, uintType, 21, one, one), op(spirv.OpNoLine))}.bytes()},
		{Name: "decoration-groups", Data: decorationGroups().bytes()},
		{Name: "string-empty", Data: shader{debug: join(text(spirv.OpString, "", 20), text(spirv.OpName, "", mainFunction))}.bytes()},
		{Name: "string-not-utf8", Data: shader{debug: text(spirv.OpName, "\xff\xfe\x80\x1b[31m\n\"", mainFunction)}.bytes()},
		{Name: "longest-source", Data: longestSource().bytes()},
		{Name: "magic-as-constant", Data: shader{globals: op(spirv.OpConstant, uintType, 20, spirv.Magic)}.bytes()},
		{Name: "sparse-ids", Data: sparseIDs()},
		{Name: "no-functions", Data: encode(binary.LittleEndian, join(header(), capabilities(capabilityShader, capabilityLinkage), op(spirv.OpMemoryModel, 0, 1), op(spirv.OpTypeFloat, floatType, 32)))},
		{Name: "big-endian", Data: encode(binary.BigEndian, shader{debug: text(spirv.OpName, "swapped", mainFunction)}.words())},
	}
}

// hullShader calls a patch-constant function, and names its output, before either is defined.
func hullShader() shader {
	const tessellationControl, outputVertices, storageOutput, decorationPatch, decorationLocation = 1, 26, 3, 15, 30
	return shader{
		preamble: capabilities(capabilityTessellation),
		entry: join(
			op(spirv.OpMemoryModel, 0, 1),
			op(spirv.OpEntryPoint, join(words{tessellationControl, mainFunction}, spirv.StringWords("main"), words{21})...),
			op(spirv.OpExecutionMode, mainFunction, outputVertices, 3),
		),
		annotations: join(op(spirv.OpDecorate, 21, decorationPatch), op(spirv.OpDecorate, 21, decorationLocation, 0)),
		globals:     join(op(spirv.OpTypePointer, 20, storageOutput, floatType), op(spirv.OpVariable, 20, 21, storageOutput), op(spirv.OpConstant, uintType, 22, scopeWorkgroup)),
		body:        join(op(spirv.OpControlBarrier, 22, 22, zero), op(spirv.OpFunctionCall, voidType, 23, 24)),
		after:       function(24, 25, op(spirv.OpStore, 21, floatOne)),
	}
}

func loop() shader {
	const dependencyLength, minIterations = 0x8, 0x10
	return shader{body: join(
		op(spirv.OpBranch, 20),
		op(spirv.OpLabel, 20),
		op(spirv.OpPhi, uintType, 21, zero, entryLabel, 23, 22),
		op(spirv.OpLoopMerge, 24, 22, dependencyLength|minIterations, 21, 22),
		op(spirv.OpBranchConditional, yes, 22, 24, 20, 23),
		op(spirv.OpLabel, 22),
		op(spirv.OpIAdd, uintType, 23, 21, one),
		op(spirv.OpBranch, 20),
		op(spirv.OpLabel, 24),
	)}
}

func forwardPointer() shader {
	return shader{globals: join(
		op(spirv.OpTypeForwardPointer, 20, storageCrossWorkgroup),
		op(spirv.OpTypeStruct, 21, uintType, 20),
		op(spirv.OpTypePointer, 20, storageCrossWorkgroup, 21),
	)}.kernel()
}

// twins has pairs of ids whose definitions are the same.
func twins() shader {
	return shader{
		globals: join(op(spirv.OpTypeStruct, 20, uintType), op(spirv.OpTypeStruct, 21, uintType), op(spirv.OpConstant, uintType, 22, 1)),
		body:    join(op(spirv.OpCompositeConstruct, 21, 23, 22), op(spirv.OpCompositeConstruct, 20, 24, one)),
	}
}

// switch64 has cases whose words are also ids.
func switch64() shader {
	return shader{
		preamble: capabilities(capabilityInt64),
		globals:  join(op(spirv.OpTypeInt, 20, 64, 1), op(spirv.OpConstant, 20, 21, 5, 0)),
		body: join(
			op(spirv.OpIAdd, 20, 22, 21, 21),
			op(spirv.OpSelectionMerge, 24, 0),
			op(spirv.OpSwitch, 22, 24, 23, 24, 23, 0xFFFFFFFF, 0xFFFFFFFF, 24),
			op(spirv.OpLabel, 23),
			op(spirv.OpBranch, 24),
			op(spirv.OpLabel, 24),
		),
	}
}

func specConstantOps() shader {
	return shader{globals: join(
		op(spirv.OpSpecConstantComposite, vec2Type, 20, floatOne, floatOne),
		op(spirv.OpSpecConstantOp, floatType, 21, uint32(spirv.OpCompositeExtract), 20, 1),
		op(spirv.OpSpecConstantOp, vec2Type, 22, uint32(spirv.OpVectorShuffle), 20, vecOnes, 3, 0xFFFFFFFF),
		op(spirv.OpSpecConstantOp, uintType, 23, uint32(spirv.OpIAdd), one, one),
	)}
}

func imageOperands() shader {
	const grad, constOffset = 0x4, 0x8
	return shader{
		globals: join(
			op(spirv.OpTypeImage, 20, floatType, 1, 0, 0, 0, 1, 0),
			op(spirv.OpTypeSampledImage, 21, 20),
			op(spirv.OpTypePointer, 22, storageUniformConstant, 21),
			op(spirv.OpTypeVector, 24, floatType, 4),
			op(spirv.OpTypeVector, 25, uintType, 2),
			op(spirv.OpConstantNull, 25, 26),
			op(spirv.OpTypeFunction, 29, voidType, 22),
		),
		after: join(
			op(spirv.OpFunction, voidType, 30, 0, 29),
			op(spirv.OpFunctionParameter, 22, 23),
			op(spirv.OpLabel, 31),
			op(spirv.OpLoad, 21, 27, 23),
			op(spirv.OpImageSampleExplicitLod, 24, 28, 27, vecOnes, grad|constOffset, vecOnes, vecOnes, 26),
			op(spirv.OpReturn),
			op(spirv.OpFunctionEnd),
		),
	}
}

func memoryAccess() shader {
	const volatile, aligned = 0x1, 0x2
	return shader{globals: functionPointer(), body: join(
		variable(),
		op(spirv.OpVariable, 20, 22, storageFunction, one),
		op(spirv.OpStore, 21, one, volatile|aligned, 4),
		op(spirv.OpCopyMemory, 22, 21, aligned, 8, aligned, 16),
	)}
}

func constants() shader {
	return shader{
		preamble: capabilities(capabilityInt8, capabilityInt16, capabilityInt64, capabilityFloat16, capabilityFloat64),
		globals: join(
			op(spirv.OpTypeInt, 20, 8, 1), op(spirv.OpConstant, 20, 21, 0xFFFFFF80),
			op(spirv.OpTypeInt, 22, 16, 0), op(spirv.OpConstant, 22, 23, 0xFFFF),
			op(spirv.OpTypeInt, 24, 64, 1), op(spirv.OpConstant, 24, 25, 0, 0x80000000),
			op(spirv.OpTypeFloat, 26, 16), op(spirv.OpConstant, 26, 27, 0x7E01), // this and the next three are NaNs
			op(spirv.OpTypeFloat, 28, 64), op(spirv.OpConstant, 28, 29, 0xDEADBEEF, 0x7FF00001),
			op(spirv.OpConstant, floatType, 30, 0x7F800001),
			op(spirv.OpConstant, floatType, 31, 0xFFC12345),
			op(spirv.OpConstant, floatType, 32, 0x80000000),
			op(spirv.OpSpecConstant, 28, 33, 0x54442D18, 0x400921FB),
		),
	}
}

// scopes has ids where one expects literals.
func scopes() shader {
	const workgroupAcquireRelease = 0x108
	return shader{
		preamble:    capabilities(capabilityQuad),
		annotations: op(spirv.OpDecorateId, 43, decorationUniformID, 41),
		globals:     join(op(spirv.OpConstant, uintType, 40, scopeWorkgroup), op(spirv.OpConstant, uintType, 41, scopeSubgroup), op(spirv.OpConstant, uintType, 42, workgroupAcquireRelease)),
		body:        join(op(spirv.OpControlBarrier, 40, 40, 42), op(spirv.OpGroupNonUniformQuadBroadcast, floatType, 43, 41, floatOne, one)),
	}
}

// openCLLiterals has a literal where one expects an id: the width of vloadn.
func openCLLiterals() shader {
	const vloadn = 171
	return shader{
		preamble: text(spirv.OpExtInstImport, "OpenCL.std", 20),
		globals:  join(op(spirv.OpTypePointer, 21, storageWorkgroup, floatType), op(spirv.OpConstantNull, 21, 22)),
		body:     op(spirv.OpExtInst, vec2Type, 23, 20, vloadn, zero, 22, 2),
	}.kernel()
}

// Instructions that the debug-info sets share.
const debugCompilationUnit, debugTypeBasic, debugTypeVector, debugSource = 1, 2, 6, 35

// openCLDebugInfo mixes ids and literals.
func openCLDebugInfo() shader {
	return shader{
		preamble: text(spirv.OpExtInstImport, "OpenCL.DebugInfo.100", 20),
		debug:    join(text(spirv.OpString, "a.cl", 21), text(spirv.OpString, "float", 22)),
		globals: join(
			op(spirv.OpConstant, uintType, 23, 32),
			op(spirv.OpExtInst, voidType, 24, 20, debugSource, 21),
			op(spirv.OpExtInst, voidType, 25, 20, debugCompilationUnit, 65536, 5, 24, 3),
			op(spirv.OpExtInst, voidType, 26, 20, debugTypeBasic, 22, 23, 3),
			op(spirv.OpExtInst, voidType, 27, 20, debugTypeVector, 26, 4),
		),
	}.kernel()
}

func nonSemantic(set string, id uint32) words {
	return join(text(spirv.OpExtension, "SPV_KHR_non_semantic_info"), text(spirv.OpExtInstImport, set, id))
}

// shaderDebugInfo has constants 23 and 24 for its debug information alone, and shares 25.
func shaderDebugInfo() shader {
	const debugLine = 103
	return shader{
		preamble: nonSemantic("NonSemantic.Shader.DebugInfo.100", 20),
		debug:    join(text(spirv.OpString, "a.comp", 21), text(spirv.OpString, "float", 22), text(spirv.OpName, "main", mainFunction)),
		globals: join(
			op(spirv.OpConstant, uintType, 23, 32),
			op(spirv.OpConstant, uintType, 24, 3),
			op(spirv.OpConstant, uintType, 25, 2),
			op(spirv.OpExtInst, voidType, 26, 20, debugSource, 21),
			op(spirv.OpExtInst, voidType, 27, 20, debugCompilationUnit, one, 24, 26, 25),
			op(spirv.OpExtInst, voidType, 28, 20, debugTypeBasic, 22, 23, 24, zero),
		),
		body: join(op(spirv.OpExtInst, voidType, 29, 20, debugLine, 26, one, one, zero, zero), op(spirv.OpIAdd, uintType, 30, 25, one)),
	}
}

func debugPrintf() shader {
	return shader{
		preamble: nonSemantic("NonSemantic.DebugPrintf", 20),
		debug:    join(text(spirv.OpString, "a.comp", 21), text(spirv.OpString, "x = %u", 22)),
		body:     join(op(spirv.OpLine, 21, 4, 0), op(spirv.OpExtInst, voidType, 23, 20, 1, 22, one)),
	}
}

func decorationGroups() shader {
	return shader{
		annotations: join(
			op(spirv.OpDecorate, 20, decorationRelaxedPrecision),
			op(spirv.OpDecorationGroup, 20),
			op(spirv.OpGroupDecorate, 20, 23, 24),
			op(spirv.OpGroupMemberDecorate, 20, 22, 0, 22, 1),
			op(spirv.OpMemberDecorate, 22, 0, decorationOffset, 0),
			op(spirv.OpMemberDecorate, 22, 1, decorationOffset, 4),
		),
		globals: op(spirv.OpTypeStruct, 22, floatType, floatType),
		body:    join(op(spirv.OpFAdd, floatType, 23, floatOne, floatOne), op(spirv.OpFMul, floatType, 24, 23, 23)),
	}
}

// longestSource has an OpSource of 65,535 words.
func longestSource() shader {
	const glsl, room = 2, 4*(0xFFFF-4) - 1
	source := strings.Repeat("// a line of source\n", room/20+2)
	return shader{debug: join(
		text(spirv.OpString, "long.comp", 20),
		text(spirv.OpSource, source[:room], glsl, 450, 20),
		text(spirv.OpSourceContinued, source[room:]),
	)}
}

// sparseIDs spreads 24 ids over 25,000 numbers.
func sparseIDs() []byte {
	var s shader
	last := uint32(one)
	for i := range uint32(24 - entryLabel) {
		id := 24999 - i*7919%24000
		s.body = join(s.body, op(spirv.OpIAdd, uintType, id, last, one))
		last = id
	}
	return s.withHeader(3, 25000)
}
