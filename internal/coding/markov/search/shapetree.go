// Finding the shape for an instruction (format.md, "Instructions"). Several of a model's shapes may fit the symbols
// chosen for its operands. The one that fixes the most of them leaves the least to write, so a tree tries that first.

package search

import (
	"slices"

	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/format/modelfile"
)

// A shapeTree finds the shape for an instruction. Each level decides one operand: by its very symbol if some
// shape has it there, else by its family (its kind and list), else as any operand.
type shapeTree struct {
	edges   intMap   // by node and label: the next node; node 0 has an edge for each opcode and count
	leaves  []uint16 // by node: the symbol of its shape, or 0
	symbols []modelfile.Symbol
	silent  []bool // by shape's symbol: whether no bits follow it
}

// isSilent reports whether an operand takes no bits once its symbol is known.
func isSilent(symbol *modelfile.Symbol) bool {
	return symbol.Extra == 0 && symbol.Kind != modelfile.Text
}

// The labels of edges. Those of symbols are the symbols themselves.
const (
	labelBits   = 13
	anyLabel    = 0
	familyLabel = 1 << (labelBits - 1)
	rootKey     = 1 << 31
	countedForm = 0 // in place of 1 + the number of operands
)

func family(symbol modelfile.Symbol) uint32 { return familyLabel + uint32(symbol.Family()) }

func formKey(opcode uint16, form int) uint32 { return rootKey | uint32(form)<<16 | uint32(opcode) }

// DecidingPosition returns the position of the operand that level i of the tree decides.
// The selector comes first, since it says the most about the others.
func DecidingPosition(op *modelfile.Op, i, operands int) int {
	selector := int(op.Selector)
	if selector == 0 || selector > operands {
		return markov.CodingPosition(op, i, operands)
	}
	if i == 0 {
		return selector
	}
	if position := markov.CodingPosition(op, i-1, operands); position < selector && position >= int(op.Result) {
		return position
	}
	return markov.CodingPosition(op, i, operands)
}

func newShapeTree(model *markov.Model) shapeTree {
	total := 0
	for _, shape := range model.Shapes {
		total += 1 + len(shape.Steps)
	}
	tree := shapeTree{
		edges:   newIntMap(total),
		leaves:  make([]uint16, 1, total+1),
		symbols: model.Alphabets[modelfile.OperandRoot].Symbols,
		silent:  make([]bool, modelfile.FirstShape),
	}
	for i, shape := range model.Shapes {
		var node uint32
		if n := len(shape.Steps); shape.Count != 0 {
			node = tree.grow(formKey(shape.Opcode, countedForm))
		} else {
			node = tree.grow(formKey(shape.Opcode, 1+n))
			for level := range n {
				step := shape.Steps[DecidingPosition(model.Op(uint32(shape.Opcode)), level, n)-1]
				label := uint32(step.Symbol)
				if step.Table != 0 && step.Symbol != anyLabel {
					label = family(tree.symbols[step.Symbol])
				}
				node = tree.grow(node<<labelBits | label)
			}
		}
		tree.leaves[node] = uint16(modelfile.FirstShape + i)
		tree.silent = append(tree.silent, !slices.ContainsFunc(shape.Steps, func(step modelfile.Step) bool {
			return step.Table != 0 || !isSilent(&tree.symbols[step.Symbol])
		}))
	}
	return tree
}

// grow returns the node that an edge leads to, and adds both if they are new.
func (t *shapeTree) grow(key uint32) uint32 {
	slot := t.edges.slot(key)
	if slot.value == 0 {
		*slot = intSlot{key, uint32(len(t.leaves))}
		t.leaves = append(t.leaves, 0)
	}
	return slot.value
}

// find returns the symbol of the best shape for operands, which are by position, or PlainShape.
func (t *shapeTree) find(op *modelfile.Op, opcode uint16, operands []choice) uint16 {
	if len(operands) <= modelfile.MaxSteps {
		if node := t.edges.get(formKey(opcode, 1+len(operands))); node != 0 {
			if symbol := t.descend(node, op, operands, 0); symbol != 0 {
				return symbol
			}
		}
	}
	return max(t.leaves[t.edges.get(formKey(opcode, countedForm))], modelfile.PlainShape)
}

// descend backs up to a looser edge where a closer one leads to no shape.
func (t *shapeTree) descend(node uint32, op *modelfile.Op, operands []choice, level int) uint16 {
	if level == len(operands) {
		return t.leaves[node]
	}
	operand := &operands[DecidingPosition(op, level, len(operands))-1]
	for _, label := range [...]uint32{uint32(operand.index), family(t.symbols[operand.index]), anyLabel} {
		if next := t.edges.get(node<<labelBits | label); next != 0 {
			if symbol := t.descend(next, op, operands, level+1); symbol != 0 {
				return symbol
			}
		}
	}
	return 0
}
