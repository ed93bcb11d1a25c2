// Guessing how alike two modules are. Choosing bases by coding every pair would take quadratic time in the encoder,
// so each module is summed up once in a few hundred bytes, and those are compared. A sketch is never stored.

package program

import (
	"math"
	"math/bits"
)

// SketchBins is the number of minimum hashes in a Sketch.
const SketchBins = 64

const (
	// A count sketch has 1<<sumBits sums.
	sumBits = 7
	// The set of runs seen has some 1<<spareBits bits for each, so that few collide, and at most 1<<maxSeenBits.
	spareBits   = 5
	maxSeenBits = 28
	// allAlike is the Similarity of a module to itself.
	allAlike = 1024
)

// A Sketch sums up a module so that similar ones can be found without coding one against the other.
// It hashes short runs of instructions, whatever their ids' numbers, into a one-permutation MinHash,
// and into a count sketch, which stays sharp where two modules are nearly the same.
type Sketch struct {
	Bins     [SketchBins]uint32 // math.MaxUint32 where no run fell
	Features int                // the runs hashed, repeats included
	Distinct int                // about how many of them differ

	sums [1 << sumBits]int8 // each distinct run adds 1 or -1 to one; they wrap, as only differences matter
}

// Sketch sums up a program, which is nil for a module with no whole header. It overwrites the index's signatures.
func (x *Index) Sketch(p *Program) Sketch {
	if p == nil {
		return newSketch(nil)
	}
	x.sign(p)
	return newSketch(x.signatures)
}

func newSketch(signatures []uint32) Sketch {
	s := Sketch{Features: len(signatures)}
	for i := range s.Bins {
		s.Bins[i] = math.MaxUint32
	}
	width := min(bits.Len(uint(len(signatures)))+spareBits, maxSeenBits)
	seen := make([]uint32, 1<<width/32)
	previous := uint32(0)
	for _, signature := range signatures {
		hash := Mix(Mix(previous, 1), signature)
		s.Bins[hash%SketchBins] = min(s.Bins[hash%SketchBins], hash)
		previous = signature
		hash *= Golden
		bit := hash >> (32 - width)
		if seen[bit/32]>>(bit%32)&1 == 0 {
			seen[bit/32] |= 1 << (bit % 32)
			s.Distinct++
			// The hash's top bits pick the sum, and the next one the sign.
			sign := 2*int8(hash>>(31-sumBits)&1) - 1
			s.sums[hash>>(32-sumBits)] += sign
		}
	}
	return s
}

// Distance estimates how many distinct runs just one of two modules has.
func (s *Sketch) Distance(other *Sketch) (distance int) {
	for i, sum := range s.sums {
		difference := int(sum - other.sums[i])
		distance += difference * difference
	}
	return distance
}

// Similarity estimates the share of runs that two modules have in common, from 0 to 1024.
func (s *Sketch) Similarity(other *Sketch) int {
	same := 0
	filled := 0
	for i, hash := range s.Bins {
		if min(hash, other.Bins[i]) != math.MaxUint32 {
			filled++
			if hash == other.Bins[i] {
				same++
			}
		}
	}
	return allAlike * same / max(filled, 1)
}
