package lineage

import (
	"slices"

	"github.com/markv/markv/internal/codec"
)

// basesTried says, by level, how many of a model's bases a module is coded against to find the best.
var basesTried = [codec.Levels]int{codec.Fast: 1, codec.Default: 3, codec.Best: 12}

// AppendBest appends the body of a module, coded against the best of the model's bases or against none.
// It returns the index of that base, or None.
func AppendBest(dst []byte, e *codec.Encoder, c *codec.Codec, module []byte, level codec.Level) ([]byte, int, error) {
	best, err := bestModelBase(e, c, module, level)
	if err != nil {
		return dst, None, err
	}
	var base *codec.Base
	if best != None {
		base, _ = c.ModelBase(best) // it has been read before
	}
	return e.AppendBody(dst, c, module, base, level), best, nil
}

func bestModelBase(e *codec.Encoder, c *codec.Codec, module []byte, level codec.Level) (int, error) {
	if len(c.Model.Bases) == 0 {
		return None, nil
	}
	sketches, err := c.BaseSketches()
	if err != nil {
		return None, err
	}
	sketch, edges := e.Sketch(c, module), make([]edge, len(sketches))
	for i := range sketches {
		edges[i] = edge{base: int32(i), cost: guessAgainst(&sketch, &sketches[i])}
	}
	slices.SortFunc(edges, compareEdges)

	trace := e.Trace
	e.Trace = nil // the trials are not part of the result
	defer func() { e.Trace = trace }()
	body := e.AppendBody(nil, c, module, nil, level)
	best, least := None, len(body)-2 // a base's index takes up to two bytes
	for _, candidate := range edges[:min(basesTried[level], len(edges))] {
		base, _ := c.ModelBase(int(candidate.base)) // BaseSketches has read it
		if body = e.AppendBody(body[:0], c, module, base, level); len(body) < least {
			best, least = int(candidate.base), len(body)
		}
	}
	return best, nil
}
