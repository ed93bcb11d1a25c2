package codec

import (
	"fmt"
	"slices"
	"sync"

	"github.com/markv/markv/spirv"
)

// A Base is a module that others can be coded against, with one model. It is safe for concurrent use.
// An Encoder and a Decoder make the same Base of the same module.
type Base struct {
	program
	indexOnce sync.Once
	index     instructionIndex // for encoders
}

// newBase copies what coding needs of a program whose first strings, and their text, are another base's.
func newBase(p *program, words, foreignStrings int) *Base {
	b := &Base{program: program{
		words: slices.Clone(p.words[:words]), tags: slices.Clone(p.tags[:words]), starts: slices.Clone(p.starts),
		text: slices.Clone(p.text[p.strings[foreignStrings]:]), strings: slices.Clone(p.strings[foreignStrings:]),
		numbers: slices.Clone(p.numbers), strides: make([]int32, len(p.numbers)),
	}}
	for i := range b.strings {
		b.strings[i] -= p.strings[foreignStrings]
	}
	previous := uint32(0)
	for _, part := range p.numberingOrder() {
		for _, id := range part {
			b.strides[id], previous = int32(p.numbers[id]-previous), p.numbers[id]
		}
	}
	return b
}

// Memory returns about how many bytes the base holds, before an encoder has indexed it.
func (b *Base) Memory() int {
	return 5*len(b.words) + 4*len(b.starts) + len(b.text) + 4*len(b.strings) + 8*len(b.numbers)
}

// Base returns the module that was last decoded without error. It is nil if that module was stored, not coded.
func (d *Decoder) Base() *Base {
	if d.stored {
		return nil
	}
	toggleChanges(d.numbers)
	defer toggleChanges(d.numbers)
	return newBase(&d.program, int(d.at), int(d.stringBase))
}

// Base parses a module. The result is only of use if the module's own body is coded, not stored,
// since a decoder makes no Base otherwise. It is nil for a module with no whole header.
func (e *Encoder) Base(c *Codec, module []byte) *Base {
	if len(module) < 4*spirv.HeaderWords {
		return nil
	}
	t := &e.target
	t.parse(c, module)
	for id := firstID; id < len(t.defines); id++ {
		if t.defines[id] == 0 {
			t.defined = append(t.defined, uint32(id))
		}
	}
	return newBase(&t.program, len(t.words), 0)
}

type modelBase struct {
	once sync.Once
	base *Base
	err  error
}

// CheckBases refuses a model that has a base of more than limit bytes, since coding with it decodes its bases.
func (c *Codec) CheckBases(limit int) error {
	if c.largestBase > limit {
		return fmt.Errorf("a base of the model, of %d bytes, is %w of %d", c.largestBase, ErrTooLarge, limit)
	}
	return nil
}

// ModelBase returns one of the model's bases, which it decodes on first use.
func (c *Codec) ModelBase(index int) (*Base, error) {
	slot, source := &c.bases[index], c.Model.Bases[index]
	slot.once.Do(func() {
		var d Decoder
		if _, err := d.AppendModule(nil, c, source.Body, source.Size, nil); err != nil {
			slot.err = fmt.Errorf("base %d of the model: %w", index, err)
		} else if slot.base = d.Base(); slot.base == nil {
			slot.err = fmt.Errorf("base %d of the model: %w: it is not coded", index, ErrCorrupt)
		}
	})
	return slot.base, slot.err
}
