package spirv_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/spirv"
)

func kernel(name string) []byte {
	return assert.Must(os.ReadFile(filepath.Join("testdata", "kernels", name+".spv")))
}

func op(code spirv.Op, operands ...uint32) spirv.Instruction {
	return spirv.Instruction{Op: code, Operands: operands}
}

func named(code spirv.Op, id uint32, text string) spirv.Instruction {
	return op(code, append([]uint32{id}, spirv.StringWords(text)...)...)
}

// fragment returns a module that imports set as %10, declares the type %20 and its
// constant %30, and goes on with rest. Renumber makes those ids 1, 2 and 3.
func fragment(set string, rest ...spirv.Instruction) []byte {
	start := []spirv.Instruction{named(spirv.OpExtInstImport, 10, set), op(spirv.OpTypeInt, 20, 32, 0), op(spirv.OpConstant, 20, 30, 7)}
	m := spirv.Module{Version: 0x10400, Bound: 100, Instructions: append(start, rest...)}
	return assert.Must(m.MarshalBinary())
}

// extended returns an instruction of a fragment's set.
func extended(id, number uint32, operands ...uint32) spirv.Instruction {
	return op(spirv.OpExtInst, append([]uint32{20, id, 10, number}, operands...)...)
}

// linesWith returns the lines of a module's disassembly that match pattern.
func linesWith(t *testing.T, data []byte, pattern string) []string {
	t.Helper()
	return regexp.MustCompile(`(?m)^.*(?:`+pattern+`).*$`).FindAllString(disassemble(t, data), -1)
}

func TestRenumberFollowsTheTranslator(t *testing.T) {
	t.Parallel()
	loop := assert.Must(spirv.Renumber(kernel("loop")))
	assert.Equal(t, linesWith(t, loop, `^%17 =|OpLoopControl`), []string{
		"%17 = OpVariable %12 Function",
		"OpLoopControlINTEL DependencyArrayALTERA 1 %17 5",
	})

	using := assert.Must(spirv.Renumber(kernel("using")))
	assert.Equal(t, linesWith(t, using, `DebugImportedEntity`), []string{"%33 = OpExtInst %19 %2 DebugImportedEntity %5 1 0 %26 %32 2 0 %27"})
}

func TestRenumberFindsIDsAmongLiterals(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		in   spirv.Instruction
		want []uint32
	}{
		"no mask":      {op(spirv.OpLoopControlINTEL), []uint32{}},
		"only numbers": {op(spirv.OpLoopControlINTEL, 0x10008, 30, 30), []uint32{0x10008, 30, 30}},
		"two arrays":   {op(spirv.OpLoopControlINTEL, 0xD0000, 30, 2, 30, 30, 20, 0, 30), []uint32{0xD0000, 30, 2, 3, 30, 2, 0, 30}},
		"loop count":   {op(spirv.OpLoopControlINTEL, 0x1040000, 1, 30, 4, 30, 0, 30, 0, 30, 0), []uint32{0x1040000, 1, 3, 4, 30, 0, 30, 0, 30, 0}},
		"structured":   {op(spirv.OpLoopMerge, 20, 20, 0x40000, 1, 30, 30), []uint32{2, 2, 0x40000, 1, 3, 30}},
	} {
		t.Run(name, func(t *testing.T) {
			renumbered := assert.Must(spirv.Renumber(fragment("OpenCL.std", test.in)))
			assert.Equal(t, parse(t, renumbered).Instructions[3].Operands, test.want)
		})
	}
}

func TestRenumberRefusesWhatMayBeIDsOrLiterals(t *testing.T) {
	t.Parallel()
	const openCL, shader = "OpenCL.DebugInfo.100", "NonSemantic.Shader.DebugInfo.100"
	for name, module := range map[string][]byte{
		"unknown loop control":    fragment(openCL, op(spirv.OpLoopControlINTEL, 1<<30, 30)),
		"too few pairs":           fragment(openCL, op(spirv.OpLoopControlINTEL, 0x40000, 0xFFFFFFFF, 30, 1)),
		"no such array":           fragment(openCL, op(spirv.OpLoopMerge, 20, 20, 0x40000, 1, 0, 1)),
		"words after the mask":    fragment(openCL, op(spirv.OpLoopControlINTEL, 1, 30)),
		"Alignment by id":         fragment(openCL, op(spirv.OpDecorateId, 30, 44, 30)),
		"Offset by id":            fragment(openCL, op(spirv.OpMemberDecorateIdEXT, 20, 0, 35, 30)),
		"LocalSize by id":         fragment(openCL, op(spirv.OpExecutionModeId, 30, 17, 30, 30, 30)),
		"DebugModuleINTEL":        fragment(openCL, extended(40, 36, 30, 30, 30, 30, 30, 30, 30, 0)),
		"parameter pack":          fragment(openCL, extended(40, 16, 30, 30, 0, 0, 30)),
		"template template":       fragment(openCL, extended(40, 17, 30, 30, 30, 0, 0)),
		"padded import":           fragment(shader, extended(40, 34, 30, 30, 0, 30, 30, 30, 30, 30)),
		"literal in non-semantic": fragment("NonSemantic.Other", extended(40, 1, 64)),
		"SPIRV.debug":             kernel("classes.legacy"),
	} {
		if err := spirv.Validate(module); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		if _, err := spirv.Renumber(module); !errors.Is(err, spirv.ErrUnsafe) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestStripKeepsOrDropsContinuationsWithTheirHead(t *testing.T) {
	t.Parallel()
	assert.Equal(t, linesWith(t, assert.Must(strip(kernel("continued"))), `OpConstant|OpType`), nil)

	// Each case defines %50, and only its continuation uses %40.
	for name, parts := range map[string][]spirv.Instruction{
		"struct":   {op(spirv.OpTypeStruct, 50, 20), op(spirv.OpTypeStructContinuedINTEL, 20), op(spirv.OpTypeStructContinuedINTEL, 40)},
		"constant": {op(spirv.OpConstantComposite, 20, 50, 30), op(spirv.OpNoLine), op(spirv.OpConstantCompositeContinuedINTEL, 40)},
		"source":   {extended(50, 35, 30), extended(51, 102, 40)},
	} {
		t.Run(name, func(t *testing.T) {
			const set = "NonSemantic.Shader.DebugInfo.100"
			unused := slices.Concat([]spirv.Instruction{op(spirv.OpUndef, 20, 40)}, parts, []spirv.Instruction{extended(60, 31, 50, 30)})
			assert.Equal(t, disassemble(t, assert.Must(strip(fragment(set, unused...)))), "")

			used := fragment(set, append(unused, op(spirv.OpDecorate, 50, 0))...)
			const wanted = `Continued|^%[45]0 =`
			assert.Equal(t, linesWith(t, assert.Must(strip(used)), wanted), linesWith(t, used, wanted))
		})
	}

	// These have an effect, so they stay though only debug information uses them.
	for _, parts := range [][]spirv.Instruction{
		{op(spirv.OpSpecConstantComposite, 20, 50), op(spirv.OpSpecConstantCompositeContinuedINTEL, 30)},
		{op(spirv.OpCompositeConstruct, 20, 50), op(spirv.OpCompositeConstructContinuedINTEL, 20, 51, 30)},
	} {
		module := fragment("OpenCL.DebugInfo.100", append(parts, extended(60, 31, 50, 30))...)
		assert.Equal(t, parse(t, assert.Must(strip(module))).Instructions[2:], parts)
	}
}

var translatedKernels = []string{"using", "classes.ocl-100", "classes.legacy"}

func TestStripTranslatedKernels(t *testing.T) {
	t.Parallel()
	const debug, code = `(?i)debug|OpString|OpName|OpLine|OpSource|= OpExtInst `, `OpFunction|OpLoad|OpStore|OpDecorate`
	for _, name := range translatedKernels {
		assert.NoError(t, spirv.Validate(kernel(name)))
		stripped := assert.Must(strip(kernel(name)))
		assert.Equal(t, linesWith(t, stripped, debug), nil)
		assert.Equal(t, linesWith(t, stripped, code), linesWith(t, kernel(name), code))
	}
}

func TestKeepKernelInfo(t *testing.T) {
	t.Parallel()
	keep := func(module []byte) []string {
		stripped := assert.Must(spirv.StripWith(module, spirv.StripOptions{KeepKernelInfo: true}))
		return linesWith(t, stripped, `OpString|OpName|OpSource|Debug`)
	}
	assert.Equal(t, keep(kernel("classes.ocl-100")), []string{
		`%85 = OpString "kernel_arg_type.paint.int*,colour*,"`,
		`%86 = OpString "kernel_arg_type_qual.paint.const,,"`,
		"OpSource OpenCL_C 200000",
		`OpName %81 "counts"`,
		`OpName %82 "pixels"`,
	})

	// The source text goes, and so do the names of other functions' parameters.
	assert.Equal(t, keep(fragment("OpenCL.std",
		op(spirv.OpEntryPoint, append([]uint32{6, 50}, spirv.StringWords("k")...)...),
		named(spirv.OpString, 40, "k.cl"),
		op(spirv.OpSource, append([]uint32{3, 200000, 40}, spirv.StringWords("kernel")...)...),
		op(spirv.OpSourceContinued, spirv.StringWords(" void")...),
		named(spirv.OpName, 51, "ofEntry"), named(spirv.OpName, 61, "ofExport"), named(spirv.OpName, 71, "ofHelper"),
		op(spirv.OpDecorate, slices.Concat([]uint32{60, 41}, spirv.StringWords("k"), []uint32{0})...),
		op(spirv.OpFunction, 20, 50, 0, 20), op(spirv.OpFunctionParameter, 20, 51),
		op(spirv.OpFunction, 20, 60, 0, 20), op(spirv.OpFunctionParameter, 20, 61),
		op(spirv.OpFunction, 20, 70, 0, 20), op(spirv.OpFunctionParameter, 20, 71),
	)), []string{"OpSource OpenCL_C 200000", `OpName %51 "ofEntry"`, `OpName %61 "ofExport"`})
}

func TestTheTranslatorReadsRewrittenKernels(t *testing.T) {
	t.Parallel()
	translator := testkit.Tool(t, "llvm-spirv-15")
	for _, name := range append([]string{"loop"}, translatedKernels...) {
		stripped := assert.Must(spirv.StripWith(kernel(name), spirv.StripOptions{KeepKernelInfo: true}))
		rewritten := assert.Must(spirv.Renumber(stripped))
		_, err := pipe(t, rewritten, "spirv-val")
		assert.NoError(t, err)

		file := filepath.Join(t.TempDir(), "kernel.spv")
		assert.NoError(t, os.WriteFile(file, rewritten, 0o600))
		if out, err := exec.Command(translator, "-r", file, "-o", file+".bc").CombinedOutput(); err != nil {
			t.Errorf("%s: %v: %s", name, err, strings.TrimSpace(string(out)))
		}
	}
}
