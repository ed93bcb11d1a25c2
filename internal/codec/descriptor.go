package codec

import (
	"slices"

	"github.com/markv/markv/internal/tables"
)

// maxDescribed is the most words in a definition that has a descriptor.
const maxDescribed = 10

func mix(hash, word uint32) uint32 {
	hash = (hash ^ word) * 0x9E3779B1
	return hash ^ hash>>15
}

// describe hashes the definition of a type or constant, with descriptors in place of ids, so that the same
// thing has the same hash in every module. If the model knows that hash, the id can be named by it.
func (s *state) describe(op *tables.Op, id uint32) {
	n := s.words[s.at] >> 16
	if n > maxDescribed {
		return
	}
	hash := uint32(0)
	for i := range n {
		word := s.words[s.at+i]
		if i == uint32(op.Result) {
			continue
		}
		if s.tags[s.at+i] >= tagID {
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

// describeAll returns, by id, the hash that describe would give if the model knew every descriptor.
// It covers every id outside functions; the rest get their opcode and type alone, which is
// what two similar modules, or two similar stretches of one, have in common.
func (c *Codec) describeAll(p *program, hashes []uint32) []uint32 {
	hashes = zeroed(hashes, len(p.numbers))
	inFunction := false
	for i := range p.instructions() {
		words, tags := p.instruction(i)
		op := c.op(words[0])
		inFunction = inFunction || op.Scope == tables.FunctionScope
		if int(op.Result) >= len(words) || tags[op.Result] < tagID {
			continue
		}
		covered := len(words)
		if inFunction {
			covered = int(op.Result)
		}
		hash := uint32(0)
		for j, word := range words[:covered] {
			if j == int(op.Result) {
				continue
			}
			if tags[j] >= tagID {
				word = hashes[word]
			}
			hash = mix(hash, word)
		}
		hashes[words[op.Result]] = hash
	}
	return hashes
}
