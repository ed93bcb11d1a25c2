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
	depth    int    // of the longest chain
	bodies   []body // by module
}

// A body is a module's coded bytes, with what they were coded against.
type body struct {
	format.Body
	link int // the module, or the model's base, that it is coded against
}

// levels returns the levels at which each module is coded, to keep the shortest.
func (p *packer) levels() []coding.Level {
	if p.level == markv.LevelBest || p.rounds() >= minRounds {
		return []coding.Level{coding.Default, coding.Best}
	}
	return []coding.Level{coding.Level(p.level)}
}

// encode codes the modules a generation at a time, since one that turns out to be stored cannot be a base.
func (p *packer) encode(c *coding.Model, forest []int, s stage) (*codedModules, error) {
	p.begin(s, len(p.modules))
	result := &codedModules{model: c, bodies: make([]body, len(p.modules))}
	children := map[int][]int{}
	for i, base := range forest {
		children[base] = append(children[base], i)
	}
	depths := make([]int, len(p.modules))
	for parents := []int{bases.None}; len(parents) > 0; {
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
		bodies, err := p.code(c, links, result.bodies, p.levels()...)
		if err != nil {
			return nil, err
		}
		parents = parents[:0]
		for i, link := range links {
			result.bodies[link.Module] = bodies[i]
			parents = append(parents, link.Module)
			if bodies[i].Base == format.EntryBase {
				depths[link.Module] = depths[link.Base] + 1
				result.depth = max(result.depth, depths[link.Module])
			}
		}
	}
	return result, nil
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
