package codec

import (
	"slices"

	"github.com/markv/markv/internal/format/modelfile"
)

// maxDescribed is the most words in a definition that has a descriptor.
const maxDescribed = 10

func mix(hash, word uint32) uint32 {
	hash = (hash ^ word) * 0x9E3779B1
	return hash ^ hash>>15
}

// describe hashes the definition of a type or constant, with descriptors in place of ids, so that the same
// thing has the same hash in every module. If the model knows that hash, the id can be named by it.
func (s *state) describe(op *modelfile.Op, id uint32) {
	at := s.ids[id].at
	words, hash := s.words[at:s.at], uint32(0)
	if len(words) > maxDescribed {
		return
	}
	for i, t := range s.tags[at:][:len(words)] {
		word := words[i]
		if i == int(op.Result) {
			continue
		}
		if t >= tagID {
			known := s.ids[word].descriptor
			if known == 0 {
				return
			}
			word = s.codec.Model.Descriptors[known-1]
		}
		hash = mix(hash, word)
	}
	if known := s.codec.descriptors.find(hash); known != 0 && s.described[known] == 0 {
		s.ids[id].descriptor, s.described[known] = known, id
	}
}

// A descriptorIndex finds a hash among a model's descriptors, which are in order.
type descriptorIndex struct {
	hashes []uint32
	starts [1<<descriptorBits + 1]uint16 // by the top bits of a hash
}

const descriptorBits = 11

func (x *descriptorIndex) init(hashes []uint32) {
	x.hashes = hashes
	for _, hash := range hashes {
		x.starts[hash>>(32-descriptorBits)+1]++
	}
	for i := 1; i < len(x.starts); i++ {
		x.starts[i] += x.starts[i-1]
	}
}

// find returns 1 + the index of hash, or 0.
func (x *descriptorIndex) find(hash uint32) uint16 {
	bucket := hash >> (32 - descriptorBits)
	start := x.starts[bucket]
	if i := slices.Index(x.hashes[start:x.starts[bucket+1]], hash); i >= 0 {
		return start + uint16(i) + 1
	}
	return 0
}
