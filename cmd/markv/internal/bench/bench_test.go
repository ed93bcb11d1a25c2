package bench

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/pack/packer"
	"github.com/markv/markv/model"
)

func measure(t *testing.T, modules [][]byte, options Options) (Set, map[string]Result) {
	t.Helper()
	set, err := Measure("set", modules, options)
	if err != nil {
		t.Fatal(err)
	}
	results := map[string]Result{}
	for _, r := range set.Results {
		results[r.Codec+" "+r.Method] = r
	}
	return set, results
}

func TestSizesAreThoseOfTheStreams(t *testing.T) {
	t.Parallel()
	var modules [][]byte
	var want int64
	for _, sample := range testkit.Samples(t) {
		stream, err := markv.Encode(nil, sample.Data)
		if err != nil {
			t.Fatal(err)
		}
		modules, want = append(modules, sample.Data), want+int64(len(stream))
	}
	_, results := measure(t, modules, Options{Models: []*model.Model{model.Builtin()}})
	if got := results["markv default"].Bytes; got != want {
		t.Errorf("measured %d bytes, want %d", got, want)
	}
	if with, without := results["zstd best + dictionary"].Share, results["zstd best"].Share; with == 0 || with > 0.85*without {
		t.Errorf("the dictionary is weak: %f with it, %f without", with, without)
	}
}

func TestQuickSizesAreThoseOfTheStreamsAndThePack(t *testing.T) {
	t.Parallel()
	var modules [][]byte
	var inputs []packer.Input
	var streams []byte
	for i, sample := range testkit.Samples(t)[:8] {
		var err error
		if streams, err = markv.NewEncoder(markv.WithQuick()).Encode(streams, sample.Data); err != nil {
			t.Fatal(err)
		}
		modules = append(modules, sample.Data)
		inputs = append(inputs, packer.Input{Name: strconv.Itoa(i), Read: func() ([]byte, error) { return sample.Data, nil }})
	}
	var file bytes.Buffer
	if err := packer.Write(&file, inputs, packer.WithQuick()); err != nil {
		t.Fatal(err)
	}
	_, results := measure(t, modules, Options{Models: []*model.Model{model.BuiltinQuick()}})
	for name, want := range map[string]int{"markv-quick default": len(streams), "markv-quick pack": file.Len()} {
		if got := results[name].Bytes; got != int64(want) {
			t.Errorf("%s: measured %d bytes, want %d", name, got, want)
		}
	}
}

func TestEachPassTakesEveryInputInANewOrder(t *testing.T) {
	t.Parallel()
	const count = 20
	timer := newTimer(func(_ int, dst, _ []byte) ([]byte, error) { return dst, nil }, make([][]byte, count))
	var orders [2][]int
	for pass := range orders {
		if err := timer.pass(func(i int, _ []byte) { orders[pass] = append(orders[pass], i) }); err != nil {
			t.Fatal(err)
		}
		orders[pass] = orders[pass][:count] // a coarse clock makes a pass repeat
		if distinct := slices.Compact(slices.Sorted(slices.Values(orders[pass]))); len(distinct) != count {
			t.Errorf("pass %d takes %v", pass, orders[pass])
		}
	}
	if slices.IsSorted(orders[0]) || slices.Equal(orders[0], orders[1]) {
		t.Errorf("the orders are %v", orders)
	}
}

// Noise shrinks only by a dictionary that has seen it.
func TestTheDictionaryDoesNotSeeItsModulesUnannounced(t *testing.T) {
	t.Parallel()
	var modules [][]byte
	for seed := range byte(4) {
		noise := make([]byte, 4000)
		_, _ = rand.NewChaCha8([32]byte{seed}).Read(noise)
		copy(noise, "\x03\x02\x23\x07")
		modules = append(modules, noise, noise)
	}
	if _, results := measure(t, modules, Options{}); results["zstd best + dictionary"].Share < 0.99 {
		t.Errorf("halves leak: %+v", results)
	}
	set, results := measure(t, modules, Options{Dictionary: TrainDictionary("some", modules[:4])})
	if results["zstd best + dictionary"].Share > 0.6 || !strings.Contains(set.Dictionary, "SEEN 4 modules") {
		t.Errorf("%s: %+v", set.Dictionary, results)
	}
}

func TestWrongBytesAreAnError(t *testing.T) {
	t.Parallel()
	lose := func(_ int, dst, src []byte) ([]byte, error) { return append(dst, src[1:]...), nil }
	if _, err := (method{encode: lose, decode: lose}).prepare([][]byte{[]byte("module")}); err == nil {
		t.Error("a lossy method is measured")
	}
}

func TestMeanIsGeometricAndOfSharedMethods(t *testing.T) {
	t.Parallel()
	means := Mean([]Set{
		{Results: []Result{{Share: 0.1, Encode: 1, Decode: 100}, {Share: 1}}},
		{Results: []Result{{Share: 0.4, Encode: 9, Decode: 400}}},
	})
	if len(means) != 1 || math.Abs(means[0].Share-0.2)+math.Abs(means[0].Encode-3)+math.Abs(means[0].Decode-200) > 1e-9 {
		t.Errorf("got %+v", means)
	}
}
