package codec

import "math/bits"

// An instructionIndex chains the places in a program that start alike, in two ways: by a few instructions
// whose operands have the same descriptors, and by a longer run of the same opcodes.
type instructionIndex struct {
	chains     [2]chain
	signatures []uint32 // by instruction
	hashes     []uint32 // by id
}

// The instructions that each chain's key covers.
const (
	closeSpan = 2
	looseSpan = 5
)

// A chain leads from a key to the places that have it, latest first. Places count from 1.
type chain struct {
	heads    []uint32
	previous []uint32
	shift    uint8
}

func (c *chain) reset(places int) {
	width := min(max(bits.Len(uint(places)), 4), 20)
	c.heads, c.previous, c.shift = zeroed(c.heads, 1<<width), sized(c.previous, places+1), uint8(32-width)
}

func (c *chain) head(key uint32) *uint32 { return &c.heads[key*0x9E3779B1>>(c.shift&31)] }

func (c *chain) add(place int, key uint32) {
	head := c.head(key)
	c.previous[place], *head = *head, uint32(place)
}

func hashText(text []byte) uint32 {
	hash := uint32(len(text))
	for _, b := range text {
		hash = hash*31 + uint32(b)
	}
	return hash
}

// sign gives each instruction a signature, which does not depend on how its ids are numbered.
func (x *instructionIndex) sign(c *Codec, p *program) {
	x.hashes = c.describeAll(p, x.hashes)
	x.signatures = sized(x.signatures, p.instructions())
	for i := range x.signatures {
		words, tags := p.instruction(i)
		hash := uint32(0)
		for j, word := range words {
			if tags[j] >= tagID {
				word = x.hashes[word]
			} else if tags[j] == tagText {
				word = hashText(p.stringAt(word))
			}
			hash = mix(hash, word)
		}
		x.signatures[i] = hash
	}
}

func (x *instructionIndex) build(c *Codec, p *program) {
	x.sign(c, p)
	for which := range x.chains {
		x.chains[which].reset(p.instructions())
		for i := range p.instructions() {
			x.chains[which].add(i+1, x.key(p, which, i))
		}
	}
}

// key returns the key of the place that starts with instruction i, for one of the chains.
func (x *instructionIndex) key(p *program, which, i int) uint32 {
	key := uint32(0)
	if which == 0 {
		for _, signature := range x.signatures[i:min(i+closeSpan, len(x.signatures))] {
			key = key*0x01000193 + signature
		}
		return key
	}
	for _, start := range p.starts[i:min(i+looseSpan, len(x.signatures))] {
		key = key*0x01000193 + p.words[start]
	}
	return key
}
