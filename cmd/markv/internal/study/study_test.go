package study

import (
	"encoding/json"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/awkward"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/trace"
	"github.com/markv/markv/model"
	"github.com/markv/markv/model/train"
)

// setOf returns the modules whose names start with prefix.
func setOf(modules []testkit.Module, prefix string) Set {
	set := Set{Name: prefix}
	for _, m := range modules {
		if path, ok := strings.CutPrefix(m.Name, prefix); ok {
			set.Modules = append(set.Modules, Module{path, m.Data, Hash(m.Data)})
		}
	}
	return set
}

func TestExplanationAddsUp(t *testing.T) {
	tracer := trace.New(nil)
	for _, m := range slices.Concat(awkward.Modules(), testkit.Samples(t)[:8]) {
		traced, err := tracer.Module(m.Data, markv.LevelDefault)
		if err != nil {
			t.Fatal(err)
		}
		e := Explain(m.Name, traced)
		var parts, entities, symbols int64
		for _, bits := range e.Parts {
			parts += bits
		}
		for _, entity := range e.entities() {
			entities += entity.Bits
			for _, s := range entity.Symbols {
				symbols += s.Bits
			}
		}
		if want := 8 * int64(len(traced.Stream)); e.TotalBits != want || parts != want || entities != want || symbols != want {
			t.Errorf("%s: total %d, parts %d, entities %d, symbols %d; want %d", m.Name, e.TotalBits, parts, entities, symbols, want)
		}
		for _, in := range e.Instructions {
			if len(in.Symbols) == 0 && e.Parts[trace.Stored] == 0 {
				t.Errorf("%s: word %d has no symbols", m.Name, in.Offset)
			}
		}
	}
}

func TestStats(t *testing.T) {
	sets := []Set{setOf(testkit.Samples(t), "glsl/"), setOf(awkward.Modules(), "")}
	s, err := Runner{Workers: 3}.Stats(model.Builtin(), sets)
	if err != nil {
		t.Fatal(err)
	}
	var coded int64
	for _, m := range membersOf(sets) {
		stream, _ := markv.Encode(nil, m.Data)
		coded += int64(len(stream))
	}
	if s.Total.CodedBytes != coded || s.TotalBits != 8*coded {
		t.Errorf("%d bytes and %d bits; the encoder writes %d bytes", s.Total.CodedBytes, s.TotalBits, coded)
	}
	for _, fit := range s.Tables {
		if fit.Excess < -1e-6 {
			t.Errorf("table %d beats the entropy: %+v", fit.Table, fit)
		}
	}
	if alone, _ := (Runner{Workers: 1}).Stats(model.Builtin(), sets); !cmp.Equal(s, alone) {
		t.Error("the figures depend on the workers")
	}
	if err := s.Page().WriteHTML(io.Discard); err != nil {
		t.Error(err)
	}
}

func TestFitIsInBits(t *testing.T) {
	c, table := newCensus(), &trace.Table{Index: 7}
	c.codeWords[codeWord{table, trace.IDs, 1, 2, false}] = 2
	c.codeWords[codeWord{table, trace.IDs, 2, 2, false}] = 1
	c.codeWords[codeWord{table, trace.IDs, 3, 9, true}] = 1
	want := []Fit{{Table: 7, Symbols: 4, Escaped: 1, Bits: 15, Entropy: 1.5, Excess: 9}}
	if diff := cmp.Diff(want, c.fits(), cmp.Comparer(func(a, b float64) bool { return math.Abs(a-b) < 1e-9 })); diff != "" {
		t.Error(diff)
	}
}

func TestSplitKeepsVariantsTogether(t *testing.T) {
	for _, c := range []struct {
		sets  [][]string
		folds int
		by    string
		want  []int
	}{
		{[][]string{{"x/a", "y/b"}, {"c"}}, 2, byFolder, []int{0, 0, 1}},
		{[][]string{{"top/x/a", "top/x/deep/b", "top/y/c"}}, 2, byFolder, []int{0, 0, 1}},
		{[][]string{{"x/a", "y/b", "z/c"}, {"x/a"}}, 3, byFolder, []int{0, 1, 2, 0}},
		{[][]string{{"sky.vert", "Sky.frag", "sea.vert", "fog.comp"}, {"sky.vert"}}, 3, byStem, []int{0, 0, 1, 2, 0}},
		{[][]string{{"sky.vert", "sky.frag"}}, 2, byFile, []int{0, 1}},
	} {
		var members []member
		for set, paths := range c.sets {
			for _, path := range paths {
				members = append(members, member{&Module{Path: path, Data: []byte("1234")}, set})
			}
		}
		s, err := newSplit(members, c.folds)
		if err != nil || s.by != c.by || !slices.Equal(s.foldOf, c.want) {
			t.Errorf("%q: got %+v, %v; want %v by %s", c.sets, s, err, c.want, c.by)
		}
	}
}

func TestFoldNeverTrainsOnACopyOfWhatItTests(t *testing.T) {
	members := []member{{&Module{Path: "a", Data: []byte("same")}, 0}, {&Module{Path: "b", Data: []byte("same")}, 1}, {&Module{Path: "c", Data: []byte("new")}, 1}}
	s, err := newSplit(members, 2)
	if err != nil {
		t.Fatal(err)
	}
	if f, err := s.fold(s.foldOf[0]); err != nil || len(f.training) != 1 || f.training[0].Path != "c" {
		t.Errorf("trains on %v, %v", f.training, err)
	}
	if _, err := s.fold(s.foldOf[1]); err == nil {
		t.Error("a fold with nothing new to train on was accepted")
	}
}

func TestBootstrapMatchesTheStandardError(t *testing.T) {
	var modules []ModuleScore
	for i := range int64(400) {
		modules = append(modules, ModuleScore{CodedBytes: []int64{100, 80 + i%2*20}})
	}
	// The differences have a mean of -0.1 and a deviation of 0.1, so the error is 0.005.
	s := score("", modules, 1)
	if math.Abs(s.Difference+0.1) > 1e-9 || math.Abs(s.Interval[0]+0.1098) > 0.001 || math.Abs(s.Interval[1]+0.0902) > 0.001 {
		t.Errorf("got %+v", s)
	}
	if again := score("", modules, 1); again != s {
		t.Errorf("got %+v, then %+v", s, again)
	}
}

func TestCrossValidationIsTrainingOnTheOtherFolds(t *testing.T) {
	samples, runner := testkit.Samples(t), Runner{Workers: 2}
	sets := []Set{setOf(samples, "hlsl/"), setOf(samples, "opencl/")}
	m, err := runner.Train(sets[:1], train.Options{})
	if err != nil {
		t.Fatal(err)
	}
	first := Contender{"first", m, NewProvenance(m, Settings{}, sets[:1], nil)}
	e, err := runner.Evaluate(Plan{Models: []Contender{first}, Folds: 2, Curve: true}, sets)
	if err != nil {
		t.Fatal(err)
	}
	trained, crossed := e.Models[0], e.Models[1]
	if crossed.Sets[1].CodedBytes != trained.Sets[1].CodedBytes || crossed.Sets[0].Interval[0] <= 0 {
		t.Errorf("the folds give %+v, and a model of the first set %+v", crossed.Sets, trained.Sets)
	}
	if *trained.Seen != len(sets[0].Modules) || len(e.Warnings) != 1 {
		t.Errorf("%d modules seen, with warnings %q", *trained.Seen, e.Warnings)
	}
	least, most := e.Curve[0], e.Curve[len(e.Curve)-1]
	if least.TrainingModules != 1 || most.CodedBytes != crossed.Total.CodedBytes || least.CodedBytes <= most.CodedBytes {
		t.Errorf("the curve is %+v", e.Curve)
	}
	if _, err := json.Marshal(e); err != nil {
		t.Error(err)
	}
}
