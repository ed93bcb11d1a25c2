package spirvfuzz

import (
	"slices"

	"github.com/markv/markv/spirv"
)

func (g *generator) function() []instruction {
	globals := len(g.values)
	list := append([]instruction{g.instruction(spirv.OpFunction)}, g.some(spirv.OpFunctionParameter)...)
	for range 1 + g.few(3) {
		g.labels = append(g.labels, g.newID())
	}
	for _, label := range g.labels {
		list = append(list, defining(spirv.OpLabel, label))
		list = append(list, g.body()...)
		if g.oneIn(3) {
			list = append(list, g.instruction(pick(g.random, []spirv.Op{spirv.OpSelectionMerge, spirv.OpLoopMerge})))
		}
		list = append(list, g.instruction(pick(g.random, []spirv.Op{spirv.OpBranch, spirv.OpBranchConditional, spirv.OpSwitch, spirv.OpReturn, spirv.OpReturnValue})))
	}
	g.values, g.labels = g.values[:globals+1], nil // the function itself stays
	return append(list, g.instruction(spirv.OpFunctionEnd))
}

func (g *generator) body() []instruction {
	var list []instruction
	if len(g.bodies) > 0 && g.oneIn(3) {
		run := pick(g.random, g.bodies)
		for range 1 + g.few(2) {
			list = append(list, g.repeat(run)...)
		}
		return list
	}
	for range g.few(5) {
		list = append(list, g.instruction(g.opcode(
			spirv.OpLoad, spirv.OpLoad, spirv.OpStore, spirv.OpAccessChain, spirv.OpVariable, spirv.OpCompositeExtract,
			spirv.OpCompositeConstruct, spirv.OpVectorShuffle, spirv.OpFAdd, spirv.OpFMul, spirv.OpIAdd, spirv.OpIEqual,
			spirv.OpSelect, spirv.OpBitcast, spirv.OpPhi, spirv.OpFunctionCall, spirv.OpLine,
			spirv.OpExtInst, spirv.OpExtInst, spirv.OpExtInst, spirv.OpExtInst,
		)))
	}
	g.bodies = append(g.bodies, list)
	return list
}

// repeat copies a run with new results, as inlining and unrolling do.
func (g *generator) repeat(run []instruction) []instruction {
	renamed := map[uint32]uint32{}
	var list []instruction
	for _, in := range run {
		if g.oneIn(12) { // copies are seldom perfect
			list = append(list, g.instruction(in.Op))
			continue
		}
		in.Operands = slices.Clone(in.Operands)
		if old := in.result; old != 0 {
			in.result = g.newID()
			g.ids[in.result], renamed[old] = g.ids[old], in.result
			g.values = append(g.values, in.result)
		}
		for _, at := range in.ids {
			if id, ok := renamed[in.Operands[at]]; ok {
				in.Operands[at] = id
			}
		}
		list = append(list, in)
	}
	return list
}
