// Choosing among the bases that a model holds. Sketches rank them, and the first few are tried in earnest.

package bases

import (
	"slices"

	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format"
)

// basesTried says, by level, how many of a model's bases a module is coded against to find the best.
var basesTried = [coding.Levels]int{coding.Fast: 1, coding.Default: 3, coding.Best: 12}

// indexBytes is the most that a stream spends on saying which base it has.
const indexBytes = 2

// AppendBest appends the body of a module, coded against the best of the model's bases or against none.
// It returns the body's form, and the index of that base if it has one.
func AppendBest(dst []byte, e *coding.Encoder, m *coding.Model, module []byte, s coding.Settings) ([]byte, format.Form, int, error) {
	out, best, err := e.AppendBody(dst, m, module, nil, s)
	if err != nil || m.Bases() == 0 {
		return out, best, 0, err
	}
	sketches, err := m.BaseSketches()
	if err != nil {
		return dst, best, 0, err
	}
	sketch := e.Sketch(m, module)
	edges := make([]edge, len(sketches))
	for i := range sketches {
		edges[i] = edge{base: int32(i), cost: guessAgainst(&sketch, &sketches[i])}
	}
	slices.SortFunc(edges, compareEdges)

	link := 0
	least := len(out) - len(dst) - indexBytes
	var body []byte
	for _, candidate := range edges[:min(basesTried[s.Level], len(edges))] {
		base, _ := m.Base(int(candidate.base), format.MaxSize) // BaseSketches has read it
		var form format.Form
		if body, form, err = e.AppendBody(body[:0], m, module, base, s); err != nil {
			return dst, best, 0, err
		}
		if len(body) < least {
			least = len(body)
			out = append(out[:len(dst)], body...)
			best = form
			best.Base = format.ModelBase
			link = int(candidate.base)
		}
	}
	return out, best, link, nil
}
