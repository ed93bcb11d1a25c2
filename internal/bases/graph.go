// Package bases decides which module is coded against which: for a pack, a spanning forest of bounded depth,
// and for a model, a few representatives.
//
// Both start from one sparse graph, whose edges join modules with like sketches and are weighed in bytes.
// For a pack, neighbours.go finds the edges and guess.go weighs them. Then measure.go corrects the weights that
// matter, forest.go chooses the bases, and lighten.go gives up a few bytes for quicker reads.
// When a pack is rebuilt or overlaid, past.go holds still what is to be kept.
// Nothing here is part of the format, so all of it may be tuned.
package bases

import (
	"cmp"
	"slices"

	"github.com/markv/markv/internal/program"
)

// None stands for no base.
const None = -1

// A Link is a module and its base, or None.
type Link struct{ Module, Base int }

// A Graph holds what each module is likely to cost, alone and against a few others.
type Graph struct {
	ReadShare int64 // how long reads may take: see lighten.go

	sketches []program.Sketch
	depth    int
	nodes    []node
	free     []int32 // the nodes that are not kept
}

// A node is a module. Its costs are the bytes of its body.
type node struct {
	alone      int32   // the cost with no base
	edges      []edge  // the cheapest first
	dependants []int32 // the nodes with an edge to this one
	level      uint8   // a base's level is lower than that of what is coded against it
	highest    uint8   // of the levels that it may have
	kept       bool    // it has one level, and at most one edge
}

// An edge leads to a base that a node could have.
type edge struct {
	base     int32
	cost     int32
	guess    int32 // what the sketches say
	measured bool
}

// NewGraph joins like modules, so that chains of up to depth bases can be made of them.
// past has an item for each module, or is nil if there is no earlier pack.
func NewGraph(sketches []program.Sketch, past []Past, depth, workers int) *Graph {
	g := &Graph{ReadShare: UsualReadShare, sketches: sketches, depth: depth, nodes: make([]node, len(sketches))}
	for i := range g.nodes {
		g.nodes[i].alone = guessAlone(&sketches[i])
		g.nodes[i].highest = uint8(depth)
		if past == nil || !past[i].Kept {
			g.free = append(g.free, int32(i))
		}
	}
	g.keep(past)
	if depth > 0 {
		g.deal()
		if past != nil {
			g.resume(past)
		}
		g.connect(workers)
	}
	g.index()
	return g
}

// index sorts the edges, and tells each base of its dependants.
func (g *Graph) index() {
	for i := range g.nodes {
		g.nodes[i].sortEdges()
		for _, e := range g.nodes[i].edges {
			g.nodes[e.base].dependants = append(g.nodes[e.base].dependants, int32(i))
		}
	}
}

func (n *node) sortEdges() { slices.SortFunc(n.edges, compareEdges) }

func compareEdges(a, b edge) int {
	if a.cost != b.cost {
		return cmp.Compare(a.cost, b.cost)
	}
	return cmp.Compare(a.base, b.base)
}
