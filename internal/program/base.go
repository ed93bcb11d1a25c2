// A base is a module that others are coded against: they copy its instructions and strings, and follow its numbers.

package program

import (
	"slices"
	"sync"
)

// A Base is a program that no longer changes. It is safe for concurrent use.
// Parsing a module and decoding it give the same Base, but that only decoding finds clues.
type Base struct {
	Program
	indexOnce sync.Once
	index     Index
}

// NewBase copies what coding needs of a finished program.
func NewBase(p *Program) *Base {
	end, ownText := p.End(), p.Strings[p.ForeignStrings]
	b := &Base{Program: Program{
		Words:   slices.Clone(p.Words[:end]),
		Tags:    slices.Clone(p.Tags[:end]),
		Starts:  slices.Clone(p.Starts),
		Text:    slices.Clone(p.Text[ownText:]),
		Strings: slices.Clone(p.Strings[p.ForeignStrings:]),
		Numbers: slices.Clone(p.Numbers),
		Clues:   p.Clues.Clone(),
		Strides: make([]int32, len(p.Numbers)),
	}}
	for i := range b.Strings {
		b.Strings[i] -= ownText
	}
	if p.numbersSpent {
		toggleChanges(b.Numbers)
	}
	previous := uint32(0)
	for _, part := range p.NumberingOrder() {
		for _, id := range part {
			b.Strides[id] = int32(b.Numbers[id] - previous)
			previous = b.Numbers[id]
		}
	}
	return b
}

// Memory returns about how many bytes the base holds, before an encoder has indexed it.
func (b *Base) Memory() int {
	return 4*(len(b.Words)+len(b.Starts)+len(b.Strings)+len(b.Numbers)+len(b.Strides)) + len(b.Tags) + len(b.Text)
}

// Index returns the base's index, which it builds on first use. Only encoders need one.
func (b *Base) Index() *Index {
	b.indexOnce.Do(func() { b.index.Build(&b.Program, IndexKinds) })
	return &b.index
}
