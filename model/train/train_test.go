package train_test

import (
	"bytes"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/awkward"
	"github.com/markv/markv/model"
	"github.com/markv/markv/model/train"
)

func TestSameModelWithAnyWorkers(t *testing.T) {
	t.Parallel()
	samples := testkit.Samples(t)
	sets := []train.Set{{Modules: dataUnder(samples, "hlsl/"), Weight: 3}, {Modules: dataUnder(samples, "opencl/")}}
	for _, from := range priors() {
		var first []byte
		for _, workers := range []int{1, 2, 7} {
			m, err := train.Train(sets, train.Options{From: from, Workers: workers})
			if err != nil {
				t.Fatal(err)
			}
			if first == nil {
				first = m.Bytes()
			} else if !bytes.Equal(m.Bytes(), first) {
				t.Errorf("%d workers give another model than one", workers)
			}
		}
	}
}

func TestCorpusOfOneOddFile(t *testing.T) {
	t.Parallel()
	shader, odd := testkit.Samples(t)[0].Data, awkward.Modules()
	for i, one := range odd {
		// The malformed ones, which come last, are the most likely to trouble the trainer.
		if i%4 != 0 && i < len(odd)-len(awkward.Malformed()) {
			continue
		}
		m := trainOn(t, [][]byte{one.Data}, train.Options{})
		if size := exactSize(t, m, [][]byte{shader}); size >= len(shader) {
			t.Errorf("a model of %s codes %d bytes in %d", one.Name, len(shader), size)
		}
		exactSize(t, m, [][]byte{one.Data})
	}
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	one := []train.Set{{Modules: [][]byte{testkit.Samples(t)[0].Data}}}
	for name, c := range map[string]struct {
		sets    []train.Set
		options train.Options
		want    string
	}{
		"no sets":      {nil, train.Options{}, "no SPIR-V modules"},
		"no modules":   {[]train.Set{{Modules: [][]byte{[]byte("text"), nil}}}, train.Options{}, "no SPIR-V modules"},
		"weight":       {[]train.Set{{Name: "a", Weight: train.MaxWeight + 1}}, train.Options{}, `set "a": weight`},
		"pruning":      {one, train.Options{Pruning: -1}, "out of range"},
		"context":      {one, train.Options{Context: train.ContextNone + 1}, "out of range"},
		"tiny budget":  {one, train.Options{Budget: 100}, "the smallest takes"},
		"below prior":  {one, train.Options{Budget: 20_000, From: model.Builtin()}, "the one to start from takes"},
		"minus budget": {one, train.Options{Budget: -1}, "out of range"},
	} {
		if _, err := train.Train(c.sets, c.options); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

func TestBudget(t *testing.T) {
	t.Parallel()
	modules := dataUnder(testkit.Samples(t), "glsl/")
	free := trainOn(t, modules, train.Options{})
	budget := len(free.Bytes()) * 2 / 3
	tight := trainOn(t, modules, train.Options{Budget: budget})
	if size := len(tight.Bytes()); size > budget || size < budget/2 {
		t.Errorf("a budget of %d gives %d bytes", budget, size)
	}
	if a, b := exactSize(t, free, modules), exactSize(t, tight, modules); a >= b {
		t.Errorf("the larger model codes its corpus in %d bytes, and the smaller in %d", a, b)
	}
}

func TestWeightFavoursItsSet(t *testing.T) {
	t.Parallel()
	samples := testkit.Samples(t)
	shaders, kernels := dataUnder(samples, "hlsl/"), dataUnder(samples, "opencl/")
	var sizes [2]int
	for i, weight := range []int{1, 100} {
		m, err := train.Train([]train.Set{{Modules: shaders, Weight: weight}, {Modules: kernels}}, train.Options{Pruning: 24})
		if err != nil {
			t.Fatal(err)
		}
		sizes[i] = exactSize(t, m, shaders)
	}
	if sizes[1] >= sizes[0] {
		t.Errorf("the set takes %d bytes with its weight, and %d without", sizes[1], sizes[0])
	}
}

func TestSwitches(t *testing.T) {
	t.Parallel()
	samples := testkit.Samples(t)
	modules, unseen := dataUnder(samples, "hlsl/"), slices.Concat(dataUnder(samples, "opencl/"), dataUnder(samples, "debug/"))
	whole := methodsUsed(t, trainOn(t, modules, train.Options{}), unseen)
	for _, c := range []struct {
		options train.Options
		gone    []string
	}{
		{train.Options{NoDescriptors: true}, []string{"descriptor"}},
		{train.Options{NoInference: true}, []string{"inferred"}},
		{train.Options{NoCopies: true}, []string{"copied"}},
		{train.Options{NoRanks: true}, []string{"rank"}},
		{train.Options{Context: train.ContextOpcode}, nil},
		{train.Options{Context: train.ContextNone, NoDescriptors: true, NoInference: true, NoCopies: true, NoRanks: true}, []string{"descriptor", "inferred", "copied", "rank"}},
	} {
		for _, c.options.From = range priors() {
			m := trainOn(t, modules, c.options)
			exactSize(t, m, slices.Concat(unseen, dataUnder(awkward.Modules(), "")))
			used := methodsUsed(t, m, unseen)
			if used[storedMethod] != 0 {
				t.Errorf("%+v: %d modules were stored", c.options, used[storedMethod])
			}
			for _, method := range c.gone {
				if used[method] != 0 || whole[method] == 0 {
					t.Errorf("%+v: %q is used %d times, and %d without the switch", c.options, method, used[method], whole[method])
				}
			}
		}
	}
}

func TestDeeperContextFitsBetter(t *testing.T) {
	t.Parallel()
	modules, last := dataUnder(testkit.Samples(t), "glsl/"), 0
	for context := train.ContextShape; context <= train.ContextNone; context++ {
		size := exactSize(t, trainOn(t, modules, train.Options{Context: context}), modules)
		if size <= last {
			t.Errorf("context %d gives %d bytes, and the deeper one %d", context, size, last)
		}
		last = size
	}
}

func TestPriorIsRemembered(t *testing.T) {
	t.Parallel()
	samples := testkit.Samples(t)
	kernels, shaders := dataUnder(samples, "opencl/"), dataUnder(samples, "hlsl/")
	m := trainOn(t, kernels, train.Options{Context: train.ContextOpcode, NoCopies: true})
	alone := exactSize(t, trainOn(t, shaders, train.Options{}), kernels)
	for generation := range 2 {
		m = trainOn(t, shaders, train.Options{From: m})
		if size := exactSize(t, m, kernels); size > alone*9/10 {
			t.Errorf("generation %d codes the prior's corpus in %d bytes, and a model without the prior in %d", generation, size, alone)
		}
	}
}

func TestLearningOneEngineCostsOthersLittle(t *testing.T) {
	t.Parallel()
	samples := testkit.Samples(t)
	var known, unseen [][]byte
	for i, module := range dataUnder(samples, "variants/") {
		if i%3 == 0 {
			unseen = append(unseen, module)
		} else {
			known = append(known, module)
		}
	}
	m := trainOn(t, known, train.Options{From: model.Builtin()})
	if before, after := exactSize(t, model.Builtin(), unseen), exactSize(t, m, unseen); after > before*9/10 {
		t.Errorf("the engine's other shaders went from %d bytes to %d", before, after)
	}
	for _, folder := range []string{"hlsl/", "opencl/", "release/"} {
		others := dataUnder(samples, folder)
		if before, after := exactSize(t, model.Builtin(), others), exactSize(t, m, others); after > before*105/100 {
			t.Errorf("%s went from %d bytes to %d", folder, before, after)
		}
	}
}

// The engines are those that the built-in model has not seen.
func TestOneEngineBeatsTheBuiltinModel(t *testing.T) {
	t.Parallel()
	testkit.Slow(t, "trains on sets of the corpus")
	for _, c := range []struct {
		engine  string
		trained int
	}{{"bgfx", 60}, {"kaiju", 45}, {"kaiju-release", 45}} {
		t.Run(c.engine, func(t *testing.T) {
			modules := dataUnder(testkit.Modules(t, filepath.Join(testkit.Corpus(t, "test"), c.engine)), "")
			slices.SortFunc(modules, bytes.Compare)
			modules = slices.CompactFunc(modules, bytes.Equal)
			rand.New(rand.NewPCG(1, 2)).Shuffle(len(modules), func(i, j int) { modules[i], modules[j] = modules[j], modules[i] })
			known, others := modules[:c.trained], modules[c.trained:]
			builtin := exactSize(t, model.Builtin(), others)
			if size := exactSize(t, trainOn(t, known, train.Options{}), others); size > builtin*9/10 {
				t.Errorf("%d shaders give %d bytes, and the built-in model %d", c.trained, size, builtin)
			}
			alone := exactSize(t, trainOn(t, known[:10], train.Options{}), others)
			if size := exactSize(t, trainOn(t, known[:10], train.Options{From: model.Builtin()}), others); size >= min(builtin, alone) {
				t.Errorf("ten shaders give %d bytes with the prior and %d without, and the built-in model %d", size, alone, builtin)
			}
		})
	}
}
