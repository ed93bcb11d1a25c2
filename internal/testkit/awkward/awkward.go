// Package awkward builds small modules of the kinds that break SPIR-V tools, for tests.
// Every one starts with the magic.
package awkward

import (
	"encoding/binary"
	"slices"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/spirv"
)

// Modules returns all the modules. Their names are distinct, and safe as file names.
func Modules() []testkit.Module {
	return slices.Concat(Valid(), Irregular(), Newer(), Malformed())
}

// Irregular returns modules of sound structure that break other rules of the specification.
func Irregular() []testkit.Module {
	name := text(spirv.OpName, "late", mainFunction)
	decoration := op(spirv.OpDecorate, floatOne, decorationRelaxedPrecision)
	return []testkit.Module{
		{Name: "header-alone", Data: encode(binary.LittleEndian, header())},
		{Name: "version-1.7", Data: shader{}.withHeader(1, 0x00010700)},
		{Name: "nonzero-schema", Data: shader{}.withHeader(4, 7)},
		{Name: "bound-ffffffff", Data: shader{}.withHeader(3, 0xFFFFFFFF)},
		{Name: "id-fffffffe", Data: shader{globals: op(spirv.OpUndef, uintType, 0xFFFFFFFE), body: op(spirv.OpIAdd, uintType, 20, 0xFFFFFFFE, one)}.withHeader(3, 0xFFFFFFFF)},
		{Name: "id-never-defined", Data: shader{body: op(spirv.OpIAdd, uintType, 20, 77, 77)}.bytes()},
		{Name: "id-defined-by-itself", Data: shader{globals: op(spirv.OpTypeVector, 20, 20, 4), body: op(spirv.OpIAdd, 21, 21, 21, 21)}.bytes()},
		{Name: "unknown-capability-and-storage", Data: shader{preamble: capabilities(60000), globals: op(spirv.OpTypePointer, 20, 60000, uintType)}.bytes()},
		{Name: "string-with-bytes-after-terminator", Data: shader{debug: op(spirv.OpName, mainFunction, 0x7A790078)}.bytes()},
		{Name: "names-after-types", Data: shader{globals: join(name, decoration)}.bytes()},
		{Name: "names-inside-function", Data: shader{body: join(name, decoration)}.bytes()},
		{Name: "names-after-functions", Data: shader{after: join(name, decoration)}.bytes()},
		{Name: "no-function-end", Data: cut(shader{}.bytes(), 4)},
	}
}

// Newer returns modules that are sound, but have words that the grammar cannot explain.
func Newer() []testkit.Module {
	return []testkit.Module{
		{Name: "unknown-opcode", Data: shader{body: join(op(60000, uintType, 20, one), op(spirv.OpIAdd, uintType, 21, 20, one))}.bytes()},
		{Name: "unassigned-low-opcode", Data: shader{globals: op(9, 20)}.bytes()},
		{Name: "unknown-decoration", Data: shader{annotations: op(spirv.OpDecorate, floatOne, 60000, one)}.bytes()},
		{Name: "unknown-mask-bit", Data: shader{globals: functionPointer(), body: join(variable(), op(spirv.OpStore, 21, one, 0x40000002, 4, one))}.bytes()},
		{Name: "unknown-extended-set", Data: shader{preamble: text(spirv.OpExtInstImport, "Future.std.1", 20), body: op(spirv.OpExtInst, uintType, 21, 20, 3, one, 5)}.bytes()},
		{Name: "unknown-extended-instruction", Data: shader{preamble: text(spirv.OpExtInstImport, "GLSL.std.450", 20), body: op(spirv.OpExtInst, uintType, 21, 20, 900, one)}.bytes()},
		{Name: "unknown-spec-constant-opcode", Data: shader{globals: op(spirv.OpSpecConstantOp, uintType, 20, 60000, one)}.bytes()},
		{Name: "extra-word", Data: shader{body: op(spirv.OpIAdd, uintType, 20, one, one, one)}.bytes()},
		{Name: "switch-on-undefined-selector", Data: shader{body: join(op(spirv.OpSwitch, 77, 20, 1, 20, 2, 20, 3, 20), op(spirv.OpLabel, 20))}.bytes()},
	}
}

// Malformed returns modules that spirv.Validate refuses.
func Malformed() []testkit.Module {
	plain := shader{}.bytes()
	return []testkit.Module{
		{Name: "magic-alone", Data: slices.Clone(plain[:4])},
		{Name: "cut-in-header", Data: slices.Clone(plain[:14])},
		{Name: "cut-in-instruction", Data: cut(plain, 12)},
		{Name: "cut-in-word", Data: cut(plain, 1)},
		{Name: "big-endian-cut-in-word", Data: cut(encode(binary.BigEndian, shader{}.words()), 2)},
		{Name: "too-few-words", Data: shader{body: op(spirv.OpIAdd, uintType, 20, one)}.bytes()},
		{Name: "no-operands-at-all", Data: shader{globals: op(spirv.OpTypeInt), body: join(op(spirv.OpExtInst), op(spirv.OpSwitch), op(spirv.OpName))}.bytes()},
		{Name: "mask-without-parameter", Data: shader{globals: functionPointer(), body: join(variable(), op(spirv.OpStore, 21, one, 2))}.bytes()},
		{Name: "half-a-64-bit-constant", Data: shader{globals: join(op(spirv.OpTypeInt, 20, 64, 0), op(spirv.OpConstant, 20, 21, 1))}.bytes()},
		{Name: "zero-word-count", Data: shader{globals: words{uint32(spirv.OpTypeInt)}}.bytes()},
		{Name: "zero-padding", Data: shader{after: make(words, 16)}.bytes()},
		{Name: "string-without-terminator", Data: shader{debug: op(spirv.OpName, mainFunction, 0x6E69616D)}.bytes()},
		{Name: "id-zero", Data: shader{body: op(spirv.OpIAdd, uintType, 0, 0, one)}.bytes()},
		{Name: "id-past-bound", Data: shader{body: op(spirv.OpIAdd, uintType, bound, one, one)}.bytes()},
		{Name: "id-defined-twice", Data: shader{body: op(spirv.OpIAdd, uintType, one, one, one)}.bytes()},
		{Name: "bound-zero", Data: shader{}.withHeader(3, 0)},
		{Name: "two-modules-joined", Data: slices.Concat(plain, plain)},
	}
}

func cut(data []byte, bytes int) []byte { return slices.Clone(data[:len(data)-bytes]) }

// functionPointer declares type 20, of which variable declares 21.
func functionPointer() words { return op(spirv.OpTypePointer, 20, storageFunction, uintType) }

func variable() words { return op(spirv.OpVariable, 20, 21, storageFunction) }
