package lineage

import "github.com/markv/markv/internal/codec"

// guessAlone returns about how many bytes a module takes with no base.
func guessAlone(s *codec.Sketch) int32 { return int32(2*s.Features + 16) }

// guessAgainst returns about how many bytes a module takes against a base.
func guessAgainst(s, base *codec.Sketch) int32 {
	similarity, own, other := int64(s.Similarity(base)), int64(s.Features), int64(base.Features)
	shared := min(similarity*(own+other)/(1024+similarity), own, other)
	return int32(2*(own-shared) + shared/16 + max(other-own, 0)/64 + 16)
}
