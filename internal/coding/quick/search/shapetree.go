// Finding the shape that fits a chunk.
//
// A model lists the shapes for each key in the order of a decision tree, with the loosest last. The tree is built again
// from that list, so that finding a shape takes a few tests and not one for each shape.

package search

import (
	"math"
	"slices"

	"github.com/markv/markv/internal/coding/quick"
	"github.com/markv/markv/internal/format/modelfile"
)

// A node of a tree tests one step of a chunk. A negative next is a leaf: the complement of a shape's index.
type node struct {
	step     quick.Step
	mask     quick.Step // the part of a word's step that has to equal step
	next     [2]int32   // if it does not, and if it does
	position uint8
}

func newNode(t test, yes, no int32) node {
	n := node{step: t.step.Fixed, mask: math.MaxUint64, next: [2]int32{no, yes}, position: t.position}
	if t.step.Table == 0 {
		return n
	}
	// Of an open step, only a definition has a fixed part that a word can have.
	n.mask = quick.Kept(n.mask)
	if !quick.IsDefinition(n.step) {
		n.next[1] = no
	}
	return n
}

// noShape is the leaf for a chunk that no shape of the key fits.
const noShape = ^int32(math.MaxUint16)

// A test is a step that a shape has, or the part of one.
type test struct {
	position uint8
	step     modelfile.ShapeStep
}

func (t test) isIn(shape *modelfile.QuickShape) bool {
	if int(t.position) >= len(shape.Steps) {
		return false
	}
	step := shape.Steps[t.position]
	return step.Fixed == t.step.Fixed && (step.Table == 0) == (t.step.Table == 0)
}

// growTree returns the node for a list of shapes, of which the tests passed are known to hold.
// If none fits, it leads to otherwise.
func (t *Tables) growTree(shapes []uint16, passed []test, otherwise int32) int32 {
	if len(shapes) == 0 {
		return otherwise
	}
	// The next test is the one of the first shape's that the most shapes after it share.
	first := &t.model.Shapes[shapes[0]]
	var best test
	sharing := 0
	for position, step := range first.Steps {
		next := test{uint8(position), step}
		fitsAnything := step.Table != 0 && step.Fixed == 0
		isKnown := slices.ContainsFunc(passed, func(p test) bool { return p.position == next.position && p.isIn(first) })
		if fitsAnything || isKnown {
			continue
		}
		n := 1
		for n < len(shapes) && next.isIn(&t.model.Shapes[shapes[n]]) {
			n++
		}
		if n > sharing {
			best, sharing = next, n
		}
	}
	if sharing == 0 {
		return ^int32(shapes[0])
	}
	no := t.growTree(shapes[sharing:], passed, otherwise)
	yes := t.growTree(shapes[:sharing], append(slices.Clip(passed), best), no)
	t.nodes = append(t.nodes, newNode(best, yes, no))
	return int32(len(t.nodes) - 1)
}

// findShape returns the first shape of a key that fits some words.
func (t *Tables) findShape(key uint32, words []word) (shape uint16, ok bool) {
	root := t.trees.get(treeKey(key, len(words)))
	if root == 0 {
		return 0, false
	}
	next := int32(root) - treeBias
	for nodes := t.nodes; next >= 0; {
		n := &nodes[next]
		passes := 0 // as an index, which cannot be mispredicted as a branch would be half the time
		if words[n.position].like(n.step)&n.mask == n.step {
			passes = 1
		}
		next = n.next[passes]
	}
	return uint16(^next), next != noShape
}

// treeBias keeps the roots of trees from 0, which a hashMap has for what it lacks.
const treeBias = 1 << 20

func treeKey(key uint32, steps int) uint64 { return uint64(steps)<<32 | uint64(key) }
