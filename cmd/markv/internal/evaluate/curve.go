package evaluate

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/markv/markv/cmd/markv/internal/corpus"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/model/train"
)

// A CurvePoint is the size of the held-out modules after training on a part of the others.
// With several folds, the first three fields are means and the rest are sums.
type CurvePoint struct {
	TrainingModules int     `json:"training_modules"`
	TrainingBytes   int64   `json:"training_bytes"`
	ModelSize       int     `json:"model_size"`
	CodedBytes      int64   `json:"coded_bytes"`
	BaselineBytes   int64   `json:"baseline_bytes"` // with the first model
	Difference      float64 `json:"difference"`
}

// A trial is a point with the stream sizes behind it, by the index of the member.
type trial struct {
	CurvePoint
	sizes map[int]int64
}

// tryFolds trains for each fold on one in so many of the modules that it may, and codes those it holds out.
// Each part lies within the next larger one.
func tryFolds(r corpus.Runner, sets []corpus.Set, folds []fold, oneIn int, options train.Options) (trial, error) {
	t := trial{sizes: map[int]int64{}}
	for i, f := range folds {
		step, training := fmt.Sprintf("fold %d of %d", i+1, len(folds)), f.training
		if oneIn > 1 {
			shuffled := slices.SortedStableFunc(slices.Values(training), func(a, b corpus.Member) int { return cmp.Compare(a.Hash, b.Hash) })
			step, training = fmt.Sprintf("%s, on 1/%d", step, oneIn), shuffled[:(len(training)+oneIn-1)/oneIn]
		}
		m, err := r.TrainOn("training "+step, sets, training, options)
		if err != nil {
			return t, err
		}
		sizes, err := r.StreamSizes("testing "+step, m, f.test)
		if err != nil {
			return t, err
		}
		for j, size := range sizes {
			t.sizes[f.indexes[j]] = size
		}
		t.TrainingModules, t.TrainingBytes = t.TrainingModules+len(training), t.TrainingBytes+corpus.BytesOf(training)
		t.ModelSize, t.CodedBytes = t.ModelSize+len(m.Bytes()), t.CodedBytes+corpus.Sum(sizes)
	}
	n := len(folds)
	t.TrainingModules, t.TrainingBytes, t.ModelSize = (t.TrainingModules+n/2)/n, t.TrainingBytes/int64(n), t.ModelSize/n
	return t, nil
}

// drawCurve halves the training data up to five times, starting from a trial with all of it.
func (e *Evaluation) drawCurve(r corpus.Runner, sets []corpus.Set, folds []fold, t trial, options train.Options) (err error) {
	var baseline int64
	for i := range t.sizes {
		baseline += e.Modules[i].CodedBytes[0]
	}
	for oneIn := 2; ; oneIn *= 2 {
		t.BaselineBytes, t.Difference = baseline, report.Ratio(t.CodedBytes, baseline)-1
		if e.Curve = slices.Insert(e.Curve, 0, t.CurvePoint); oneIn > 32 || t.TrainingModules == 1 {
			return nil
		}
		if t, err = tryFolds(r, sets, folds, oneIn, options); err != nil {
			return err
		}
	}
}
