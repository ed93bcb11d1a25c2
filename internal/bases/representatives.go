// Choosing the bases that a model will hold. The choice is greedy: take the module that would save most, lower the
// cost of every module that it helps, and look again. A heap of old savings spares most of the looking.

package bases

import (
	"container/heap"
	"iter"

	"github.com/markv/markv/internal/program"
)

// scales is the depth of the graph that representatives are chosen in: it has edges of about so many lengths.
const scales = 4

// Representatives yields modules, each the one that as a base would save most of what those before it leave.
// It passes over a module that usable refuses, and ends when no other would save anything.
func Representatives(sketches []program.Sketch, workers int, usable func(module int) bool) iter.Seq[int] {
	return func(yield func(int) bool) {
		g := NewGraph(sketches, nil, scales, workers)
		// Savings only fall as modules are taken, so an old figure is a bound, and few need working out again.
		queue := make(candidates, len(g.nodes))
		for v := range queue {
			queue[v] = candidate{v, g.savingAsRepresentative(v)}
		}
		heap.Init(&queue)
		for len(queue) > 0 && queue[0].bound > 0 {
			best := queue[0]
			queue[0].bound = g.savingAsRepresentative(best.module)
			if queue[0].bound < best.bound {
				heap.Fix(&queue, 0)
				continue
			}
			heap.Pop(&queue)
			if !usable(best.module) {
				continue
			}
			for v := range g.nodes {
				g.nodes[v].alone = min(g.nodes[v].alone, guessAgainst(&sketches[v], &sketches[best.module]))
			}
			if !yield(best.module) {
				return
			}
		}
	}
}

// savingAsRepresentative counts the module itself too, since it stands for new ones like it.
func (g *Graph) savingAsRepresentative(v int) int64 {
	saving := int64(max(g.nodes[v].alone-guessAgainst(&g.sketches[v], &g.sketches[v]), 0))
	for _, w := range g.nodes[v].dependants {
		saving += int64(max(g.nodes[w].alone-guessAgainst(&g.sketches[w], &g.sketches[v]), 0))
	}
	return saving
}

type candidate struct {
	module int
	bound  int64
}

// candidates is a heap with the highest bound first.
type candidates []candidate

func (c candidates) Len() int      { return len(c) }
func (c candidates) Swap(i, j int) { c[i], c[j] = c[j], c[i] }
func (c *candidates) Push(x any)   { *c = append(*c, x.(candidate)) }

func (c candidates) Less(i, j int) bool {
	return c[i].bound > c[j].bound || c[i].bound == c[j].bound && c[i].module < c[j].module
}

func (c *candidates) Pop() any {
	last := (*c)[len(*c)-1]
	*c = (*c)[:len(*c)-1]
	return last
}
