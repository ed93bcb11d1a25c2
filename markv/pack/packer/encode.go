package packer

import (
	"github.com/markv/markv/internal/bases"
	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/packfile"
	"github.com/markv/markv/markv"
)

// A coding is the modules as one model codes them.
type codedModules struct {
	codec    *coding.Model
	embedded bool
	depth    int
	bodies   []body // by module
}

type body struct {
	bytes  []byte
	method packfile.Method
	link   int // the module, or the model's base, that it is coded against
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
	result := &codedModules{codec: c, bodies: make([]body, len(p.modules))}
	children := map[int][]int{}
	for i, base := range forest {
		children[base] = append(children[base], i)
	}
	depths := make([]int, len(p.modules))
	for parents := []int{bases.None}; len(parents) > 0; {
		var links []bases.Link
		for _, parent := range parents {
			base := parent
			if parent != bases.None && len(result.bodies[parent].bytes) == p.modules[parent].row.Size {
				base = bases.None
			}
			for _, child := range children[parent] {
				links = append(links, bases.Link{Module: child, Base: base})
			}
		}
		bodies, err := p.code(c, links, p.levels()...)
		if err != nil {
			return nil, err
		}
		parents = parents[:0]
		for i, link := range links {
			result.bodies[link.Module], parents = bodies[i], append(parents, link.Module)
			if bodies[i].method == packfile.OnEntry {
				depths[link.Module] = depths[link.Base] + 1
				result.depth = max(result.depth, depths[link.Module])
			}
		}
	}
	return result, nil
}

func (c *codedModules) size() (size int64) {
	if c.embedded {
		size = int64(len(c.codec.File) + format.ChecksumSize)
	}
	for _, b := range c.bodies {
		size += int64(len(b.bytes))
	}
	return size
}
