package packer

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/internal/testkit/variants"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/model/train"
)

func inputOf(name string, data []byte) Input {
	return Input{Name: name, Read: func() ([]byte, error) { return data, nil }}
}

func generator(t testing.TB, names ...string) *variants.Generator {
	var shaders [][]byte
	for _, m := range testkit.Samples(t) {
		if slices.ContainsFunc(names, func(name string) bool { return strings.Contains(m.Name, name) }) {
			shaders = append(shaders, m.Data)
		}
	}
	g, err := variants.New(shaders)
	assert.NoError(t, err)
	return g
}

func library(t *testing.T, n int) (inputs []Input) {
	g := generator(t, "glsl/clouds.frag", "glsl/sprite.vert")
	for i := range n {
		module, err := g.Module(i)
		assert.NoError(t, err)
		inputs = append(inputs, inputOf(g.Name(i), module))
	}
	return inputs
}

// written packs inputs, and checks that they come back.
func written(t *testing.T, inputs []Input, options ...Option) ([]byte, *pack.Reader) {
	t.Helper()
	var file bytes.Buffer
	assert.NoError(t, Write(&file, inputs, options...))
	r, err := pack.NewReader(bytes.NewReader(file.Bytes()), int64(file.Len()))
	assert.NoError(t, err)
	for _, input := range inputs {
		want, _ := input.Read()
		if got, err := r.ReadFile(input.Name); err != nil || !bytes.Equal(got, want) {
			t.Fatalf("%s came back wrong: %v", input.Name, err)
		}
	}
	return file.Bytes(), r
}

func TestSameBytesInAnyOrderWithAnyWorkers(t *testing.T) {
	t.Parallel()
	inputs := library(t, 60)
	twin, _ := inputs[0].Read()
	inputs = append(inputs, inputOf("twin", twin), inputOf("text", bytes.Repeat([]byte("some text "), 99)))
	for _, level := range []markv.Level{markv.LevelFast, markv.LevelDefault, markv.LevelBest} {
		want, _ := written(t, inputs, WithLevel(level), WithWorkers(1))
		for _, workers := range []int{2, 7} {
			slices.Reverse(inputs)
			if got, _ := written(t, inputs, WithLevel(level), WithWorkers(workers)); !bytes.Equal(got, want) {
				t.Errorf("level %d: %d workers give other bytes", level, workers)
			}
		}
	}
}

func TestDepthBoundsChainsAndBuysSize(t *testing.T) {
	t.Parallel()
	inputs, sizes := library(t, 120), []int{}
	for _, limit := range []int{0, 1, 4, HighestMaxDepth} {
		file, r := written(t, inputs, WithMaxDepth(limit))
		sizes = append(sizes, len(file))
		for e := range r.Entries() {
			depth := -1
			for base, ok := e, true; ok; base, ok, _ = base.Base() {
				depth++
			}
			if depth > limit {
				t.Errorf("%s needs %d others, over the limit of %d", e.Name, depth, limit)
			}
		}
	}
	if sizes[1] > sizes[0]/2 || sizes[2] > sizes[1] {
		t.Errorf("ever deeper packs take %v", sizes)
	}
}

func TestTrainingEmbedsAModelOnlyIfItPays(t *testing.T) {
	t.Parallel()
	few := library(t, 3)
	plain, _ := written(t, few)
	if trained, _ := written(t, few, WithTraining()); !bytes.Equal(trained, plain) {
		t.Error("a model was embedded for three modules")
	}
	written(t, []Input{inputOf("text", []byte("no modules"))}, WithTraining())

	// A model that knows next to nothing makes its own worth while.
	poor, err := train.Train([]train.Set{{Modules: [][]byte{[]byte("\x03\x02\x23\x07\x00\x00\x01\x00............")}}}, train.Options{})
	assert.NoError(t, err)
	if _, r := written(t, library(t, 60), WithModel(poor), WithMaxDepth(0), WithTraining()); !embeds(r) {
		t.Error("no model was embedded")
	}
}

func embeds(r *pack.Reader) bool {
	_, embedded := r.Model()
	return embedded
}

func TestRefusalsWriteNothing(t *testing.T) {
	t.Parallel()
	errRead := errors.New("cannot read")
	unreadable := Input{Name: "b", Read: func() ([]byte, error) { return nil, errRead }}
	for name, test := range map[string]struct {
		inputs []Input
		want   error
	}{
		"no name":          {[]Input{inputOf("", nil)}, pack.ErrName},
		"a long name":      {[]Input{inputOf(strings.Repeat("x", 4096), nil)}, pack.ErrName},
		"one name twice":   {[]Input{inputOf("a", nil), unreadable, inputOf("a", nil)}, pack.ErrName},
		"entry and folder": {[]Input{inputOf("a/b", nil), inputOf("a.b", nil), inputOf("a", nil)}, pack.ErrName},
		"a failed read":    {[]Input{inputOf("a", nil), unreadable}, errRead},
	} {
		var file bytes.Buffer
		if err := Write(&file, test.inputs); !errors.Is(err, test.want) || file.Len() > 0 {
			t.Errorf("%s: got %v and %d bytes", name, err, file.Len())
		}
	}
	for i, option := range []Option{WithMaxDepth(-1), WithMaxDepth(HighestMaxDepth + 1), WithLevel(9), WithWorkers(-1)} {
		if Write(io.Discard, nil, option) == nil {
			t.Errorf("option %d was accepted", i)
		}
	}
	reader, writer := io.Pipe()
	reader.Close()
	if err := Write(writer, nil); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("a failed write gave %v", err)
	}
}

func TestInputThatIsNotHeldMustNotChange(t *testing.T) {
	t.Parallel()
	module, _ := library(t, 1)[0].Read()
	var reads atomic.Int32
	changing := Input{Name: "a", Read: func() ([]byte, error) {
		data := append(make([]byte, 0, heldBytes+1), module...)
		data[len(data)-1] = byte(reads.Add(1))
		return data, nil
	}}
	if err := Write(io.Discard, []Input{changing}); err == nil || !strings.Contains(err.Error(), "a changed") {
		t.Errorf("got %v", err)
	}
}

func TestProgressRisesToItsTotal(t *testing.T) {
	t.Parallel()
	for _, options := range [][]Option{nil, {WithTraining()}} {
		var steps []int
		total := 0
		written(t, library(t, 6), append(options, WithProgress(func(done, of int) { steps, total = append(steps, done), of }))...)
		if !slices.IsSorted(steps) || steps[0] != 0 || steps[len(steps)-1] != total {
			t.Errorf("of %d: %v", total, steps)
		}
	}
}
