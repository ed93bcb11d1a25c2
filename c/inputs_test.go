package c_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/awkward"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/pack/packer"
	"github.com/markv/markv/model"
	"github.com/markv/markv/model/train"
	"github.com/markv/markv/spirv"
	"github.com/markv/markv/spirv/spirvfuzz"
)

var levels = map[string]markv.Level{"fast": markv.LevelFast, "default": markv.LevelDefault, "best": markv.LevelBest}

// modules returns the modules that every clone has or can make.
func modules(t *testing.T) []testkit.Module {
	all := slices.Concat(testkit.Samples(t), awkward.Modules(), remappedVariants(t))
	for seed := range uint64(60) {
		module := spirvfuzz.Generate(seed)
		all = append(all, testkit.Module{Name: fmt.Sprint("generated/", seed), Data: module},
			testkit.Module{Name: fmt.Sprint("mutated/", seed), Data: spirvfuzz.Mutate(module, seed)})
	}
	return all
}

// fromTheFuture gives every third instruction of a module an opcode that no model lists.
// The low byte stays, so that these compete with known opcodes to be the earlier instruction.
func fromTheFuture(t *testing.T, module testkit.Module) testkit.Module {
	m, err := spirv.Parse(module.Data)
	must(t, err)
	for i := 0; i < len(m.Instructions); i += 3 {
		m.Instructions[i].Op = 0xF000 | m.Instructions[i].Op&0xFF
	}
	data, err := m.MarshalBinary()
	must(t, err)
	return testkit.Module{Name: "future/" + module.Name, Data: data}
}

// smallModules returns those that are quick to decode many times over.
func smallModules(t *testing.T) []testkit.Module {
	return slices.DeleteFunc(modules(t), func(m testkit.Module) bool { return len(m.Data) > 8<<10 })
}

func everyNth(all []testkit.Module, n int) (some []testkit.Module) {
	for i := 0; i < len(all); i += n {
		some = append(some, all[i])
	}
	return some
}

func trainOn(modules []testkit.Module, options train.Options) (*model.Model, error) {
	set := train.Set{Name: "modules"}
	for _, module := range modules {
		set.Modules = append(set.Modules, module.Data)
	}
	return train.Train([]train.Set{set}, options)
}

// trainedModel returns a small model of format 1 with at most so many bases.
func trainedModel(t *testing.T, bases int) *model.Model { return encodings[0].trained(t, bases) }

// remappedModules returns the output of both remapping tools, with names and without. Some are alike.
func remappedModules(t *testing.T) []testkit.Module {
	return append(testkit.Modules(t, "../testdata/shaders/release"), remappedVariants(t)...)
}

func remappedVariants(t *testing.T) []testkit.Module {
	return testkit.Modules(t, "../markv/testdata/remapped")
}

func encode(t *testing.T, modules []testkit.Module, options ...markv.Option) (streams [][]byte) {
	encoder := markv.NewEncoder(options...)
	for _, module := range modules {
		stream, err := encoder.Encode(nil, module.Data)
		must(t, err)
		streams = append(streams, stream)
	}
	return streams
}

// withOtherFiles adds entries that a pack will store, compress with zstd, and keep as duplicates.
func withOtherFiles(modules []testkit.Module) []testkit.Module {
	notes := []byte(strings.Repeat("the same line again\n", 50))
	return append(slices.Clone(modules),
		testkit.Module{Name: "other/notes.txt", Data: notes},
		testkit.Module{Name: "other/notes again.txt", Data: notes},
		testkit.Module{Name: "other/é", Data: []byte("hi")},
		testkit.Module{Name: "other/twin.spv", Data: modules[0].Data})
}

// packOf packs files, and gives every third some attributes.
func packOf(t *testing.T, files []testkit.Module, options ...packer.Option) []byte {
	inputs := make([]packer.Input, len(files))
	for i, file := range files {
		inputs[i] = packer.Input{Name: file.Name, Read: func() ([]byte, error) { return file.Data, nil }}
		if i%3 == 0 {
			inputs[i].Attributes = []pack.Attribute{{Key: "stage", Value: bytes.Repeat([]byte{byte(i)}, i%200)}, {}}
		}
	}
	var file bytes.Buffer
	must(t, packer.Write(&file, inputs, options...))
	return file.Bytes()
}

// smallPack returns a few files, with like ones among them, remapped and not.
func smallPack(t *testing.T) []testkit.Module {
	small := smallModules(t)
	files := everyNth(small, 35)
	for i := range 3 {
		files = append(files, testkit.Module{Name: fmt.Sprint("like/", i), Data: spirvfuzz.Mutate(small[1].Data, uint64(i))})
	}
	for _, module := range remappedVariants(t) {
		if strings.Contains(module.Name, "opt-stripped") {
			files = append(files, module)
		}
	}
	return withOtherFiles(files)
}
