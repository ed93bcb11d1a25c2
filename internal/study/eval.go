package study

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/markv/markv/internal/display"
	"github.com/markv/markv/model"
	"github.com/markv/markv/model/train"
)

// A Contender is a model to evaluate.
type Contender struct {
	Name       string
	Model      *model.Model
	Provenance *Provenance // or nil
}

// A Plan says what to evaluate.
type Plan struct {
	Models []Contender // at least one; the others are compared with the first
	Folds  int         // if not 0, cross-validate Options
	Curve  bool
	// Options is how to train for the folds and the curve, and Prior the provenance of its From, or nil.
	Options train.Options
	Prior   *Provenance
}

// An Evaluation compares models on the same modules.
type Evaluation struct {
	Models   []Result      `json:"models"`
	Folds    int           `json:"folds,omitempty"`
	SplitBy  string        `json:"split_by,omitempty"`
	Curve    []CurvePoint  `json:"curve,omitempty"`
	Warnings []string      `json:"warnings"`
	Modules  []ModuleScore `json:"modules"`
}

// A Result is how one model did.
type Result struct {
	Name string `json:"name"`
	ID   string `json:"id,omitempty"` // cross-validation has a model for each fold
	Size int    `json:"size"`         // of the model's file, or the mean of the folds'
	// Seen is how many of the modules it was trained on. It is nil if there is no provenance to tell.
	Seen  *int    `json:"seen_in_training"`
	Sets  []Score `json:"sets"`
	Total Score   `json:"total"`
	// MeanDifference gives each set one vote: it is from the geometric mean of their ratios to the first model.
	MeanDifference float64 `json:"mean_difference"`
}

// A Score is a model's size on some modules, and its difference from the first model's, as a fraction of that.
type Score struct {
	Sizes
	Difference float64    `json:"difference"`
	Interval   [2]float64 `json:"interval"` // 95%, by the bootstrap
}

// A ModuleScore is the size of one module's stream with each model.
type ModuleScore struct {
	Set        string  `json:"set"`
	Path       string  `json:"path"`
	Bytes      int64   `json:"bytes"`
	CodedBytes []int64 `json:"coded_bytes"`
}

// crossValidated is the name of the result of the folds.
const crossValidated = "cross-validated"

// Evaluate carries out a plan.
func (r Runner) Evaluate(plan Plan, sets []Set) (*Evaluation, error) {
	e, members := &Evaluation{Folds: plan.Folds, Warnings: []string{}}, membersOf(sets)
	folds, err := e.chooseFolds(plan, members)
	if err != nil {
		return nil, err
	}
	for _, m := range members {
		e.Modules = append(e.Modules, ModuleScore{Set: sets[m.set].Name, Path: m.Path, Bytes: int64(len(m.Data))})
	}
	for _, c := range plan.Models {
		sizes, err := r.streamSizes("coding with "+display.Escape(c.Name), c.Model, members)
		if err != nil {
			return nil, err
		}
		result := Result{Name: c.Name, ID: ID(c.Model), Size: len(c.Model.Bytes())}
		if c.Provenance != nil {
			result.Seen = new(e.checkLeak(c.Name, c.Provenance, members))
		}
		e.add(result, sizes)
	}
	if len(folds) == 0 {
		return e, nil
	}
	seen := e.checkLeak("the model to start from", plan.Prior, members)
	whole, err := r.tryFolds(sets, folds, 1, plan.Options)
	if err != nil {
		return nil, err
	}
	if plan.Folds > 0 {
		result := Result{Name: crossValidated, Size: whole.ModelSize}
		if plan.Options.From == nil || plan.Prior != nil {
			result.Seen = &seen
		}
		sizes := make([]int64, len(members))
		for i, size := range whole.sizes {
			sizes[i] = size
		}
		e.add(result, sizes)
	}
	if plan.Curve {
		err = e.drawCurve(r, sets, folds, whole, plan.Options)
	}
	return e, err
}

// chooseFolds returns all the folds of a cross-validation, one for a curve alone, or none.
func (e *Evaluation) chooseFolds(plan Plan, members []member) (folds []fold, err error) {
	switch {
	case plan.Folds > 0:
		s, err := newSplit(members, plan.Folds)
		if err != nil {
			return nil, err
		}
		e.SplitBy, folds = s.by, make([]fold, plan.Folds)
		for i := range folds {
			if folds[i], err = s.fold(i); err != nil {
				return nil, err
			}
		}
	case plan.Curve:
		folds = make([]fold, 1)
		if folds[0], e.SplitBy, err = holdOut(members); err != nil {
			return nil, err
		}
	}
	if len(folds) > 0 && e.SplitBy != byFolder {
		e.Warnings = append(e.Warnings, "there are too few folders, so the split is by "+e.SplitBy+"; variants of one shader may be on both sides")
	}
	return folds, nil
}

func (e *Evaluation) checkLeak(name string, provenance *Provenance, members []member) int {
	seen := provenance.seen(members)
	if seen > 0 {
		e.Warnings = append(e.Warnings, fmt.Sprintf("%s had %s of these %s in its training set, so its figures flatter it",
			name, display.Number(seen), display.Count(len(members), "module")))
	}
	return seen
}

// add scores a model by the size of each module's stream.
func (e *Evaluation) add(result Result, sizes []int64) {
	for i := range e.Modules {
		e.Modules[i].CodedBytes = append(e.Modules[i].CodedBytes, sizes[i])
	}
	var ratios []float64
	for rest := e.Modules; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n].Set == rest[0].Set {
			n++
		}
		s := score(rest[0].Set, rest[:n], len(e.Models))
		result.Sets, ratios, rest = append(result.Sets, s), append(ratios, 1+s.Difference), rest[n:]
	}
	result.Total, result.MeanDifference = score("total", e.Modules, len(e.Models)), stat.GeometricMean(ratios, nil)-1
	e.Models = append(e.Models, result)
}

func score(name string, modules []ModuleScore, model int) Score {
	s, baseline := Score{Sizes: Sizes{Name: name}}, int64(0)
	for _, m := range modules {
		s.add(ModuleSizes{Bytes: m.Bytes, CodedBytes: m.CodedBytes[model]})
		baseline += m.CodedBytes[0]
	}
	if model > 0 {
		s.Difference, s.Interval = ratio(s.CodedBytes, baseline)-1, bootstrap(modules, model)
	}
	return s
}

// bootstrap draws the modules again with replacement, the same ones for both models. Its seed is fixed.
func bootstrap(modules []ModuleScore, model int) [2]float64 {
	random, differences := rand.NewPCG(1, 1), make([]float64, 2000)
	for i := range differences {
		var ours, baseline int64
		for range modules {
			sizes := modules[random.Uint64()%uint64(len(modules))].CodedBytes
			ours, baseline = ours+sizes[model], baseline+sizes[0]
		}
		differences[i] = ratio(ours, baseline) - 1
	}
	slices.Sort(differences)
	return [2]float64{stat.Quantile(0.025, stat.Empirical, differences, nil), stat.Quantile(0.975, stat.Empirical, differences, nil)}
}
