package evaluate

import (
	"math"

	"github.com/markv/markv/cmd/markv/internal/corpus"
	"github.com/markv/markv/cmd/markv/internal/modelinfo"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/model"
	"github.com/markv/markv/model/train"
)

// HeldOut says how a way of training does against the built-in model of its coding, on modules that it has not seen.
type HeldOut struct {
	SplitBy      string  `json:"split_by"`
	Modules      int     `json:"modules"`
	Bytes        int64   `json:"bytes"`
	BuiltinBytes int64   `json:"builtin_bytes"`
	TrainedBytes int64   `json:"trained_bytes"`
	Difference   float64 `json:"difference"`
	// Saving is what the model would save, at that rate, on as many bytes as it was trained on.
	Saving int64 `json:"saving"`
	// BreakEven is the bytes of SPIR-V on which it would save its own size, or 0 if it saves nothing.
	BreakEven     int64 `json:"break_even"`
	PaysForItself bool  `json:"pays_for_itself"`
	SeenByPrior   int   `json:"seen_by_prior,omitempty"`
}

// HoldOut trains again without about a fifth of the modules, and codes those. modelSize is the size of
// the model of all the sets, and prior the provenance of options.From, or nil.
func HoldOut(r corpus.Runner, sets []corpus.Set, options train.Options, modelSize int, prior *modelinfo.Provenance) (*HeldOut, error) {
	members := corpus.MembersOf(sets)
	f, by, err := holdOut(members)
	if err != nil {
		return nil, err
	}
	trained, err := r.TrainOn("training without held-out modules", sets, f.training, options)
	if err != nil {
		return nil, err
	}
	builtin := model.Builtin()
	if options.Quick {
		builtin = model.BuiltinQuick()
	}
	var totals [2]int64
	for i, m := range []*model.Model{builtin, trained} {
		sizes, err := r.StreamSizes("coding held-out modules", m, f.test)
		if err != nil {
			return nil, err
		}
		totals[i] = corpus.Sum(sizes)
	}
	h := &HeldOut{
		SplitBy: by, Modules: len(f.test), Bytes: corpus.BytesOf(f.test), BuiltinBytes: totals[0], TrainedBytes: totals[1],
		Difference: report.Ratio(totals[1], totals[0]) - 1, SeenByPrior: len(prior.Seen(f.test)),
	}
	if rate := report.Ratio(totals[0]-totals[1], h.Bytes); rate > 0 {
		h.Saving, h.BreakEven = int64(rate*float64(corpus.BytesOf(members))), int64(math.Ceil(float64(modelSize)/rate))
		h.PaysForItself = h.Saving >= int64(modelSize)
	}
	return h, nil
}
