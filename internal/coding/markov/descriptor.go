// Descriptors (format.md, "Finishing an instruction"). A type or constant is hashed with descriptors in place of
// its ids, so that vec4, say, has the same hash in every module. A model has symbols for the commonest hashes,
// and its tables can then learn that an OpDot is likely to give a float.

package markov

import (
	"slices"

	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// describe gives the id that has just been defined its descriptor, if the model knows its hash.
func (s *State) describe(op *modelfile.Op, id uint32) {
	at := s.IDs[id].At
	words := s.Words[at:s.At]
	if len(words) > MaxDescribed {
		return
	}
	hash := uint32(0)
	for i, t := range s.Tags[at:][:len(words)] {
		word := words[i]
		if i == int(op.Result) {
			continue
		}
		if t >= program.Known {
			descriptor := s.IDs[word].Descriptor
			if descriptor == 0 {
				return
			}
			word = s.Model.Descriptors[descriptor-1]
		}
		hash = program.Mix(hash, word)
	}
	if descriptor := s.Model.descriptors.find(hash); descriptor != 0 && s.described[descriptor] == 0 {
		s.IDs[id].Descriptor = descriptor
		s.described[descriptor] = id
	}
}

// bucketBits gives about two buckets for each descriptor that a model can have.
const bucketBits = 11

// A descriptorIndex finds a hash among a model's descriptors, which are in order.
type descriptorIndex struct {
	hashes []uint32
	starts [1<<bucketBits + 1]uint16 // by the top bits of a hash
}

func (x *descriptorIndex) init(hashes []uint32) {
	x.hashes = hashes
	for _, hash := range hashes {
		x.starts[hash>>(32-bucketBits)+1]++
	}
	for i := 1; i < len(x.starts); i++ {
		x.starts[i] += x.starts[i-1]
	}
}

// find returns 1 + the index of hash, or 0.
func (x *descriptorIndex) find(hash uint32) uint16 {
	bucket := hash >> (32 - bucketBits)
	start := x.starts[bucket]
	if i := slices.Index(x.hashes[start:x.starts[bucket+1]], hash); i >= 0 {
		return start + uint16(i) + 1
	}
	return 0
}
