// Package evaluate compares models, on modules that they were not trained on where it can.
// Every figure comes from the real encoder.
package evaluate

import (
	"fmt"

	"github.com/markv/markv/cmd/markv/internal/corpus"
	"github.com/markv/markv/cmd/markv/internal/modelinfo"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/model"
	"github.com/markv/markv/model/train"
)

// A Contender is a model to evaluate.
type Contender struct {
	Name       string
	Model      *model.Model
	Provenance *modelinfo.Provenance // or nil
}

// A Plan says what to evaluate.
type Plan struct {
	Models []Contender // at least one; the others are compared with the first
	Folds  int         // if not 0, cross-validate Options
	Curve  bool
	// Options is how to train for the folds and the curve, and Prior the provenance of its From, or nil.
	Options train.Options
	Prior   *modelinfo.Provenance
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

// A ModuleScore is the size of one module's stream with each model.
type ModuleScore struct {
	Set        string  `json:"set"`
	Path       string  `json:"path"`
	Bytes      int64   `json:"bytes"`
	CodedBytes []int64 `json:"coded_bytes"`
	// SeenBy names the models that were trained on it.
	SeenBy []string `json:"seen_by,omitempty"`
}

// crossValidated is the name of the result of the folds.
const crossValidated = "cross-validated"

// Run carries out a plan.
func Run(r corpus.Runner, plan Plan, sets []corpus.Set) (*Evaluation, error) {
	e, members := &Evaluation{Folds: plan.Folds, Warnings: []string{}}, corpus.MembersOf(sets)
	folds, err := e.chooseFolds(plan, members)
	if err != nil {
		return nil, err
	}
	for _, m := range members {
		e.Modules = append(e.Modules, ModuleScore{Set: sets[m.Set].Name, Path: m.Path, Bytes: int64(len(m.Data))})
	}
	for _, c := range plan.Models {
		sizes, err := r.StreamSizes("coding with "+report.Escape(c.Name), c.Model, members)
		if err != nil {
			return nil, err
		}
		result := Result{Name: c.Name, ID: report.ModelID(c.Model.ID()), Size: len(c.Model.Bytes())}
		if c.Provenance != nil {
			result.Seen = new(e.checkLeak(c.Name, c.Provenance, members))
		}
		e.add(result, sizes)
	}
	if len(folds) == 0 {
		return e, nil
	}
	seen := e.checkLeak("the model to start from", plan.Prior, members)
	whole, err := tryFolds(r, sets, folds, 1, plan.Options)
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
func (e *Evaluation) chooseFolds(plan Plan, members []corpus.Member) (folds []fold, err error) {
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

// checkLeak marks the modules that a model was trained on, warns of them, and returns how many they are.
func (e *Evaluation) checkLeak(name string, provenance *modelinfo.Provenance, members []corpus.Member) int {
	seen := provenance.Seen(members)
	for _, i := range seen {
		e.Modules[i].SeenBy = append(e.Modules[i].SeenBy, name)
	}
	if len(seen) > 0 {
		e.Warnings = append(e.Warnings, fmt.Sprintf("%s had %s of these %s in its training set, so its figures flatter it",
			name, report.Number(len(seen)), report.Count(len(members), "module")))
	}
	return len(seen)
}
