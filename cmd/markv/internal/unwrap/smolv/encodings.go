package smolv

import (
	"bytes"
	"fmt"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/grammar"
	"github.com/markv/markv/spirv"
)

const newestMark = 1

// An encoding is one version of the format.
type encoding struct {
	// lastOp is the last opcode that has a layout. The operands of later ones are plain words.
	lastOp spirv.Op
	// signed is whether all steps between ids are signed. If not, only those of branches and barriers are.
	signed bool
	// memberRuns is whether the member decorations of one structure are written together.
	memberRuns bool
}

var (
	// august2016 has mark 0. Unity shipped it from 2017 to 2020.
	august2016 = encoding{lastOp: spirv.OpModuleProcessed}
	// september2016 has mark 0 too.
	september2016 = encoding{lastOp: spirv.OpModuleProcessed, signed: true, memberRuns: true}
	// current has mark 1. For some days of February 2020, before there were marks, it was written with 0.
	current = encoding{lastOp: spirv.OpGroupNonUniformQuadSwap, signed: true, memberRuns: true}
)

// decodeUnmarked reads a stream with mark 0 in each encoding, and keeps the reading that is right.
//
// The stated size does not settle it. Without member decorations, the two encodings of 2016 differ
// only in the values of ids, so both fill the size exactly. The wrong one mostly has an id out of
// bounds, and is not well formed. Where even that holds for both, the ids that make more sense win.
func decodeUnmarked(data []byte, h header) ([]byte, int, error) {
	var (
		best      []byte
		bestUsed  int
		tied      bool
		furthest  = -1 // the most bytes that a reading took
		bestFault error
	)
	for _, e := range []encoding{september2016, august2016, current} {
		module, used, err := decode(data, h, e)
		if err == nil {
			err = wellFormed(module)
		}
		if used > furthest {
			furthest = used
			bestFault = err
		}
		if err != nil || bytes.Equal(module, best) {
			continue
		}
		lead := 1
		if best != nil {
			lead = misfits(best) - misfits(module)
		}
		if lead > 0 {
			best = module
			bestUsed = used
		}
		if lead >= 0 {
			tied = lead == 0
		}
	}
	switch {
	case best == nil:
		return nil, furthest, bestFault
	case tied:
		return nil, furthest, fmt.Errorf("SMOL-V is ambiguous or %w: its early encodings give different modules that fit equally well", format.ErrCorrupt)
	}
	return best, bestUsed, nil
}

func wellFormed(module []byte) error {
	if err := spirv.Validate(module); err != nil {
		return fmt.Errorf("SMOL-V is %w: no early encoding gives a well-formed module: %w", format.ErrCorrupt, err)
	}
	return nil
}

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
	for position, in := range module.Instructions {
		// The grammar is asked, since SMOL-V does not know the results of later opcodes.
		if typeID, id := resultOf(in); id != 0 {
			defined[id] = definition{in.Op, typeID, position}
		}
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
			expect(isDefined && first.op != spirv.OpLabel)
		case spirv.OpMemberDecorate:
			expect(first.op == spirv.OpTypeStruct)
		case spirv.OpLoad, spirv.OpStore:
			pointer := defined[first.typeID].op
			expect(pointer == spirv.OpTypePointer || pointer == spirv.OpTypeUntypedPointerKHR)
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
