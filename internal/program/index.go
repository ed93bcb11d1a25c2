package program

// An Index chains the places in a program that start alike, in two ways: by a few instructions
// whose operands have the same descriptors, and by a longer run of the same opcodes.
type Index struct {
	Recent     [IndexKinds]Recency
	signatures []uint32 // by instruction
	hashes     []uint32 // by id
}

// IndexKinds is the number of ways in which an Index keys a place.
const IndexKinds = 2

// looseSpan is how many instructions the key of the second chain covers. The first covers two.
const looseSpan = 5

func HashText(text []byte) uint32 {
	hash := uint32(len(text))
	for _, b := range text {
		hash = hash*31 + uint32(b)
	}
	return hash
}

// sign gives each instruction a signature, which does not depend on how its ids are numbered.
// An id outside functions stands for its whole definition. The others stand for their opcode and type alone,
// which is what two similar modules, or two similar stretches of one, have in common.
func (x *Index) sign(p *Program) {
	x.hashes, x.signatures = Zeroed(x.hashes, len(p.Numbers)), Sized(x.signatures, p.Instructions())
	words, hashes := p.Words, x.hashes
	tags := p.Tags[:len(words)]
	inFunction := false
	at := uint(1)
	for i, end := range p.Starts[1:] {
		hash, result, kind := words[at], uint32(0), uint32(0)
		inFunction = inFunction || uint16(hash) == OpFunction
		for at++; at < uint(end); at++ {
			word := words[at]
			switch t := tags[at]; {
			case t == New:
				result, kind = word, hash
				continue
			case t >= Known:
				word = hashes[word]
			case t == Text:
				word = HashText(p.StringAt(word))
			}
			hash = hash*Golden + word
		}
		if x.signatures[i] = Mix(hash, 0); !inFunction {
			kind = hash
		}
		hashes[result] = Mix(kind, 0)
	}
}

// Build makes the first of the chains, or both.
func (x *Index) Build(p *Program, chains int) {
	x.sign(p)
	for which := range chains {
		chain := &x.Recent[which]
		chain.Reset(p.Instructions())
		for i := range x.signatures {
			chain.Add(i+1, x.Key(p, which, i))
		}
	}
}

// Key returns the key of the place that starts with instruction i, for one of the chains.
func (x *Index) Key(p *Program, which, i int) (key uint32) {
	if which == 0 {
		return x.signatures[i]*0x01000193 + x.signatures[min(i+1, len(x.signatures)-1)]
	}
	for _, start := range p.Starts[i:min(i+looseSpan, len(x.signatures))] {
		key = key*0x01000193 + p.Words[start]
	}
	return key
}
