// Choosing the forest. Each node has a level, and may only have a base at a lower one, so no choice can make a cycle
// or too long a chain. Given the levels, the best forest is plain: each node takes its cheapest edge to a lower level.
// So the search is over levels, by simulated annealing. It uses integers alone, to give one result on every machine.

package bases

const (
	// visits is about how many times the nodes' levels are weighed in one search, within the bounds on sweeps.
	visits    = 1 << 16
	minSweeps = 4
	maxSweeps = 200
	// maxLevels is one more than the greatest depth of a pack.
	maxLevels = 65
)

// The heat scales the noise. It falls evenly from sweep to sweep.
const (
	fullHeat = 256
	// fullHeatSweeps is the fewest sweeps that start at full heat. A shorter search has no time to cool from there.
	fullHeatSweeps = 64
	// coldSweeps is how many sweeps before the last have no noise either, so that the levels settle.
	coldSweeps = 2
	// noiseShift takes out the 256ths of the heat and of exponential, and halves what is left.
	noiseShift = 8 + 8 + 1
	// fallbackEdge is the rank of the edge that stands for what a node pays when its best bases are out of reach.
	fallbackEdge = 4
)

// Forest returns each module's base, or None, so that the whole costs little.
func (g *Graph) Forest() []int {
	g.anneal(1)
	bases := make([]int, len(g.nodes))
	for v := range g.nodes {
		bases[v], _ = g.choice(&g.nodes[v], g.nodes[v].level, None)
	}
	if !g.isMostlyKept() { // a few modules could not make up for the reads of all the others
		g.lighten(bases)
	}
	return bases
}

// choice returns a node's best base and cost if it were at a level, and could not use one base.
func (g *Graph) choice(n *node, level uint8, without int32) (base int, cost int32) {
	for _, e := range n.edges {
		if e.cost >= n.alone || level == 0 {
			break
		}
		if g.nodes[e.base].level < level && e.base != without {
			return int(e.base), e.cost
		}
	}
	return None, n.alone
}

func (g *Graph) total() (cost int64) {
	for _, v := range g.free {
		_, own := g.choice(&g.nodes[v], g.nodes[v].level, None)
		cost += int64(own)
	}
	return cost
}

// anneal improves the levels, with one share of the usual work. It leaves them as they were if it finds no better.
func (g *Graph) anneal(share int) {
	if len(g.free) == 0 {
		return
	}
	before := g.total()
	levels := make([]uint8, len(g.free))
	for i, v := range g.free {
		levels[i] = g.nodes[v].level
	}
	sweeps := max(min(visits/len(g.free), maxSweeps)/share, minSweeps)
	r := random(before)
	for left := sweeps - 1; left >= 0; left-- {
		heat := max(left-coldSweeps, 0) * fullHeat / sweeps * min(sweeps, fullHeatSweeps) / fullHeatSweeps
		for _, v := range g.free {
			g.relevel(v, int64(heat), &r)
		}
	}
	if g.total() > before {
		for i, v := range g.free {
			g.nodes[v].level = levels[i]
		}
	}
}

// relevel moves a node to the level at which it and its dependants cost least, give or take some noise.
func (g *Graph) relevel(v int32, heat int64, r *random) {
	n := &g.nodes[v]
	var savings [maxLevels]int64 // by a dependant's level: what this node would save it
	for _, w := range n.dependants {
		savings[g.nodes[w].level] += g.saving(&g.nodes[w], v)
	}
	scale := n.likelyCost()
	best := int64(0)
	saved := int64(0) // above its highest level they are the same for every choice
	for level := int(n.highest); level >= 0; level-- {
		_, own := g.choice(n, uint8(level), None)
		noise := heat * scale * exponential(r) >> noiseShift
		cost := int64(own) - saved - noise
		if level == int(n.highest) || cost < best {
			best = cost
			n.level = uint8(level)
		}
		saved += savings[level]
	}
}

// likelyCost is three parts of a node's best edge to one of a worse edge. The node's noise is in proportion to it.
func (n *node) likelyCost() int64 {
	if len(n.edges) == 0 {
		return int64(n.alone)
	}
	best := min(n.edges[0].cost, n.alone)
	fallback := min(n.edges[min(len(n.edges)-1, fallbackEdge)].cost, n.alone)
	return (3*int64(best) + int64(fallback)) / 4
}

// saving returns what a node gains if base is at a lower level.
func (g *Graph) saving(n *node, base int32) int64 {
	if n.level == 0 {
		return 0
	}
	for _, e := range n.edges {
		if e.base == base {
			_, otherwise := g.choice(n, n.level, base)
			return int64(max(otherwise-e.cost, 0))
		}
		if g.nodes[e.base].level < n.level {
			break
		}
	}
	return 0
}
