package trace_test

import (
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/trace"
	"github.com/markv/markv/model"
	"github.com/markv/markv/spirv"
)

// edited returns a module of the same size in which two instructions have changed places, or an operand is another.
func edited(module []byte, random *rand.Rand) []byte {
	m := assert.Must(spirv.Parse(slices.Clone(module)))
	list := m.Instructions
	i := random.IntN(len(list) - 1)
	if operands := list[i].Operands; len(operands) > 0 && random.IntN(2) == 0 {
		operands[random.IntN(len(operands))] ^= 1
	} else {
		list[i], list[i+1] = list[i+1], list[i]
	}
	return assert.Must(m.MarshalBinary())
}

// Two streams that start with the same symbols look the same to a decoder, up to and including the moment before the
// first that differs. So their contexts have to agree that far, whatever comes later.
func TestContextDependsOnlyOnEarlierSymbols(t *testing.T) {
	t.Parallel()
	const edits = 25
	for _, m := range []*model.Model{model.Builtin(), model.BuiltinQuick()} {
		tracer := trace.New(m)
		symbolsOf := func(module []byte) []trace.Symbol {
			symbols := slices.Collect(assert.Must(tracer.Module(module, markv.LevelDefault)).Symbols())
			return slices.DeleteFunc(symbols, func(s trace.Symbol) bool { return s.Table == nil && s.Bits() == 0 })
		}
		random := rand.New(rand.NewPCG(1, 2))
		leaks := 0 // by the fields outside the Context, which shows that the test can see one
		for _, sample := range testkit.Modules(t, filepath.Join(testkit.Root(), "testdata", "shaders", "hlsl")) {
			original := symbolsOf(sample.Data)
			for range edits {
				for i, b := range symbolsOf(edited(sample.Data, random)) {
					a := original[i]
					if a.Context != b.Context || a.Context.Table != a.Table {
						t.Fatalf("%s: symbol %d has the context %+v or %+v, by what follows", sample.Name, i, a.Context, b.Context)
					}
					if a.Op != b.Op {
						leaks++
					}
					if a.Index != b.Index || a.Value != b.Value || a.Bits() != b.Bits() {
						break
					}
				}
			}
		}
		if leaks == 0 {
			t.Errorf("model %08x: no edit showed in an Op", m.ID())
		}
	}
}

// A cost model that gave out more than a probability of 1 would print a gain that no coder can have.
func TestAdaptiveModelIsADistribution(t *testing.T) {
	t.Parallel()
	traced := assert.Must(trace.New(nil).Module(testkit.Samples(t)[0].Data, markv.LevelDefault))
	m := newAdaptiveModel()
	m.price(traced)
	for c := range m.byContext {
		sum := 0.0
		for index := range c.Table.Symbols {
			sum += m.probability(c, index)
		}
		if math.Abs(sum-1) > 1e-9 {
			t.Errorf("the probabilities of table %d add up to %v", c.Table.Index, sum)
		}
	}
}
