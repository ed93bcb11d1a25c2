// Coding the modules against the bases that were chosen, from the roots of the forest down. The bodies stay in memory,
// since the index comes first in a pack and needs their lengths.

package packer

import (
	"github.com/markv/markv/internal/bases"
	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/markv"
)

// codedModules holds the modules as one model codes them.
type codedModules struct {
	model    *coding.Model
	embedded bool   // whether the pack is to hold the model
	bodies   []body // by module
}

// A body is a module's coded bytes, with what they were coded against.
type body struct {
	format.Body
	link int  // the module, or the model's base, that it is coded against
	kept bool // it comes from an existing pack
}

// levels returns the levels at which each module is coded, to keep the shortest.
func (p *packer) levels() []coding.Level {
	if p.level == markv.LevelBest || p.rounds() >= minRounds {
		return []coding.Level{coding.Default, coding.Best}
	}
	return []coding.Level{coding.Level(p.level)}
}

// settledBodies returns the bodies by module, with only those filled in that need no coding.
func (p *packer) settledBodies() []body {
	bodies := make([]body, len(p.modules))
	for i, m := range p.modules {
		if m.settled {
			bodies[i] = m.oldBodyOn(m.past.Base)
		}
	}
	return bodies
}

// encode codes the modules a generation at a time, since one that turns out to be stored cannot be a base.
func (p *packer) encode(c *coding.Model, forest []int, s stage) (*codedModules, error) {
	result := &codedModules{model: c, bodies: p.settledBodies()}
	children := map[int][]int{}
	parents := []int{bases.None}
	for i, base := range forest {
		if p.modules[i].settled {
			parents = append(parents, i)
		} else {
			children[base] = append(children[base], i)
		}
	}
	p.begin(s, len(p.modules)-(len(parents)-1))
	for len(parents) > 0 {
		var links []bases.Link
		for _, parent := range parents {
			base := parent
			if parent != bases.None && result.bodies[parent].Coding == format.Stored {
				base = bases.None
			}
			for _, child := range children[parent] {
				links = append(links, bases.Link{Module: child, Base: base})
			}
		}
		bodies, err := p.code(task{model: c, levels: p.levels(), earlier: result.bodies}, links)
		if err != nil {
			return nil, err
		}
		parents = parents[:0]
		for i, link := range links {
			result.bodies[link.Module] = bodies[i]
			parents = append(parents, link.Module)
		}
	}
	return result, nil
}

// depthOf returns the length of a module's chain.
func (c *codedModules) depthOf(module int) (depth int) {
	for b := c.bodies[module]; b.Base == format.EntryBase; b = c.bodies[b.link] {
		depth++
	}
	return depth
}

// size returns the bytes of the pack that depend on the choice of model.
func (c *codedModules) size() (size int64) {
	if c.embedded {
		size = int64(len(c.model.File) + format.ChecksumSize)
	}
	for _, b := range c.bodies {
		size += int64(len(b.Bytes))
	}
	return size
}
