// Package variants makes up as many distinct variants of a few shaders as a test of packs needs.
//
// As in a material system, a variant leaves out some of its shader's optional stretches of code, has its ids
// numbered afresh, and has a constant of its own.
package variants

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/markv/markv/spirv"
)

// features is the number of optional stretches in each shader.
const features = 20

// A Generator is safe for concurrent use.
type Generator struct{ families []family }

type family struct {
	module   *spirv.Module
	feature  []int // by instruction: 1 + the feature that it is part of, or 0
	constant int   // the instruction whose value tells variants apart
}

// New returns a generator of variants of unoptimised shaders.
func New(shaders [][]byte) (*Generator, error) {
	g := new(Generator)
	for _, shader := range shaders {
		module, err := spirv.Parse(shader)
		if err != nil {
			return nil, err
		}
		f := family{module: module, feature: findFeatures(module.Instructions)}
		if f.constant = slices.IndexFunc(module.Instructions, isConstant); f.constant < 0 {
			return nil, errors.New("a shader has no constant to vary")
		}
		g.families = append(g.families, f)
	}
	return g, nil
}

func isConstant(in spirv.Instruction) bool { return in.Op == spirv.OpConstant }

// findFeatures shares out every other statement that ends with a store.
func findFeatures(instructions []spirv.Instruction) []int {
	var statements [][2]int
	start := 0
	for i, in := range instructions {
		switch in.Op {
		case spirv.OpStore:
			statements, start = append(statements, [2]int{start, i + 1}), i+1
		case spirv.OpLabel, spirv.OpVariable, spirv.OpPhi:
			start = i + 1
		}
	}
	feature := make([]int, len(instructions))
	for n := 0; n < len(statements); n += 2 {
		for i := statements[n][0]; i < statements[n][1]; i++ {
			feature[i] = 1 + n*features/len(statements)
		}
	}
	return feature
}

// Name returns the name of a variant, which says nothing of its features.
func (g *Generator) Name(n int) string {
	return fmt.Sprintf("materials/family_%d/set_%03d/variant_%06d.frag.spv", n%len(g.families), n/1000, n)
}

// Module returns a variant.
func (g *Generator) Module(n int) ([]byte, error) {
	f := g.families[n%len(g.families)]
	module, omitted := *f.module, rand.NewPCG(uint64(n), 1).Uint64()&^1
	module.Instructions = make([]spirv.Instruction, 0, len(f.feature))
	for i, in := range f.module.Instructions {
		if i == f.constant {
			in.Operands = slices.Clone(in.Operands)
			in.Operands[2] = uint32(n)
		}
		if omitted>>f.feature[i]&1 == 0 {
			module.Instructions = append(module.Instructions, in)
		}
	}
	data, err := module.MarshalBinary()
	if err != nil {
		return nil, err
	}
	return spirv.Renumber(data)
}
