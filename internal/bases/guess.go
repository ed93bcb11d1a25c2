package bases

import "github.com/markv/markv/internal/program"

// The guesses are in bytes, fitted to the training corpus: about 2 for a new run of instructions, a quarter for a
// repeated one, and a quarter for one of the base's that has to be passed over.
const frameBytes = 16

// guessAlone returns about how many bytes a module takes with no base.
func guessAlone(s *program.Sketch) int32 {
	return int32(2*s.Distinct + s.Features/4 + frameBytes)
}

// guessAgainst returns about how many bytes a module takes against a base.
func guessAgainst(s, base *program.Sketch) int32 {
	own, other, similarity := int64(s.Distinct), int64(base.Distinct), int64(s.Similarity(base))
	// Each of the two estimates of the runs in common counts where it is the sharper.
	ifUnlike := min(similarity*(own+other)/(1024+similarity), own, other)
	ifAlike := max(min((own+other-int64(s.Distance(base)))/2, own, other), 0)
	shared := (ifAlike*similarity + ifUnlike*(1024-similarity)) / 1024
	return int32(2*(own-shared) + (int64(s.Features)-own+min(other-shared, own))/4 + frameBytes)
}
