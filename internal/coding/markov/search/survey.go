// A first look at a module, for a trainer that has yet to choose its descriptors and vocabulary. Nothing is coded.

package search

import (
	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// Survey shows a trainer what a model could have symbols for: the descriptor of each operand that is
// a type or a constant, and each string with its zero byte. The strings are valid during the call.
func (e *Encoder) Survey(model *markov.Model, module []byte, descriptor func(uint32), text func([]byte)) {
	if len(module) < program.HeaderSize {
		return
	}
	t := &e.target
	t.Parse(&model.Opcodes, module)
	hashes := describeAll(model, &t.Program)
	for i, id := range t.Words[:t.MainWords] {
		if t.Tags[i] != program.Known || t.Defines[id] == 0 {
			continue
		}
		first := t.Words[t.Defines[id]]
		switch model.Op(first).Outside {
		case modelfile.Type, modelfile.Pointer, modelfile.Constant:
			if program.Length(first) <= markov.MaxDescribed {
				descriptor(hashes[id])
			}
		}
	}
	for i := range uint32(len(t.Strings) - 1) {
		text(t.StringAt(i))
	}
}

// describeAll returns, by id, the hash that describe would give if the model knew every descriptor.
func describeAll(model *markov.Model, p *program.Program) []uint32 {
	hashes := make([]uint32, len(p.Numbers))
	for i := range p.Instructions() {
		words, tags := p.Instruction(i)
		result := int(model.Op(words[0]).Result)
		if result >= len(words) || tags[result] < program.Known {
			continue
		}
		hash := uint32(0)
		for j, word := range words {
			if tags[j] >= program.Known {
				word = hashes[word]
			}
			if j != result {
				hash = program.Mix(hash, word)
			}
		}
		hashes[words[result]] = hash
	}
	return hashes
}
