package study

import (
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/markv/markv/internal/display"
	"github.com/markv/markv/internal/report"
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

func (h *HeldOut) lines() []string {
	lines := []string{
		fmt.Sprintf("held out: %s, %s bytes, split by %s", display.Count(h.Modules, "module"), display.Number(h.Bytes), h.SplitBy),
		fmt.Sprintf("  built-in model:       %s bytes", display.Number(h.BuiltinBytes)),
		fmt.Sprintf("  trained on the rest:  %s bytes (%s)", display.Number(h.TrainedBytes), report.Change(h.Difference).Shown),
	}
	if h.SeenByPrior > 0 {
		lines = append(lines, fmt.Sprintf("the prior was trained on %d of them, so this flatters the new model", h.SeenByPrior))
	}
	switch {
	case h.BreakEven == 0:
		return append(lines, "the model does not pay for its own bytes: it is no better than the built-in one on modules that it has not seen")
	case !h.PaysForItself:
		return append(lines, fmt.Sprintf("the model does not pay for its own bytes: it saves about %s on this corpus, and breaks even at %s bytes of SPIR-V", display.Number(h.Saving), display.Number(h.BreakEven)))
	}
	return append(lines, fmt.Sprintf("the model pays for its own bytes: it saves about %s on this corpus", display.Number(h.Saving)))
}

// Trained is the outcome of training.
type Trained struct {
	Path string `json:"path"`
	*Info
	HeldOut *HeldOut `json:"held_out,omitempty"`
}

// Report lays it out.
func (t *Trained) Report() []report.Table {
	held := report.Table{Name: "held_out", Columns: []string{"modules", "bytes", "builtin bytes", "trained bytes", "difference", "saving", "break even"}}
	if h := t.HeldOut; h != nil {
		held.Add(report.Int(h.Modules), report.Int(h.Bytes), report.Int(h.BuiltinBytes), report.Int(h.TrainedBytes),
			report.Change(h.Difference), report.Int(h.Saving), report.Int(h.BreakEven))
	}
	return append(t.Info.Report(), held)
}

// WriteText says it in words.
func (t *Trained) WriteText(w io.Writer) error {
	modules, sets := 0, 0
	for _, set := range t.Sets {
		if !set.Inherited {
			modules, sets = modules+set.Modules, sets+1
		}
	}
	lines := []string{fmt.Sprintf("%s: model %s, %s bytes, from %s in %s",
		display.Escape(t.Path), t.ID, display.Number(t.Size), display.Count(modules, "module"), display.Count(sets, "set"))}
	if t.HeldOut != nil {
		lines = append(lines, t.HeldOut.lines()...)
	}
	_, err := fmt.Fprintln(w, strings.Join(lines, "\n"))
	return err
}
