package variants

import (
	"math/rand/v2"
	"slices"

	"github.com/markv/markv/spirv"
)

// Edit returns a module as a small change to its source might leave it: one constant has another value, and one load is
// done twice. The seed picks them. A module that has neither gets another bound, so the result always differs.
func Edit(data []byte, seed int) ([]byte, error) {
	module, err := spirv.Parse(data)
	if err != nil {
		return nil, err
	}
	random := rand.New(rand.NewPCG(uint64(seed), uint64(len(data))))
	if i, found := pick(module.Instructions, spirv.OpConstant, random); found {
		constant := &module.Instructions[i]
		constant.Operands = slices.Clone(constant.Operands)
		constant.Operands[2] += 1 + random.Uint32N(1000)
	}
	if i, found := pick(module.Instructions, spirv.OpLoad, random); found {
		load := module.Instructions[i]
		load.Operands = slices.Clone(load.Operands)
		load.Operands[1] = module.Bound
		module.Instructions = slices.Insert(module.Instructions, i, load)
	}
	module.Bound++
	return module.MarshalBinary()
}

// pick returns the index of any one instruction with an opcode.
func pick(instructions []spirv.Instruction, op spirv.Op, random *rand.Rand) (index int, found bool) {
	var indexes []int
	for i, in := range instructions {
		if in.Op == op {
			indexes = append(indexes, i)
		}
	}
	if len(indexes) == 0 {
		return 0, false
	}
	return indexes[random.IntN(len(indexes))], true
}
