package codec

import (
	"math"

	"github.com/markv/markv/spirv"
)

// SketchBins is the number of minimum hashes in a Sketch.
const SketchBins = 64

// A Sketch sums up a module so that similar ones can be found without coding one against the other.
// It is a one-permutation MinHash over short runs of instructions, whatever their ids' numbers.
type Sketch struct {
	Bins     [SketchBins]uint32 // math.MaxUint32 where no run fell
	Features int                // the runs hashed, repeats included
}

// Sketch sums up a module that starts with the SPIR-V magic.
func (e *Encoder) Sketch(c *Codec, module []byte) Sketch {
	if len(module) < 4*spirv.HeaderWords {
		return newSketch(nil)
	}
	e.target.parse(c, module)
	e.matcher.index.sign(&e.target.program)
	return newSketch(e.matcher.index.signatures)
}

// Sketch sums up a base, as Encoder.Sketch does its module.
func (b *Base) Sketch(c *Codec) Sketch {
	var index instructionIndex
	index.sign(&b.program)
	return newSketch(index.signatures)
}

func newSketch(signatures []uint32) Sketch {
	s := Sketch{Features: len(signatures)}
	for i := range s.Bins {
		s.Bins[i] = math.MaxUint32
	}
	previous := uint32(0)
	for _, signature := range signatures {
		hash := mix(mix(previous, 1), signature)
		s.Bins[hash%SketchBins], previous = min(s.Bins[hash%SketchBins], hash), signature
	}
	return s
}

// Similarity estimates the share of runs that two modules have in common, from 0 to 1024.
func (s *Sketch) Similarity(other *Sketch) int {
	same, filled := 0, 0
	for i, hash := range s.Bins {
		if min(hash, other.Bins[i]) != math.MaxUint32 {
			filled++
			if hash == other.Bins[i] {
				same++
			}
		}
	}
	return 1024 * same / max(filled, 1)
}
