package codec

import (
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/spirv"
)

// Survey shows a trainer what a model could have symbols for: the descriptor of each operand that is
// a type or a constant, and each string with its zero byte. The strings are valid during the call.
func (e *Encoder) Survey(c *Codec, module []byte, descriptor func(uint32), text func([]byte)) {
	if len(module) < 4*spirv.HeaderWords {
		return
	}
	t := &e.target
	t.parse(c, module)
	hashes := c.describeAll(&t.program)
	for i, id := range t.words[:t.bodyWords] {
		if t.tags[i] != tagID || t.defines[id] == 0 {
			continue
		}
		first := t.words[t.defines[id]]
		switch c.op(first).Outside {
		case modelfile.Type, modelfile.Pointer, modelfile.Constant:
			if first>>16 <= maxDescribed {
				descriptor(hashes[id])
			}
		}
	}
	for i := range uint32(len(t.strings) - 1) {
		text(t.stringAt(i))
	}
}

// Op returns what the model knows of an opcode.
func (c *Codec) Op(opcode uint16) *modelfile.Op { return c.op(uint32(opcode)) }

// describeAll returns, by id, the hash that describe would give if the model knew every descriptor.
func (c *Codec) describeAll(p *program) []uint32 {
	hashes := make([]uint32, len(p.numbers))
	for i := range p.instructions() {
		words, tags := p.instruction(i)
		result := int(c.op(words[0]).Result)
		if result >= len(words) || tags[result] < tagID {
			continue
		}
		hash := uint32(0)
		for j, word := range words {
			if tags[j] >= tagID {
				word = hashes[word]
			}
			if j != result {
				hash = mix(hash, word)
			}
		}
		hashes[words[result]] = hash
	}
	return hashes
}
