// Finding the edges. Comparing every pair of modules would take quadratic time. So the modules are sorted by their
// sketches in a few ways, and each is compared only with those in a window around it. That is done again for ever
// fewer modules, level by level, which gives edges of every length.

package bases

import (
	"cmp"
	"slices"

	"github.com/markv/markv/internal/parallel"
	"github.com/markv/markv/internal/program"
)

const (
	// orders is how many ways the modules are sorted by their sketches. Like ones fall together in some.
	orders = 6
	// comparisons is about how many pairs are compared, unless even the narrowest window takes more.
	comparisons = 1 << 21
	// The window is how many modules on each side are compared.
	minWindow = 3
	maxWindow = 48
	// minKept is how many of the nearest get an edge, besides half of the window.
	minKept = 4
)

// deal puts the free nodes at random into levels that grow by a constant factor.
func (g *Graph) deal() {
	members := make([]int32, len(g.free))
	var r random
	for i, v := range g.free {
		j := r.next() % uint64(i+1)
		members[i], members[j] = members[j], v
	}
	factor := 2
	for reach(factor, g.depth, len(members)) < len(members) {
		factor++
	}
	for level := g.depth; level >= 0; level-- {
		for _, v := range members {
			g.nodes[v].level = min(uint8(level), g.nodes[v].highest)
		}
		if len(members) <= 1 {
			break
		}
		members = members[:(len(members)+factor-1)/factor]
	}
}

// connect gives each free node edges to its nearest neighbours at each level or below.
// Without the long edges to the sparse levels, no tree would be shallow.
func (g *Graph) connect(workers int) {
	window := min(max(comparisons/(2*orders*max(len(g.free), 1)), minWindow), maxWindow)
	for level := uint8(g.depth); level > 0; level-- {
		var members, free []int32
		for v := range g.nodes {
			if n := &g.nodes[v]; n.level <= level {
				members = append(members, int32(v))
				if !n.kept {
					free = append(free, int32(v))
				}
			}
		}
		if len(members) <= 1 || len(free) == 0 {
			return
		}
		g.join(members, free, window, workers)
	}
}

// reach returns factor to the power of depth, or limit if that is less.
func reach(factor, depth, limit int) int {
	power := int64(1)
	for range depth {
		power = min(power*int64(factor), int64(limit))
	}
	return int(power)
}

// A ranking is the members of a level in one order.
type ranking struct {
	all   []int32
	lower []int32 // those that are members of a lower level too
	place []place // by node
}

// A place is where a member is in a ranking's all, and where it would be in its lower.
type place struct{ all, lower int32 }

// join gives each free member edges to the nearest members, and to the nearest of a lower level.
func (g *Graph) join(members, free []int32, window, workers int) {
	level := uint8(0)
	for _, v := range members {
		level = max(level, g.nodes[v].level)
	}
	var rankings []ranking
	for _, r := range parallel.Map(parallel.Indexes(orders), workers, func() func(int) ranking {
		return func(order int) ranking { return g.rank(members, level, order*program.SketchBins/orders) }
	}) {
		rankings = append(rankings, r)
	}
	for v, edges := range parallel.Map(free, workers, func() func(int32) []edge {
		var near, lower []int32
		return func(v int32) []edge {
			near = near[:0]
			lower = lower[:0]
			for _, r := range rankings {
				near = append(near, around(r.all, int(r.place[v].all), window)...)
				lower = append(lower, around(r.lower, int(r.place[v].lower), window)...)
			}
			keep := minKept + window/2
			edges := g.addNearest(g.nodes[v].edges, v, near, keep)
			return g.addNearest(edges, v, lower, keep/2)
		}
	}) {
		g.nodes[v].edges = edges
	}
}

func around(list []int32, at, window int) []int32 {
	return list[max(at-window, 0):min(at+window+1, len(list))]
}

// rank sorts members by their sketches' bins, from a first one on.
func (g *Graph) rank(members []int32, level uint8, first int) ranking {
	r := ranking{all: slices.Clone(members), place: make([]place, len(g.nodes))}
	slices.SortFunc(r.all, func(u, v int32) int {
		a, b := &g.sketches[u], &g.sketches[v]
		for i := range program.SketchBins {
			if bin := (first + i) % program.SketchBins; a.Bins[bin] != b.Bins[bin] {
				return cmp.Compare(a.Bins[bin], b.Bins[bin])
			}
		}
		return cmp.Or(cmp.Compare(a.Features, b.Features), cmp.Compare(u, v))
	})
	for i, v := range r.all {
		r.place[v] = place{int32(i), int32(len(r.lower))}
		if g.nodes[v].level < level {
			r.lower = append(r.lower, v)
		}
	}
	return r
}

// addNearest adds the edges from v to the keep nearest candidates, unless they are there already.
func (g *Graph) addNearest(edges []edge, v int32, candidates []int32, keep int) []edge {
	slices.Sort(candidates)
	found := make([]edge, 0, len(candidates))
	for _, u := range slices.Compact(candidates) {
		if u != v {
			guess := guessAgainst(&g.sketches[v], &g.sketches[u])
			found = append(found, edge{base: u, cost: guess, guess: guess})
		}
	}
	slices.SortFunc(found, compareEdges)
	for _, e := range found[:min(keep, len(found))] {
		if !hasEdgeTo(edges, e.base) {
			edges = append(edges, e)
		}
	}
	return edges
}
