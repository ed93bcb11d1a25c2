// Trading bytes for quicker reads. A depth limit alone does not make reads quick: a small module may hang from large
// ones. So the mean time to read an entry with its chain is held to a share of depth + 1 modules coded alone.
// While the forest is over that budget, modules move to lighter chains, at a price that falls pass by pass.

package bases

// The values of Graph.ReadShare, in sixteenths.
const (
	UsualReadShare = 12
	QuickReadShare = 10 // for the quick coding, whose users have put speed first
)

// The unit of time is what one coded byte takes to decode.
const (
	usualDepth      = 4 // a shallower forest is allowed as much time, or it could hardly use bases at all
	instructionTime = 2
	moduleTime      = 200
	indexTime       = 900 // to find an entry in a pack that has just been opened
)

// The price is the time that a move has to save for each byte that it costs.
const firstPrice = 1 << 14

func nextPrice(price int64) int64 { return price * 7 / 8 }

// A tree is a forest with what it takes to move a module to another base.
type tree struct {
	*Graph
	bases  []int
	costs  []int32
	sizes  []int64 // of each module's subtree
	height []int   // of the same, or more
}

// lighten moves modules to other bases until reads are quick enough, starting with the moves that cost fewest bytes.
func (g *Graph) lighten(bases []int) {
	n := len(bases)
	t := tree{Graph: g, bases: bases, costs: make([]int32, n), sizes: make([]int64, n), height: make([]int, n)}
	budget := int64(0)
	for v := range bases {
		_, t.costs[v] = g.choice(&g.nodes[v], g.nodes[v].level, None)
		t.grow(v, 1, 0)
		budget += g.time(v, g.nodes[v].alone)
	}
	budget = budget * int64(max(g.depth, usualDepth)+1) * g.ReadShare / 16
	// With tiny modules the index alone would use it up, and no choice of bases could help. So it gets a third at most.
	excess := -max(budget-indexTime*int64(n), budget*2/3)
	for v := range bases {
		excess += t.sizes[v] * g.time(v, t.costs[v])
	}
	for price := int64(firstPrice); excess > 0 && price > 0 && g.depth > 0; price = nextPrice(price) {
		for v := 0; v < n && excess > 0; v++ {
			excess -= t.move(v, price)
		}
	}
}

// time returns how long v takes to decode from a body of cost bytes, once its base is at hand.
func (g *Graph) time(v int, cost int32) int64 {
	return moduleTime + instructionTime*int64(g.sketches[v].Features) + int64(cost)
}

// grow adds modules to the subtrees of v and its bases, and makes their heights fit one of a height at v.
func (t *tree) grow(v int, modules int64, height int) {
	for ; v != None; v, height = t.bases[v], height+1 {
		t.sizes[v] = t.sizes[v] + modules
		t.height[v] = max(t.height[v], height)
	}
}

// timeAgainst returns the time to read v if it had a base and a cost, or false if it cannot have that base.
func (t *tree) timeAgainst(v, base int, cost int32) (time int64, ok bool) {
	time = t.time(v, cost)
	depth := t.height[v]
	for ; base != None; base, depth = t.bases[base], depth+1 {
		if base == v || depth == t.depth {
			return 0, false
		}
		time += t.time(base, t.costs[base])
	}
	return time, true
}

// move gives v its best base at a price, and returns the time saved.
func (t *tree) move(v int, price int64) (saved int64) {
	if t.nodes[v].kept {
		return 0
	}
	now := t.time(v, t.costs[v])
	for base := t.bases[v]; base != None; base = t.bases[base] {
		now += t.time(base, t.costs[base])
	}
	best := edge{base: int32(t.bases[v]), cost: t.costs[v]}
	bestGain := int64(0)
	consider := func(e edge) {
		time, ok := t.timeAgainst(v, int(e.base), e.cost)
		if !ok {
			return
		}
		quicker := (now - time) * t.sizes[v] // every read in the subtree gains
		gain := quicker - price*int64(e.cost-t.costs[v])
		if gain > bestGain {
			best = e
			bestGain = gain
			saved = quicker
		}
	}
	consider(edge{base: None, cost: t.nodes[v].alone})
	for _, e := range t.nodes[v].edges {
		consider(e)
	}
	if bestGain > 0 {
		t.grow(t.bases[v], -t.sizes[v], 0)
		t.bases[v] = int(best.base)
		t.costs[v] = best.cost
		t.grow(t.bases[v], t.sizes[v], t.height[v]+1)
	}
	return saved
}
