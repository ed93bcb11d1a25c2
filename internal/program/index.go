// Finding places that look alike. Two stretches that one copy could join have different ids, so their words cannot be
// compared. Each instruction gets a signature that leaves the ids' numbers out, and places are keyed by those.
// Only encoders use this, and none of it is part of the format.

package program

// An Index links the places in a program that start alike, in two ways: by a few instructions
// whose operands have the same descriptors, and by a longer run of the same opcodes.
type Index struct {
	Recent     [IndexKinds]Recency
	signatures []uint32 // by instruction
	hashes     []uint32 // by id
}

// IndexKinds is the number of ways in which an Index keys a place.
const IndexKinds = 2

const (
	// looseSpan is how many instructions the second kind of key covers. The first covers two.
	looseSpan = 5

	// The factors by which hashes take in another byte, and keys another instruction.
	textFactor = 31
	keyFactor  = 0x01000193
)

// HashText returns a quick hash of a string.
func HashText(text []byte) uint32 {
	hash := uint32(len(text))
	for _, b := range text {
		hash = hash*textFactor + uint32(b)
	}
	return hash
}

// sign gives each instruction a signature, which does not depend on how its ids are numbered.
// An id outside functions stands for its whole definition. The others stand for their opcode and type alone,
// which is what two similar modules, or two similar stretches of one, have in common.
func (x *Index) sign(p *Program) {
	x.hashes = Zeroed(x.hashes, len(p.Numbers))
	x.signatures = Sized(x.signatures, p.Instructions())
	words := p.Words
	hashes := x.hashes
	tags := p.Tags[:len(words)]
	inFunction := false
	at := uint(1)
	for i, end := range p.Starts[1:] {
		hash := words[at]
		result := uint32(0)
		meaning := uint32(0) // what the result stands for
		inFunction = inFunction || uint16(hash) == OpFunction
		for at++; at < uint(end); at++ {
			word := words[at]
			switch t := tags[at]; {
			case t == New:
				result = word
				meaning = hash
				continue
			case t >= Known:
				word = hashes[word]
			case t == Text:
				word = HashText(p.StringAt(word))
			}
			hash = hash*Golden + word
		}
		x.signatures[i] = Mix(hash, 0)
		if !inFunction {
			meaning = hash
		}
		hashes[result] = Mix(meaning, 0)
	}
}

// Build indexes a program by the first kind of key, or by both.
func (x *Index) Build(p *Program, kinds int) {
	x.sign(p)
	for which := range kinds {
		recent := &x.Recent[which]
		recent.Reset(p.Instructions())
		for i := range x.signatures {
			recent.Add(i+1, x.Key(p, which, i))
		}
	}
}

// Key returns the key of the place that starts with instruction i, for one kind of key.
func (x *Index) Key(p *Program, which, i int) (key uint32) {
	if which == 0 {
		return x.signatures[i]*keyFactor + x.signatures[min(i+1, len(x.signatures)-1)]
	}
	for _, start := range p.Starts[i:min(i+looseSpan, len(x.signatures))] {
		key = key*keyFactor + p.Words[start]
	}
	return key
}
