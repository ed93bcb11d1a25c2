// Writing an overlay ("Overlays" in docs/format.md). The modules of the packs below join the search for bases as kept
// ones, so an entry may be coded against any of them. Then whatever the stack has already is left out.

package packer

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/markv/markv/internal/bases"
	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/packfile"
	"github.com/markv/markv/markv/internal/stack"
	"github.com/markv/markv/markv/pack"
)

// lower is the stack that an overlay is made over. For a whole pack it is empty.
type lower struct {
	entries  []oldEntry
	byName   map[string]*oldEntry
	contents map[*oldBody]*content
	modules  int // they come first among the packer's
	rows     int
	id       uint64
	marks    []byte
}

// moduleNamed returns the coded module that has a name in the stack, or nil.
func (l *lower) moduleNamed(name string) *content {
	if e := l.byName[name]; e != nil && l.contents[e.holder].isModule {
		return l.contents[e.holder]
	}
	return nil
}

// takeModelOfLower settles the model and the format of an overlay, which the options may only repeat.
func (p *packer) takeModelOfLower() (err error) {
	switch {
	case p.choice.Version == 1:
		return errors.New("format 1 does not have overlays")
	case p.training:
		return errors.New("an overlay has the model of the pack below it, so it cannot be trained")
	}
	s := stack.Of(p.over)
	if p.choice.Model != nil {
		s = s.With(p.model)
	}
	if p.model, err = s.Model(); err != nil {
		return &PackError{[]int{0}, err}
	}
	if p.choice.Model != nil && p.choice.Model.ID() != p.model.ID || p.choice.Quick && p.model.Quick == nil {
		err := fmt.Errorf("%w: %w, whose model is %08x", pack.ErrWrongModel, packfile.ErrOverlayModel, p.model.ID)
		return &PackError{[]int{0}, err}
	}
	p.format = 2
	return nil
}

// readLower makes contents of all the bodies below, and modules of those that are coded.
func (p *packer) readLower() error {
	s := stack.Of(p.over).With(p.model)
	l := lower{byName: map[string]*oldEntry{}, contents: map[*oldBody]*content{}, rows: s.Top().End()}
	var encoder coding.Encoder
	old, err := readOld(s, 0, func(o *oldBody, data []byte) {
		c := &content{size: o.Size, number: o.Number, old: o, settled: true}
		l.contents[o] = c
		if p.contents[o.hash] == nil {
			p.contents[o.hash] = c
		}
		if !o.body.Coding.IsModule() {
			if o.MayBeDictionary() {
				p.addRelative(c, p.sketchOfOther(data))
			}
			return
		}
		c.past = bases.Past{Base: bases.None, Kept: true, Cost: o.Length}
		if o.base != nil {
			c.past.Base = l.contents[o.base].index
		}
		p.addModule(c, encoder.Sketch(p.model, data))
	})
	if err != nil {
		return err
	}
	l.modules = len(p.modules)
	l.entries = old.entries
	for i := range l.entries {
		l.byName[l.entries[i].Name] = &l.entries[i]
	}
	if l.id, l.marks, err = s.Tie(); err != nil {
		return &PackError{[]int{0}, err}
	}
	p.lower = l
	return nil
}

// keepDifferences drops the entries that the stack has already, and adds a removal for each that it should not have.
func (p *packer) keepDifferences() error {
	var differences []*entry
	var order packfile.Order
	inputs, below := p.entries, p.lower.entries
	for len(inputs) > 0 || len(below) > 0 {
		if len(inputs) == 0 || len(below) > 0 && below[0].Name < inputs[0].Name {
			if !p.adding {
				differences = append(differences, &entry{Input: &Input{Name: below[0].Name}})
				p.summary.Removed++
			} else if err := order.Add(below[0].Name); err != nil {
				return err
			}
			below = below[1:]
			continue
		}
		e := inputs[0]
		inputs = inputs[1:]
		if err := order.Add(e.Name); err != nil {
			return err
		}
		unchanged := false
		if len(below) > 0 && below[0].Name == e.Name {
			unchanged = p.contents[below[0].holder.hash] == e.content && bytes.Equal(below[0].attributes, e.attributes)
			below = below[1:]
		}
		if unchanged {
			p.summary.Unchanged++
		} else {
			differences = append(differences, e)
		}
	}
	if rows := p.lower.rows + len(differences); rows > packfile.MaxEntries {
		return fmt.Errorf("a stack of %d entries is %w of %d", rows, format.ErrTooLarge, packfile.MaxEntries)
	}
	p.entries = slices.Clip(differences)
	return nil
}

// kind returns the kind of the pack that is being written.
func (s *settings) kind() packfile.Kind {
	switch {
	case s.over == nil:
		return packfile.Whole
	case s.adding:
		return packfile.Addition
	}
	return packfile.Update
}
