// Joining stacks into one whole pack. Their entries become its inputs, and their bodies the stock that it may keep.

package packer

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/markv/markv/markv/internal/stack"
	"github.com/markv/markv/markv/pack"
)

// Merge writes one whole pack with the entries of all the stacks, and keeps their coded bytes where it can.
// A stack may be a single pack. Two stacks may both have a name only if its bytes and attributes are equal.
//
// Unless the options say otherwise, the pack has the first stack's model, the highest of the packs' formats, and chains
// as long as the whole packs have. A fault in the stacks is a *PackError.
func Merge(w io.Writer, stacks []*pack.Reader, options ...Option) error {
	p, err := newPacker(options)
	if err != nil {
		return err
	}
	if p.over != nil || p.previous != nil || p.training {
		return errors.New("a merge cannot be an overlay, have a previous pack or train a model")
	}
	if err := p.takeSettingsOf(stacks); err != nil {
		return err
	}
	var joined join
	for _, r := range stacks {
		old, err := readOld(stack.Of(r), joined.packs, nil)
		if err != nil {
			return err
		}
		if err := joined.add(old); err != nil {
			return err
		}
		p.stockUp(old)
	}
	if err := joined.checkFolders(); err != nil {
		return err
	}
	if err := p.admit(joined.inputs); err != nil {
		return err
	}
	for _, e := range p.entries {
		e.attributes = joined.byName[e.Name].attributes
	}
	return p.pack(w)
}

// takeSettingsOf fills in what the options leave open from the stacks that are merged.
func (p *packer) takeSettingsOf(stacks []*pack.Reader) (err error) {
	if len(stacks) > 0 && p.choice.Model == nil && !p.choice.Quick {
		first, err := stack.Of(stacks[0]).Model()
		if err != nil {
			return &PackError{[]int{0}, err}
		}
		if first.Quick == nil || p.choice.Version != 1 {
			p.model = first
			_, p.embedded = stacks[0].Model()
		}
	}
	for _, r := range stacks {
		s := stack.Of(r)
		p.format = cmp.Or(p.choice.Version, max(p.format, s.Top().Version))
		if !p.hasMaxDepth {
			p.maxDepth = max(p.maxDepth, s.Layers[0].Depth)
		}
	}
	return nil
}

// A join is the entries of several stacks, each name once.
type join struct {
	inputs []Input
	byName map[string]joinedEntry
	packs  int // in the stacks so far
}

type joinedEntry struct {
	oldEntry
	pack int
}

func (j *join) add(old *oldStack) error {
	if j.byName == nil {
		j.byName = map[string]joinedEntry{}
	}
	for _, e := range old.entries {
		entry := joinedEntry{e, j.packs + e.Layer.Place}
		rival, taken := j.byName[e.Name]
		if !taken {
			j.byName[e.Name] = entry
			j.inputs = append(j.inputs, Input{Name: e.Name, Read: e.holder.read})
		} else if rival.holder.hash != e.holder.hash || !bytes.Equal(rival.attributes, e.attributes) {
			err := fmt.Errorf("%w %q: two packs have it, and the entries differ", pack.ErrName, e.Name)
			return &PackError{[]int{rival.pack, entry.pack}, err}
		}
	}
	j.packs += len(old.Layers)
	return nil
}

// checkFolders refuses an entry of one stack whose name is a folder in another.
func (j *join) checkFolders() error {
	for _, input := range j.inputs {
		name := input.Name
		for end := strings.LastIndexByte(name, '/'); end > 0; end = strings.LastIndexByte(name[:end], '/') {
			if rival, taken := j.byName[name[:end]]; taken {
				err := fmt.Errorf("%w %q: one pack has it as an entry, and the other as a folder", pack.ErrName, rival.Name)
				return &PackError{[]int{rival.pack, j.byName[name].pack}, err}
			}
		}
	}
	return nil
}
