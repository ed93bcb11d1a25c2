package packer

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/markv/markv/internal/codec"
	"github.com/markv/markv/internal/lineage"
	"github.com/markv/markv/internal/packfile"
	"github.com/markv/markv/internal/parallel"
)

// trials says, by level, how much coding may go into choosing bases: in bytes, and in times for each module.
var trials = [codec.Levels]struct{ bytes, rounds int64 }{
	codec.Default: {160 << 20, 12},
	codec.Best:    {2 << 30, 32},
}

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

// chooseBases returns each module's base, or lineage.None.
func (p *packer) chooseBases(c *codec.Codec) ([]int, error) {
	total := int64(1)
	for _, m := range p.modules {
		total += int64(m.row.Size)
	}
	rounds := int(min(trials[p.level].bytes/total-1, trials[p.level].rounds))
	p.begin(choosing, (max(rounds, 0)+1)*len(p.modules))
	graph := lineage.NewGraph(p.sketches, p.maxDepth, p.workers)
	if rounds > 1 && p.maxDepth > 0 {
		err := graph.Measure(rounds, func(links []lineage.Link) ([]int, error) {
			bodies, err := p.code(c, links, codec.Default)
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
		bodies, err := p.code(c, links, codec.Level(p.level))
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
func (p *packer) code(c *codec.Codec, links []lineage.Link, level codec.Level) ([]body, error) {
	bodies := make([]body, len(links))
	for batch, err := range parallel.Map(p.batches(links), p.workers, func() func([]int) error {
		w := worker{codec: c, level: level}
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
	level   codec.Level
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
		b := body{method: packfile.OnEntry, link: number}
		if base != nil {
			w.buffer = w.encoder.AppendBody(w.buffer[:0], w.codec, data, base, w.level)
		} else if w.buffer, b.link, err = lineage.AppendBest(w.buffer[:0], &w.encoder, w.codec, data, w.level); err != nil {
			return err
		} else {
			b.method = packfile.OnModel
		}
		if b.link == lineage.None || len(w.buffer) == len(data) {
			b = body{method: packfile.Alone}
		}
		b.bytes = bytes.Clone(w.buffer)
		bodies[i] = b
	}
	return nil
}
