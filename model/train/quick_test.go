package train_test

import (
	"path/filepath"
	"testing"

	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/awkward"
	"github.com/markv/markv/model"
	"github.com/markv/markv/model/train"
)

func TestQuickModelOfAnyCorpusCodesAnyModule(t *testing.T) {
	t.Parallel()
	const headerBytes = 20
	samples := halves(testkit.Samples(t))[0]
	odd := dataUnder(awkward.Modules(), "")
	for name, corpus := range map[string][][]byte{
		"the magic": {samples[0][:4]}, "a header": {samples[0][:headerBytes]}, "one module": samples[:1], "odd modules": halves(awkward.Modules())[0],
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			m := trainOn(t, corpus, train.Options{Quick: true})
			exactSize(t, m, odd)
			exactSize(t, m, samples)
			// A model that has seen no instruction spells everything out, which does not pay for every module.
			mostStored := 0
			if len(corpus) == 1 && len(corpus[0]) <= headerBytes {
				mostStored = 2
			}
			if stored := methodsUsed(t, m, samples[:8])[storedMethod]; !m.IsQuick() || stored > mostStored {
				t.Errorf("%d modules are stored, or the model is not quick", stored)
			}
		})
	}
}

func TestQuickBasesShrinkLikeModules(t *testing.T) {
	t.Parallel()
	modules := halves(testkit.Modules(t, filepath.Join(testkit.Root(), "testdata", "shaders", "variants")))
	m := trainOn(t, modules[0], train.Options{Quick: true, Bases: 2, Workers: 1})
	if n := (*coding.Handle)(m).Model().Bases(); n != 2 {
		t.Errorf("the model has %d bases, want 2", n)
	}
	if other := trainOn(t, modules[0], train.Options{Quick: true, Bases: 2, Workers: 3}); other.ID() != m.ID() {
		t.Error("the number of workers changes the model")
	}
	without := exactSize(t, trainOn(t, modules[0], train.Options{Quick: true}), modules[1])
	if with := exactSize(t, m, modules[1]); with > without*3/4 {
		t.Errorf("%d bytes with bases, and %d without", with, without)
	}
	exactSize(t, m, halves(testkit.Samples(t))[0])
}

func TestQuickModelKeepsToItsBudget(t *testing.T) {
	t.Parallel()
	modules := dataUnder(testkit.Samples(t), "hlsl/")
	budget := len(trainOn(t, modules, train.Options{Quick: true}).Bytes()) * 4 / 5
	m := trainOn(t, modules, train.Options{Quick: true, Budget: budget})
	if size := len(m.Bytes()); size > budget {
		t.Errorf("%d bytes for a budget of %d", size, budget)
	}
	exactSize(t, m, modules)
}

func TestOptionsThatTheQuickCodingRefuses(t *testing.T) {
	t.Parallel()
	sets := []train.Set{{Modules: [][]byte{testkit.Samples(t)[0].Data[:200]}}}
	for name, options := range map[string]train.Options{
		"from a Markov model": {Quick: true, From: model.Builtin()},
		"from a quick model":  {From: model.BuiltinQuick()},
		"a context":           {Quick: true, Context: train.ContextOpcode},
		"a switch":            {Quick: true, NoCopies: true},
		"no room":             {Quick: true, Budget: 100},
	} {
		if _, err := train.Train(sets, options); err == nil {
			t.Errorf("%s is accepted", name)
		}
	}
}
