package smolv

import (
	"slices"

	"github.com/markv/markv/spirv"
)

// A layout says how the operands of one opcode are written. The zero layout is all plain words.
type layout struct {
	hasType      bool
	hasResult    bool
	relative     int  // how many operands after those, at most, are distances from the last result
	alwaysSigned bool // the distances are signed even in the oldest encoding
	varints      bool // the other operands are varints
}

// leadingWords counts the type and the result.
func (l layout) leadingWords() int {
	switch {
	case l.hasType:
		return 2
	case l.hasResult:
		return 1
	}
	return 0
}

func (e encoding) layout(op spirv.Op) layout {
	if op > e.lastOp {
		return layout{}
	}
	return layouts[op]
}

// layouts is indexed by opcode. It is spelled out in numbers, and not taken from our grammar, because
// it is frozen: SMOL-V gives a type and a result to unassigned opcodes, which the grammar may yet fill,
// and to OpTypePipeStorage, OpTypeNamedBarrier and OpModuleProcessed, and gives OpString no result.
var layouts = func() (table [spirv.OpGroupNonUniformQuadSwap + 1]layout) {
	type spans [][]int // each is one opcode, or the first and the last of several
	set := func(change func(*layout), opcodes spans) {
		for _, span := range opcodes {
			for op := span[0]; op <= span[len(span)-1]; op++ {
				change(&table[op])
			}
		}
	}
	relative := func(count int) func(*layout) {
		return func(l *layout) { l.relative = count }
	}

	set(func(l *layout) { *l = layout{hasType: true, hasResult: true} }, spans{{0, len(table) - 1}})
	// Imports, types, decoration groups and labels have a result alone.
	set(func(l *layout) { l.hasType = false }, spans{{11}, {19, 38}, {73}, {248}})
	set(func(l *layout) { *l = layout{} }, spans{
		{0}, {2, 8}, {10}, {14, 17}, {39}, {71, 72}, {74, 75}, {317}, {331, 332}, // debug, modes, annotations
		{62, 64}, {99}, {228}, {319}, // writes to memory
		{56}, {218, 221}, {224, 225}, {246, 247}, {249, 257}, {329}, // primitives, barriers, control flow
		{260}, {280, 281}, {287, 288}, {297, 298}, {301, 302}, // events and pipes
	})

	set(relative(1), spans{
		{61}, {77}, {81}, {83}, // loads, extractions and copies
		{100, 102}, {104}, {106, 107}, {316}, // image queries
		{109, 124}, {126, 127}, {154, 160}, {168}, {200}, {204, 205}, // conversions and unary operators
		{247}, {249}, // selection merges and branches
		{333, 366}, // subgroups
	})
	set(relative(2), spans{
		{62}, {78, 79}, {82}, // stores, insertions and shuffles
		{87, 88}, {91, 92}, {95}, {98}, {103}, {105}, {305, 306}, {309, 310}, {313}, // an image and a place in it
		{128, 152}, {161, 167}, {170, 191}, {194, 199}, // binary operators
		{225}, {246}, {329}, // memory barriers and loop merges
	})
	set(relative(3), spans{
		{89, 90}, {93, 94}, {96, 97}, {99}, {307, 308}, {311, 312}, {314, 315}, // an image, a place and one more
		{169}, {202, 203}, {224}, {250}, // selects, bit fields, control barriers, conditional branches
	})
	set(relative(4), spans{{201}})                  // OpBitFieldInsert
	set(relative(9), spans{{44}, {51}, {57}, {80}}) // composites and calls

	// Barriers, merges and branches.
	set(func(l *layout) { l.alwaysSigned = true }, spans{{224, 225}, {246, 247}, {249, 250}, {329}})

	set(func(l *layout) { l.varints = true }, spans{
		{3}, {8}, {12}, {14, 17}, {19, 39}, {45}, {54}, {71, 72}, {331, 332}, // declarations, and OpExtInst
		{59}, {61, 62}, {65}, {77, 79}, {81, 82}, {123}, // memory and composites
		{87, 99}, {305, 315}, // image access
		{246, 247}, {250}, {328, 329}, {333, 366}, // control flow, named barriers, subgroups
	})
	return table
}()

// compactShuffle is an unassigned opcode, which stands for an OpVectorShuffle whose components fit one byte.
const compactShuffle spirv.Op = 13

// shortOps gives the opcode that each of the 16 cheapest codes stands for. Where that is not the code's
// own opcode, the two have changed places.
var shortOps = [16]spirv.Op{
	spirv.OpDecorate, spirv.OpLoad, spirv.OpStore, spirv.OpAccessChain,
	spirv.OpVectorShuffle, spirv.OpName, spirv.OpMemberName, spirv.OpMemberDecorate,
	spirv.OpLabel, spirv.OpVariable, spirv.OpFMul, spirv.OpFAdd,
	spirv.OpExtInst, compactShuffle, spirv.OpTypePointer, spirv.OpFNegate,
}

// exchange turns a code into its opcode, or an opcode into its code.
func exchange(op spirv.Op) spirv.Op {
	if int(op) < len(shortOps) {
		return shortOps[op]
	}
	if code := slices.Index(shortOps[:], op); code >= 0 {
		return spirv.Op(code)
	}
	return op
}

// impliedWords is the part of an instruction's word count that is not written.
func impliedWords(op spirv.Op) int {
	switch op {
	case spirv.OpVectorShuffle, compactShuffle:
		return 5
	case spirv.OpLoad, spirv.OpAccessChain:
		return 4
	case spirv.OpDecorate:
		return 3
	}
	return 1
}

const decorationOffset = 35

// impliedParameters returns how many parameters a member decoration has, if that is not written.
func impliedParameters(decoration uint32) (count uint32, implied bool) {
	switch decoration {
	case 0, 2, 3, 4, 5: // RelaxedPrecision, Block, BufferBlock, RowMajor, ColMajor
		return 0, true
	}
	return 1, 29 <= decoration && decoration <= 37 // from Stream to XfbStride
}
