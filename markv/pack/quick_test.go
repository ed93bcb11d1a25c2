package pack_test

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"testing"

	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/internal/testkit/awkward"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/pack/packer"
	"github.com/markv/markv/model"
	"github.com/markv/markv/spirv/spirvfuzz"
)

var levels = []markv.Level{markv.LevelFast, markv.LevelDefault, markv.LevelBest}

// writeQuick checks that the inputs come back from a quick pack, with a cache and without.
func writeQuick(t *testing.T, inputs []packer.Input, options ...packer.Option) []byte {
	t.Helper()
	file := write(t, inputs, append(options, packer.WithQuick())...)
	wantContents(t, open(t, file), inputs)
	wantContents(t, open(t, file, pack.WithCacheSize(0)), inputs)
	return file
}

func deepestChain(t *testing.T, r *pack.Reader) (deepest int) {
	for e, err := range r.Entries() {
		assert.NoError(t, err)
		for depth, more := 0, true; more; depth++ {
			deepest = max(deepest, depth)
			e, more, err = e.Base()
			assert.NoError(t, err)
		}
	}
	return deepest
}

func TestEveryKindOfEntryInAQuickPack(t *testing.T) {
	t.Parallel()
	writeQuick(t, nil)
	writeQuick(t, mixedInputs(t), packer.WithTraining())
	writeQuick(t, slices.Concat(mixedInputs(t), inputsOf(awkward.Modules()), remappedInputs(t, "")))
}

// Each module is a mutant of the one before, so chains pay. Some links may be stored, or change their numbering.
func TestQuickPackWithDeepChains(t *testing.T) {
	t.Parallel()
	const mutants, leastDepth = 12, 4
	remapped := assert.Must(remappedInputs(t, "opt-named")[0].Read())
	var inputs []packer.Input
	for family, module := range [][]byte{sample(t, "glsl/clouds.frag.spv"), remapped, spirvfuzz.Generate(1)} {
		for i := range mutants {
			inputs = append(inputs, inputOf(fmt.Sprintf("%d/%d", family, i), module))
			module = spirvfuzz.Mutate(module, uint64(family*mutants+i))
		}
	}
	for _, level := range levels {
		file := writeQuick(t, inputs, packer.WithLevel(level), packer.WithMaxDepth(16))
		if depth := deepestChain(t, open(t, file)); depth < leastDepth {
			t.Errorf("level %d: the deepest chain has %d bases", level, depth)
		}
	}
}

func TestQuickPackOfVariants(t *testing.T) {
	t.Parallel()
	inputs := slices.Concat(variantInputs(t, 16), remappedInputs(t, ""))
	file := writeQuick(t, inputs, packer.WithWorkers(1))
	if !bytes.Equal(file, write(t, inputs, packer.WithQuick(), packer.WithWorkers(3))) {
		t.Error("the number of workers changes the pack")
	}
	if apart := writeQuick(t, inputs, packer.WithMaxDepth(0)); len(file) > len(apart)*2/3 {
		t.Errorf("%d bytes with bases, and %d without", len(file), len(apart))
	}
}

func TestQuickPackOptions(t *testing.T) {
	t.Parallel()
	inputs := mixedInputs(t)
	wantError(t, packer.Write(io.Discard, inputs, packer.WithQuick(), packer.WithModel(model.Builtin())), pack.ErrWrongModel)
	if packer.Write(io.Discard, inputs, packer.WithQuick(), packer.WithFormat(1)) == nil {
		t.Error("format 1 is accepted")
	}
	assert.Equal(t, write(t, inputs, packer.WithModel(model.BuiltinQuick())), write(t, inputs, packer.WithQuick()))
}

func TestEveryBitFlipOfAQuickPackWithChecksumsRepaired(t *testing.T) {
	t.Parallel()
	file := write(t, variantsOf(t, 3, "glsl/sprite.vert.spv"), packer.WithQuick())
	for bit := range 8 * len(file) {
		damaged := bytes.Clone(file)
		damaged[bit/8] ^= 1 << (bit % 8)
		repair(damaged)
		readEveryWay(t, damaged)
	}
}
