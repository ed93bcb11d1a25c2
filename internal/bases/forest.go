package bases

// Once each node has a level, the best forest is plain: each takes its cheapest edge to a lower level. So the
// search is over levels, by simulated annealing, and no step can make a cycle or too long a chain.
const (
	// visits is about how many times a node's level is weighed in one search, unless the fewest sweeps take more.
	visits               = 1 << 16
	minSweeps, maxSweeps = 4, 200
	maxLevels            = 65
)

// Forest returns each module's base, or None, so that the whole costs little.
func (g *Graph) Forest() []int {
	g.anneal(1)
	bases := make([]int, len(g.nodes))
	for v := range g.nodes {
		bases[v], _ = g.choice(&g.nodes[v], g.nodes[v].level, None)
	}
	g.lighten(bases)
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
	for v := range g.nodes {
		_, own := g.choice(&g.nodes[v], g.nodes[v].level, None)
		cost += int64(own)
	}
	return cost
}

// anneal improves the levels, with one share of the usual work. It leaves them as they were if it finds no better.
func (g *Graph) anneal(share int) {
	if len(g.nodes) == 0 {
		return
	}
	before, levels := g.total(), make([]uint8, len(g.nodes))
	for v := range g.nodes {
		levels[v] = g.nodes[v].level
	}
	sweeps := max(min(visits/len(g.nodes), maxSweeps)/share, minSweeps)
	r := random(before)
	for left := sweeps - 1; left >= 0; left-- {
		heat := max(left-2, 0) * 256 / sweeps * min(sweeps, 64) / 64
		for v := range g.nodes {
			g.relevel(int32(v), int64(heat), &r)
		}
	}
	if g.total() > before {
		for v := range g.nodes {
			g.nodes[v].level = levels[v]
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
	scale := int64(n.alone)
	if len(n.edges) > 0 {
		scale = (3*int64(min(n.edges[0].cost, n.alone)) + int64(min(n.edges[min(len(n.edges)-1, 4)].cost, n.alone))) / 4
	}
	best, saved := int64(0), int64(0)
	for level := g.depth; level >= 0; level-- {
		_, own := g.choice(n, uint8(level), None)
		noise := heat * scale * exponential(r) >> 17
		if cost := int64(own) - saved - noise; level == g.depth || cost < best {
			best, n.level = cost, uint8(level)
		}
		saved += savings[level]
	}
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
