package evaluate

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/markv/markv/cmd/markv/internal/corpus"
	"github.com/markv/markv/cmd/markv/internal/modelinfo"
	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/model/train"
)

// setOf returns the modules whose names start with prefix.
func setOf(modules []testkit.Module, prefix string) corpus.Set {
	set := corpus.Set{Name: prefix}
	for _, m := range modules {
		if path, ok := strings.CutPrefix(m.Name, prefix); ok {
			set.Modules = append(set.Modules, corpus.Module{Path: path, Data: m.Data, Hash: corpus.Hash(m.Data)})
		}
	}
	return set
}

func TestSplitKeepsVariantsTogether(t *testing.T) {
	t.Parallel()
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
		var members []corpus.Member
		for set, paths := range c.sets {
			for _, path := range paths {
				members = append(members, corpus.Member{Module: &corpus.Module{Path: path, Data: []byte("1234")}, Set: set})
			}
		}
		s, err := newSplit(members, c.folds)
		if err != nil || s.by != c.by || !slices.Equal(s.foldOf, c.want) {
			t.Errorf("%q: got %+v, %v; want %v by %s", c.sets, s, err, c.want, c.by)
		}
	}
}

func TestFoldNeverTrainsOnACopyOfWhatItTests(t *testing.T) {
	t.Parallel()
	members := []corpus.Member{{Module: &corpus.Module{Path: "a", Data: []byte("same")}, Set: 0}, {Module: &corpus.Module{Path: "b", Data: []byte("same")}, Set: 1}, {Module: &corpus.Module{Path: "c", Data: []byte("new")}, Set: 1}}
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
	t.Parallel()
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
	t.Parallel()
	samples, runner := testkit.Samples(t), corpus.Runner{Workers: 2}
	sets := []corpus.Set{setOf(samples, "hlsl/"), setOf(samples, "opencl/")}
	m, err := runner.Train(sets[:1], train.Options{})
	if err != nil {
		t.Fatal(err)
	}
	first := Contender{"first", m, modelinfo.NewProvenance(m, modelinfo.Settings{}, sets[:1], nil)}
	e, err := Run(runner, Plan{Models: []Contender{first}, Folds: 2, Curve: true}, sets)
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
