package train_test

import (
	"bytes"
	"path/filepath"
	"testing"

	"github.com/markv/markv/internal/stream"
	"github.com/markv/markv/internal/testenv"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/model"
	"github.com/markv/markv/model/train"
)

// halves deals out modules in turn, for training and for measuring.
func halves(modules []testenv.Module) (halves [2][][]byte) {
	for i, module := range modules {
		halves[i%2] = append(halves[i%2], module.Data)
	}
	return halves
}

func modelWithBases(t testing.TB, modules [][]byte, bases, workers int) *model.Model {
	t.Helper()
	m, err := train.Train([]train.Set{{Modules: modules}}, train.Options{Bases: bases, Workers: workers})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// looseSize returns what modules take as streams, and checks that they come back.
func looseSize(t testing.TB, m *model.Model, modules [][]byte) (size int) {
	t.Helper()
	encoder, decoder := markv.NewEncoder(markv.WithModel(m)), markv.NewDecoder(markv.WithModel(m))
	for _, module := range modules {
		coded, err := encoder.Encode([]byte("kept"), module)
		if err != nil {
			t.Fatal(err)
		}
		coded, _ = bytes.CutPrefix(coded, []byte("kept"))
		if back, err := decoder.Decode(nil, coded); err != nil || !bytes.Equal(back, module) {
			t.Fatalf("a module came back wrong: %v", err)
		}
		size += len(coded)
	}
	return size
}

func TestBasesShrinkLikeModules(t *testing.T) {
	modules := halves(testenv.Modules(t, filepath.Join(testenv.Root(), "testdata", "shaders", "variants")))
	m := modelWithBases(t, modules[0], 2, 1)
	if n := len(stream.CodecOf(m).Model.Bases); n != 2 {
		t.Errorf("the model has %d bases, want 2", n)
	}
	if other := modelWithBases(t, modules[0], 2, 3); other.ID() != m.ID() {
		t.Error("the number of workers changes the model")
	}
	if with, without := looseSize(t, m, modules[1]), looseSize(t, modelWithBases(t, modules[0], 0, 0), modules[1]); with > without*2/3 {
		t.Errorf("%d bytes with bases, and %d without", with, without)
	}
	looseSize(t, m, halves(testenv.Samples(t))[0]) // unlike modules come back too
}

func TestStoredModulesAreNotBases(t *testing.T) {
	whole := testenv.Samples(t)[0].Data
	m := modelWithBases(t, [][]byte{whole[:4], whole[:19], whole}, 5, 0)
	if bases := stream.CodecOf(m).Model.Bases; len(bases) != 1 || bases[0].Size != len(whole) {
		t.Errorf("the model has %d bases, want the one whole module", len(bases))
	}
	looseSize(t, m, [][]byte{whole[:4], whole[:19], whole})
}

// BenchmarkBases reports what half of a library of variants takes, with bases from the other half, as a share of
// what it takes under the built-in model.
func BenchmarkBases(b *testing.B) {
	modules := halves(testenv.Modules(b, testenv.Corpus(b, "test/pasvulkan")))
	for b.Loop() {
		with := looseSize(b, modelWithBases(b, modules[0], 16, 0), modules[1])
		b.ReportMetric(float64(with)/float64(looseSize(b, nil, modules[1])), "share")
	}
}
