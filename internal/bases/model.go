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
// It returns the index of that base, or None.
func AppendBest(dst []byte, e *coding.Encoder, m *coding.Model, module []byte, level coding.Level) ([]byte, int, error) {
	out, err := e.AppendBody(dst, m, module, nil, level)
	if err != nil || m.Bases() == 0 {
		return out, None, err
	}
	sketches, err := m.BaseSketches()
	if err != nil {
		return dst, None, err
	}
	sketch := e.Sketch(m, module)
	edges := make([]edge, len(sketches))
	for i := range sketches {
		edges[i] = edge{base: int32(i), cost: guessAgainst(&sketch, &sketches[i])}
	}
	slices.SortFunc(edges, compareEdges)

	best := None
	least := len(out) - len(dst) - indexBytes
	var body []byte
	for _, candidate := range edges[:min(basesTried[level], len(edges))] {
		base, _ := m.Base(int(candidate.base), format.MaxSize) // BaseSketches has read it
		if body, err = e.AppendBody(body[:0], m, module, base, level); err != nil {
			return dst, None, err
		}
		if len(body) < least {
			best = int(candidate.base)
			least = len(body)
			out = append(out[:len(dst)], body...)
		}
	}
	return out, best, nil
}
