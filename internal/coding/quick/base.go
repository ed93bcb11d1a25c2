// A base of the quick coding is what reading a body leaves, before anything is numbered or run.

package quick

import (
	"slices"
	"sync"

	"github.com/markv/markv/internal/program"
)

// A Base is a module that others are coded against. Its steps depend on how it was coded, so only a Decoder makes
// one. It is safe for concurrent use.
type Base struct {
	Steps   []Step
	Text    []byte
	Strings []uint32 // where each starts in Text, and where the last ends
	Clues   program.Clues

	indexOnce sync.Once
	index     Index
}

// An Index is where an encoder keeps what it has worked out about a base.
type Index struct {
	Starts []uint32 // of the pieces that it cuts the steps into, and then their end
	Recent [2]program.Recency
}

// Index returns the base's index, which build fills in on first use.
func (b *Base) Index(build func(*Index, []Step)) *Index {
	b.indexOnce.Do(func() { build(&b.index, b.Steps) })
	return &b.index
}

// Memory returns about how many bytes the base holds, before an encoder has indexed it.
func (b *Base) Memory() int { return 8*len(b.Steps) + len(b.Text) + 4*len(b.Strings) }

// Base returns the module that was last read without error.
func (d *Decoder) Base() *Base {
	p := &d.program
	ownText := p.Strings[p.ForeignStrings]
	b := &Base{
		Steps:   slices.Clone(d.steps),
		Text:    slices.Clone(p.Text[ownText:]),
		Strings: slices.Clone(p.Strings[p.ForeignStrings:]),
		Clues:   p.Clues.Clone(),
	}
	for i := range b.Strings {
		b.Strings[i] -= ownText
	}
	return b
}
