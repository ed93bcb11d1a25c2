// The second pass: cutting instructions into chunks, and giving each a shape and the steps that the shape leaves open.
//
// A model lists the shapes for each key in the order of a decision tree, with the loosest last. The tree is built again
// from that list, so that finding a shape takes a few tests and not one for each shape.

package search

import (
	"math"
	"slices"

	"github.com/markv/markv/internal/coding/quick"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// A chunk is an instruction, or up to modelfile.MaxQuickSteps words of a long one.
type chunk struct {
	at    uint32 // its first word
	key   uint32
	shape uint16
	cost  uint16 // in bits, without a copy
}

// A key says which shapes could serve a chunk. Most are an instruction's header, whose length is below these marks.
const (
	keyRest    = 1 << 31 // plus the chunk's length above its opcode: not the first of its instruction
	keySlot    = 1 << 30 // plus a fixed name: the instruction that defines it
	keyGeneric = 3 << 30 // plus the chunk's length, and where it has a definition: any instruction at all

	maxKeyLength = 1<<14 - 1
)

// GenericKey returns the key of the shape with n open steps. One may define a value; otherwise definition is 0.
func GenericKey(n, definition int) uint32 { return keyGeneric | uint32(n)<<16 | uint32(definition) }

// IsImplied reports whether every chunk with a key has a step that is as good as this one at a position.
func IsImplied(key uint32, position int, step quick.Step) bool {
	if key&keyGeneric == keySlot {
		return !quick.IsDefinition(step) && step.Read() == 0
	}
	return position == 0 && key&keyRest == 0 && step.Value() == key
}

// Family tells apart the shapes whose operands and successors have little in common. It is mostly their opcode.
func Family(shape *modelfile.QuickShape) uint32 {
	const rest, generic = 1 << 16, 1 << 17
	switch shape.Key & keyGeneric {
	case keyGeneric:
		return generic | shape.Key&0xFFFF
	case keyRest:
		return rest | shape.Key&0xFFFF
	case keySlot:
		return shape.Steps[0].Fixed.Value() & 0xFFFF
	}
	return shape.Key & 0xFFFF
}

// LikePosition returns the first position of a shape whose operands are like those at another.
func LikePosition(shape *modelfile.QuickShape, position int) int {
	if shape.Key&keyGeneric == keyRest { // a list, or a list of pairs
		return position % 2
	}
	return position
}

// cut adds the chunks of an instruction.
func (e *Encoder) cut(at, header uint32, words []word) {
	key := uint32(min(len(words), maxKeyLength))<<16 | header&0xFFFF
	for i := range min(len(words), 1+modelfile.TypedResult) {
		if step := words[i].plain(); step.Read() != 0 { // of plain steps, only a definition with a fixed name
			key = keySlot | uint32(step.Read())
		}
	}
	e.chunks = append(e.chunks, chunk{at: at, key: key})
	for done := modelfile.MaxQuickSteps; done < len(words); done += modelfile.MaxQuickSteps {
		n := min(len(words)-done, modelfile.MaxQuickSteps)
		e.chunks = append(e.chunks, chunk{at: at + uint32(done), key: keyRest | uint32(n)<<16 | header&0xFFFF})
	}
}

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
		if step.Table != 0 && step.Fixed == 0 || slices.ContainsFunc(passed, func(p test) bool { return p.position == next.position && p.isIn(first) }) {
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

// chooseShapes gives each chunk its shape, its steps and its cost, as if there were no copies.
func (e *Encoder) chooseShapes(table uint16) {
	model := e.tables.model
	e.steps = program.Sized(e.steps, len(e.words))
	for i := range len(e.chunks) - 1 {
		c := &e.chunks[i]
		words, steps := e.words[c.at:e.chunks[i+1].at], e.steps[c.at:]
		var ok bool
		if c.shape, ok = e.tables.findShape(c.key, words); !ok {
			c.shape = e.genericShape(words)
		}
		if e.uncodable {
			e.chunks = e.chunks[:1]
			return
		}
		shape := &model.Shapes[c.shape]
		cost := int(e.tables.say(table, modelfile.FirstQuickShape+c.shape).length)
		for j, step := range shape.Steps {
			steps[j] = step.Fixed
			if step.Table != 0 {
				chosen, bits := e.cheapest(step.Table, &words[j], step.Fixed)
				steps[j] = chosen
				cost += bits
			}
		}
		c.cost = uint16(cost)
		table = shape.Next
	}
}
