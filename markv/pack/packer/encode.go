package packer

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/markv/markv/internal/codec"
	"github.com/markv/markv/internal/lineage"
	"github.com/markv/markv/internal/packfile"
	"github.com/markv/markv/internal/parallel"
	"github.com/markv/markv/markv"
)

// trials says, by level, how much coding may go into choosing bases: in bytes, and in times for each module.
var trials = [codec.Levels]struct{ bytes, rounds int64 }{
	codec.Default: {160 << 20, 20},
	codec.Best:    {4 << 30, 64},
}

// minRounds is the fewest trials for each module that tell more than the sketches do.
const minRounds = 2

// batchSize is the most modules that share one parse of their base, so that a wide tree still keeps all workers busy.
const batchSize = 32

// A coding is the modules as one model codes them.
type coding struct {
	codec    *codec.Codec
	embedded bool
	depth    int
	bodies   []body // by module
}

type body struct {
	bytes  []byte
	method packfile.Method
	link   int // the module, or the model's base, that it is coded against
}

func (p *packer) moduleBytes() (total int64) {
	for _, m := range p.modules {
		total += int64(m.row.Size)
	}
	return total
}

// rounds returns how many bases each module can be tried against, within the level's allowance.
func (p *packer) rounds() int {
	return int(max(min(trials[p.level].bytes/(p.moduleBytes()+1)-1, trials[p.level].rounds), 0))
}

// levels returns the levels at which each module is coded, to keep the shortest.
func (p *packer) levels() []codec.Level {
	if p.level == markv.LevelBest || p.rounds() >= minRounds {
		return []codec.Level{codec.Default, codec.Best}
	}
	return []codec.Level{codec.Level(p.level)}
}

// chooseBases returns each module's base, or lineage.None.
func (p *packer) chooseBases(c *codec.Codec) ([]int, error) {
	rounds := p.rounds()
	p.begin(choosing, (rounds+1)*len(p.modules))
	graph := lineage.NewGraph(p.sketches, p.maxDepth, p.workers)
	if rounds >= minRounds && p.maxDepth > 0 {
		err := graph.Measure(rounds, func(links []lineage.Link) ([]int, error) {
			bodies, err := p.code(c, links, codec.Default) // the fast level misjudges modules that are mostly text
			costs := make([]int, len(bodies))
			for i, b := range bodies {
				costs[i] = len(b.bytes)
			}
			return costs, err
		})
		if err != nil {
			return nil, err
		}
	}
	return graph.Forest(), nil
}

// encode codes the modules a generation at a time, since one that turns out to be stored cannot be a base.
func (p *packer) encode(c *codec.Codec, bases []int, s stage) (*coding, error) {
	p.begin(s, len(p.modules))
	result := &coding{codec: c, bodies: make([]body, len(p.modules))}
	children := map[int][]int{}
	for i, base := range bases {
		children[base] = append(children[base], i)
	}
	depths := make([]int, len(p.modules))
	for parents := []int{lineage.None}; len(parents) > 0; {
		var links []lineage.Link
		for _, parent := range parents {
			base := parent
			if parent != lineage.None && len(result.bodies[parent].bytes) == p.modules[parent].row.Size {
				base = lineage.None
			}
			for _, child := range children[parent] {
				links = append(links, lineage.Link{Module: child, Base: base})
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

// code returns the body for each link.
func (p *packer) code(c *codec.Codec, links []lineage.Link, levels ...codec.Level) ([]body, error) {
	bodies := make([]body, len(links))
	for batch, err := range parallel.Map(p.batches(links), p.workers, func() func([]int) error {
		w := worker{codec: c, levels: levels}
		return func(batch []int) error { return w.code(p.modules, links, batch, bodies) }
	}) {
		if err != nil {
			return nil, err
		}
		p.advance(len(batch))
	}
	return bodies, nil
}

// batches groups the indexes of links by base.
func (p *packer) batches(links []lineage.Link) (batches [][]int) {
	order := indexes(len(links))
	slices.SortFunc(order, func(i, j int) int { return cmp.Or(cmp.Compare(links[i].Base, links[j].Base), cmp.Compare(i, j)) })
	for len(order) > 0 {
		base, n := links[order[0]].Base, 1
		for base != lineage.None && n < min(len(order), batchSize) && links[order[n]].Base == base {
			n++
		}
		batches, order = append(batches, order[:n]), order[n:]
	}
	return batches
}

type worker struct {
	codec   *codec.Codec
	levels  []codec.Level
	encoder codec.Encoder
	buffer  []byte
}

// code fills in the bodies of a batch of links.
func (w *worker) code(modules []*module, links []lineage.Link, batch []int, bodies []body) error {
	var base *codec.Base
	number := links[batch[0]].Base
	if number != lineage.None {
		data, err := modules[number].bytes()
		if err != nil {
			return err
		}
		base = w.encoder.Base(w.codec, data)
	}
	for _, i := range batch {
		data, err := modules[links[i].Module].bytes()
		if err != nil {
			return err
		}
		for _, level := range w.levels {
			b, err := w.body(data, base, number, level)
			if err != nil {
				return err
			}
			if bodies[i].bytes == nil || len(b.bytes) < len(bodies[i].bytes) {
				b.bytes = bytes.Clone(b.bytes)
				bodies[i] = b
			}
		}
	}
	return nil
}

// body codes a module against the base with a number, or else against the best that the model has.
// The bytes are good until the next call.
func (w *worker) body(module []byte, base *codec.Base, number int, level codec.Level) (b body, err error) {
	if base != nil {
		b = body{w.encoder.AppendBody(w.buffer[:0], w.codec, module, base, level), packfile.OnEntry, number}
	} else {
		b.method = packfile.OnModel
		b.bytes, b.link, err = lineage.AppendBest(w.buffer[:0], &w.encoder, w.codec, module, level)
	}
	if w.buffer = b.bytes; b.link == lineage.None || len(b.bytes) == len(module) {
		b.method, b.link = packfile.Alone, 0
	}
	return b, err
}
