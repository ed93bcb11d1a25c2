package train_test

import (
	"path/filepath"
	"testing"

	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/model/train"
)

// halves deals out modules in turn, for training and for measuring.
func halves(modules []testkit.Module) (halves [2][][]byte) {
	for i, module := range modules {
		halves[i%2] = append(halves[i%2], module.Data)
	}
	return halves
}

func TestBasesShrinkLikeModules(t *testing.T) {
	t.Parallel()
	modules := halves(testkit.Modules(t, filepath.Join(testkit.Root(), "testdata", "shaders", "variants")))
	m := trainOn(t, modules[0], train.Options{Bases: 2, Workers: 1})
	if n := len((*coding.Handle)(m).Model().Markov.Bases); n != 2 {
		t.Errorf("the model has %d bases, want 2", n)
	}
	if other := trainOn(t, modules[0], train.Options{Bases: 2, Workers: 3}); other.ID() != m.ID() {
		t.Error("the number of workers changes the model")
	}
	if with, without := exactSize(t, m, modules[1]), exactSize(t, trainOn(t, modules[0], train.Options{}), modules[1]); with > without*2/3 {
		t.Errorf("%d bytes with bases, and %d without", with, without)
	}
	exactSize(t, m, halves(testkit.Samples(t))[0]) // unlike modules come back too
}

func TestStoredModulesAreNotBases(t *testing.T) {
	t.Parallel()
	whole := testkit.Samples(t)[0].Data
	m := trainOn(t, [][]byte{whole[:4], whole[:19], whole}, train.Options{Bases: 5})
	if bases := (*coding.Handle)(m).Model().Markov.Bases; len(bases) != 1 || bases[0].Size != len(whole) {
		t.Errorf("the model has %d bases, want the one whole module", len(bases))
	}
	exactSize(t, m, [][]byte{whole[:4], whole[:19], whole})
}

// BenchmarkBases reports what half of a library of variants takes, with bases from the other half, as a share of
// what it takes under the built-in model.
func BenchmarkBases(b *testing.B) {
	modules := halves(testkit.Modules(b, testkit.Corpus(b, "test/pasvulkan")))
	for b.Loop() {
		with := exactSize(b, trainOn(b, modules[0], train.Options{Bases: 16}), modules[1])
		b.ReportMetric(float64(with)/float64(exactSize(b, nil, modules[1])), "share")
	}
}
