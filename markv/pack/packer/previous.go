// Keeping what an earlier pack has coded. Bodies are matched to inputs by content, so a module that is renamed keeps its
// body too. A body can stay only on the base that it was coded against, or on that base's slightly edited self. In the
// second case it is kept if it still decodes to the same bytes, and is otherwise coded again on the same base.

package packer

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/markv/markv/internal/bases"
	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/markv/internal/stack"
	"github.com/markv/markv/markv/pack"
)

// A stock holds the bodies that the new pack may keep.
type stock struct {
	byHash   map[hash]*oldBody
	byName   map[string]*oldBody
	alphabet []byte
}

// readPrevious fills the stock from the previous build, or says why it cannot.
func (p *packer) readPrevious() error {
	s := stack.Of(p.previous)
	id, embedded := p.previous.Model()
	c := p.model
	if embedded && p.training {
		var err error
		if c, err = s.Model(); err != nil {
			return err
		}
	}
	switch {
	case c.ID != id || c.Coding() != p.model.Coding():
		return fmt.Errorf("%w: it has model %08x, and this pack has another model or coding", pack.ErrWrongModel, id)
	case s.Top().Version != p.format:
		return fmt.Errorf("it is in format %d, and this pack is in format %d", s.Top().Version, p.format)
	}
	old, err := readOld(s.With(c), 0, nil)
	if err != nil {
		return err
	}
	p.model = c
	p.embedded = embedded && p.training
	p.training = false // which would change every body
	p.stockUp(old)
	p.stock.alphabet = s.Top().Alphabet
	return nil
}

// stockUp adds a stack's bodies to the stock, but for those that the new pack's model or format cannot have.
func (p *packer) stockUp(old *oldStack) {
	if p.stock.byHash == nil {
		p.stock = stock{byHash: map[hash]*oldBody{}, byName: map[string]*oldBody{}}
	}
	hasModel := old.Layers[0].Model == p.model.ID
	for _, o := range old.bodies {
		fits := !o.Coding.IsModule() || hasModel && (p.format > 1 || o.Numbering == format.OwnNumbering)
		if fits && p.stock.byHash[o.hash] == nil {
			p.stock.byHash[o.hash] = o
		}
	}
	for _, e := range old.entries {
		p.stock.byName[e.Name] = e.holder
	}
}

// A succession tells which module has taken the place of an old body.
type succession struct {
	*packer
	encoder coding.Encoder
	named   map[string]*content
	edited  map[*oldBody]*content // for those that are gone: the module with the same name if it is much alike, or nil
}

// successor returns the module that has an old body's bytes, or else is a small edit of them, or else nil.
func (s *succession) successor(o *oldBody) *content {
	if m := s.contents[o.hash]; m != nil && m.isModule {
		return m
	}
	m, known := s.edited[o]
	if known {
		return m
	}
	if m = s.named[o.Name]; m != nil {
		data, err := o.read()
		if before := s.encoder.Sketch(s.model, data); err != nil || !bases.IsSmallEdit(&s.sketches[m.index], &before) {
			m = nil
		}
	}
	s.edited[o] = m
	return m
}

// inherit tells each module of the pack what base it has had, and whether it keeps that.
func (p *packer) inherit() {
	s := succession{packer: p, named: map[string]*content{}, edited: map[*oldBody]*content{}}
	for _, e := range p.entries {
		if e.content != nil && e.content.isModule {
			s.named[e.Name] = e.content
		}
	}
	var kept []*content
	for _, m := range p.ownModules() {
		m.past = s.pastOf(m)
		if m.past.Kept {
			kept = append(kept, m)
		}
	}

	// Contents may have changed places, and the depth may be less than it was. So chains are cut where they are too long.
	slices.SortStableFunc(kept, func(a, b *content) int { return cmp.Compare(a.old.depth, b.old.depth) })
	for _, m := range kept {
		m.past.Kept = p.keptDepth(m) <= p.maxDepth
		if m.past.Kept && m.past.Base == bases.None {
			m.settled = true
		} else if m.past.Kept {
			base := p.modules[m.past.Base]
			m.settled = base.settled && base.old == m.old.base
		}
	}
}

func (s *succession) pastOf(m *content) bases.Past {
	if m.old != nil && m.old.base == nil {
		return bases.Past{Base: bases.None, Kept: true, Cost: m.old.Length}
	}
	if m.old != nil {
		if base := s.successor(m.old.base); base != nil && base != m {
			return bases.Past{Base: base.index, Kept: true, Cost: m.old.Length}
		}
	}
	if oldSelf := s.lower.moduleNamed(m.holder.Name); oldSelf != nil {
		return bases.Past{Base: oldSelf.index}
	}
	for o := cmp.Or(m.old, s.stock.byName[m.holder.Name]); o != nil && o.Coding.IsModule() && o.base != nil; o = o.base {
		if base := s.successor(o.base); base != nil && base != m {
			return bases.Past{Base: base.index}
		}
	}
	return bases.Past{Base: bases.None}
}

// keptDepth returns how many kept links lead up from a module. It stops counting past the limit, so a cycle ends too.
func (p *packer) keptDepth(m *content) (depth int) {
	for ; m.past.Kept && m.past.Base != bases.None && depth <= p.maxDepth; depth++ {
		m = p.modules[m.past.Base]
	}
	return depth
}

// oldBodyOn returns a module's old body, with the link that it has in this pack.
func (m *content) oldBodyOn(base int) body {
	b := body{Body: m.old.body, link: m.old.Link, kept: true}
	if base != bases.None {
		b.Base = format.EntryBase
		b.link = base
	}
	return b
}

// alphabetFor returns the previous pack's alphabet with what it lacks, so that names that stay are spelt as they were.
func (s *stock) alphabetFor(needed []byte) []byte {
	const most = 255
	alphabet := slices.Clone(s.alphabet)
	for _, letter := range needed {
		if !slices.Contains(alphabet, letter) {
			alphabet = append(alphabet, letter)
		}
	}
	if len(alphabet) > most {
		return needed
	}
	return alphabet
}
