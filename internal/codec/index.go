package codec

import "github.com/markv/markv/spirv"

// An instructionIndex chains the places in a program that start alike, in two ways: by a few instructions
// whose operands have the same descriptors, and by a longer run of the same opcodes.
type instructionIndex struct {
	chains     [2]chain
	signatures []uint32 // by instruction
	hashes     []uint32 // by id
}

// looseSpan is how many instructions the key of the second chain covers. The first covers two.
const looseSpan = 5

func hashText(text []byte) uint32 {
	hash := uint32(len(text))
	for _, b := range text {
		hash = hash*31 + uint32(b)
	}
	return hash
}

// sign gives each instruction a signature, which does not depend on how its ids are numbered.
// An id outside functions stands for its whole definition. The others stand for their opcode and type alone,
// which is what two similar modules, or two similar stretches of one, have in common.
func (x *instructionIndex) sign(p *program) {
	x.hashes, x.signatures = zeroed(x.hashes, len(p.numbers)), sized(x.signatures, p.instructions())
	words, hashes := p.words, x.hashes
	tags := p.tags[:len(words)]
	inFunction := false
	at := uint(1)
	for i, end := range p.starts[1:] {
		hash, result, kind := words[at], uint32(0), uint32(0)
		inFunction = inFunction || spirv.Op(hash) == spirv.OpFunction
		for at++; at < uint(end); at++ {
			word := words[at]
			switch t := tags[at]; {
			case t == tagNew:
				result, kind = word, hash
				continue
			case t >= tagID:
				word = hashes[word]
			case t == tagText:
				word = hashText(p.stringAt(word))
			}
			hash = hash*0x9E3779B1 + word
		}
		if x.signatures[i] = mix(hash, 0); !inFunction {
			kind = hash
		}
		hashes[result] = mix(kind, 0)
	}
}

// build makes the first of the chains, or both.
func (x *instructionIndex) build(p *program, chains int) {
	x.sign(p)
	for which := range chains {
		chain := &x.chains[which]
		chain.reset(p.instructions())
		for i := range x.signatures {
			chain.add(i+1, x.key(p, which, i))
		}
	}
}

// key returns the key of the place that starts with instruction i, for one of the chains.
func (x *instructionIndex) key(p *program, which, i int) (key uint32) {
	if which == 0 {
		return x.signatures[i]*0x01000193 + x.signatures[min(i+1, len(x.signatures)-1)]
	}
	for _, start := range p.starts[i:min(i+looseSpan, len(x.signatures))] {
		key = key*0x01000193 + p.words[start]
	}
	return key
}
