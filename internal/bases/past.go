// Growing a forest around an earlier one. A kept module has its base and its level fixed, so the search moves only the
// others, and takes time only for those. They start from the places that they had.

package bases

import (
	"slices"

	"github.com/markv/markv/internal/program"
)

// A Past is what an earlier pack says of a module.
type Past struct {
	Base int  // or None. Unless it is kept, it is only the first to be tried
	Kept bool // kept bases form no cycle
	Cost int  // of the body, if the base is kept
}

const (
	// hintQuarters discounts the guess for an earlier base. Sketches often rate many variants alike, and it should win a tie.
	hintQuarters = 3
	// smallEditPart divides a module's cost alone. An edit that costs less leaves it as good a base as it was.
	smallEditPart = 4
)

// IsSmallEdit reports whether what was coded against a module may as well be coded against its new self.
func IsSmallEdit(edited, old *program.Sketch) bool {
	edit := guessAgainst(edited, old) - guessAgainst(old, old)
	return edit <= guessAlone(old)/smallEditPart
}

// keep fixes the kept modules, and bounds the levels of the others to leave room for what is kept on them.
func (g *Graph) keep(past []Past) {
	for v, p := range past {
		for u, height := v, 1; past[u].Kept && past[u].Base != None; height++ {
			u = past[u].Base
			g.nodes[u].highest = uint8(max(min(int(g.nodes[u].highest), g.depth-height), 0))
		}
		n := &g.nodes[v]
		n.kept = p.Kept
		if p.Kept && p.Base == None {
			n.alone = int32(p.Cost)
		} else if p.Kept {
			n.alone = max(n.alone, int32(p.Cost)+1)
			n.edges = []edge{{base: int32(p.Base), cost: int32(p.Cost), measured: true}}
		}
	}

	// Under a module that may yet move, a kept one takes its highest level. Otherwise its level is its depth.
	for v := range past {
		root, depth := v, 0
		for ; past[root].Kept && past[root].Base != None; depth++ {
			root = past[root].Base
		}
		if past[root].Kept {
			g.nodes[v].level = uint8(depth)
		} else {
			g.nodes[v].level = g.nodes[v].highest
		}
	}
}

// resume gives each free module that has had a base its old depth, and an edge to that base.
// If that one is now too deep, the edge goes to the nearest of its chain that is not.
func (g *Graph) resume(past []Past) {
	for _, v := range g.free {
		n := &g.nodes[v]
		if past[v].Base == None {
			continue
		}
		depth := uint8(0)
		for u := past[v].Base; u != None && depth < n.highest; u = past[u].Base {
			depth++
		}
		n.level = depth

		base := past[v].Base
		for base != None && g.nodes[base].kept && g.nodes[base].level >= n.highest {
			base = past[base].Base
		}
		if base != None && base != int(v) {
			guess := guessAgainst(&g.sketches[v], &g.sketches[base]) * hintQuarters / 4
			n.edges = []edge{{base: int32(base), cost: guess, guess: guess}}
		}
	}
}

// isMostlyKept reports whether most of the forest is as an earlier search left it.
func (g *Graph) isMostlyKept() bool { return 2*len(g.free) < len(g.nodes) }

func hasEdgeTo(edges []edge, base int32) bool {
	return slices.ContainsFunc(edges, func(e edge) bool { return e.base == base })
}
