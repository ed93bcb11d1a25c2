package study

import (
	"math"

	"github.com/markv/markv/model"
	"github.com/markv/markv/model/train"
)

// HeldOut says how a way of training does against the built-in model, on modules that it has not seen.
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
func (r Runner) HoldOut(sets []Set, options train.Options, modelSize int, prior *Provenance) (*HeldOut, error) {
	members := membersOf(sets)
	f, by, err := holdOut(members)
	if err != nil {
		return nil, err
	}
	trained, err := r.trainOn("training without held-out modules", sets, f.training, options)
	if err != nil {
		return nil, err
	}
	var totals [2]int64
	for i, m := range []*model.Model{model.Builtin(), trained} {
		sizes, err := r.streamSizes("coding held-out modules", m, f.test)
		if err != nil {
			return nil, err
		}
		totals[i] = sum(sizes)
	}
	h := &HeldOut{
		SplitBy: by, Modules: len(f.test), Bytes: bytesOf(f.test), BuiltinBytes: totals[0], TrainedBytes: totals[1],
		Difference: ratio(totals[1], totals[0]) - 1, SeenByPrior: prior.seen(f.test),
	}
	if rate := ratio(totals[0]-totals[1], h.Bytes); rate > 0 {
		h.Saving, h.BreakEven = int64(rate*float64(bytesOf(members))), int64(math.Ceil(float64(modelSize)/rate))
		h.PaysForItself = h.Saving >= int64(modelSize)
	}
	return h, nil
}
