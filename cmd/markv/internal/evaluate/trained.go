package evaluate

import (
	"fmt"
	"io"
	"strings"

	"github.com/markv/markv/cmd/markv/internal/modelinfo"
	"github.com/markv/markv/cmd/markv/internal/report"
)

func (h *HeldOut) lines() []string {
	lines := []string{
		fmt.Sprintf("held out: %s, %s bytes, split by %s", report.Count(h.Modules, "module"), report.Number(h.Bytes), h.SplitBy),
		fmt.Sprintf("  built-in model:       %s bytes", report.Number(h.BuiltinBytes)),
		fmt.Sprintf("  trained on the rest:  %s bytes (%s)", report.Number(h.TrainedBytes), report.Change(h.Difference).Shown),
	}
	if h.SeenByPrior > 0 {
		lines = append(lines, fmt.Sprintf("the prior was trained on %d of them, so this flatters the new model", h.SeenByPrior))
	}
	switch {
	case h.BreakEven == 0:
		return append(lines, "the model does not pay for its own bytes: it is no better than the built-in one on modules that it has not seen")
	case !h.PaysForItself:
		return append(lines, fmt.Sprintf("the model does not pay for its own bytes: it saves about %s on this corpus, and breaks even at %s bytes of SPIR-V", report.Number(h.Saving), report.Number(h.BreakEven)))
	}
	return append(lines, fmt.Sprintf("the model pays for its own bytes: it saves about %s on this corpus", report.Number(h.Saving)))
}

// Trained is the outcome of training.
type Trained struct {
	Path string `json:"path"`
	*modelinfo.Info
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
		report.Escape(t.Path), t.ID, report.Number(t.Size), report.Count(modules, "module"), report.Count(sets, "set"))}
	if t.HeldOut != nil {
		lines = append(lines, t.HeldOut.lines()...)
	}
	_, err := fmt.Fprintln(w, strings.Join(lines, "\n"))
	return err
}
