// Guessing the length of a body from sketches alone, since coding every pair of modules would take far too long.
// A sketch samples a module's features: its short sequences of instructions. A new feature costs much, and one that
// the module or its base has had costs little.

package bases

import "github.com/markv/markv/internal/program"

// The guesses are fitted to the training corpus.
const (
	frameBytes      = 16 // what any body takes
	newFeatureBytes = 2
	// cheapPerByte is how many features take one byte, if they are repeats or are the base's and passed over.
	cheapPerByte = 4
)

// identical is the highest value of Sketch.Similarity.
const identical = 1024

// guessAlone returns about how many bytes a module takes with no base.
func guessAlone(s *program.Sketch) int32 {
	return int32(newFeatureBytes*s.Distinct + s.Features/cheapPerByte + frameBytes)
}

// guessAgainst returns about how many bytes a module takes against a base.
func guessAgainst(s, base *program.Sketch) int32 {
	own := int64(s.Distinct)
	other := int64(base.Distinct)
	similarity := int64(s.Similarity(base))
	// Each of the two estimates of the features in common counts where it is the sharper.
	ifUnlike := min(similarity*(own+other)/(identical+similarity), own, other)
	ifAlike := max(min((own+other-int64(s.Distance(base)))/2, own, other), 0)
	shared := (ifAlike*similarity + ifUnlike*(identical-similarity)) / identical
	repeated := int64(s.Features) - own
	passedOver := min(other-shared, own)
	return int32(newFeatureBytes*(own-shared) + (repeated+passedOver)/cheapPerByte + frameBytes)
}
