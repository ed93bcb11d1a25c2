package train

import (
	"slices"
	"unicode"

	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/spirv"
)

// A contextTree lays out every table that a model could have, each under a more general parent.
// Fitting then gives a code to the few that pay for one.
type contextTree struct {
	tables   []modelfile.Table
	children map[contextKey]uint16
}

type contextKey struct {
	parent uint16
	name   string
	number int
}

// under returns the table with a name and number below parent. When there is no room for more, that is parent.
func (t *contextTree) under(parent uint16, name string, number int) uint16 {
	key := contextKey{parent, name, number}
	if _, ok := t.children[key]; !ok {
		if len(t.tables) == modelfile.MaxTables {
			return parent
		}
		t.children[key] = uint16(len(t.tables))
		t.tables = append(t.tables, modelfile.Table{Parent: parent})
	}
	return t.children[key]
}

// layOutContexts gives the model the shapes, and tables without codes for them and for its opcodes.
func (t *trainer) layOutContexts(shapes []draft) {
	tree := &contextTree{tables: make([]modelfile.Table, modelfile.FixedTables), children: map[contextKey]uint16{}}
	for table := range modelfile.FixedTables {
		parent := tree.fixedParent(table) // first, as it may move tree.tables
		tree.tables[table].Parent = parent
	}
	depth := t.options.contextDepth()
	after := func(opcode uint16) uint16 {
		if depth == 0 {
			return modelfile.ShapeRoot
		}
		return tree.under(modelfile.ShapeRoot, "opcode", int(opcode))
	}

	m := t.draft
	m.Ops, m.Shapes = slices.Clone(m.Ops), shapes
	start := tree.under(modelfile.TextRoot, "start", 0)
	for i := range m.Ops {
		op := &m.Ops[i]
		op.Contexts = modelfile.UnknownOp().Contexts
		if !slices.ContainsFunc(shapes, func(shape draft) bool { return shape.Opcode == op.Opcode }) {
			continue
		}
		op.Contexts = modelfile.OpContexts{
			AfterCopy: tree.under(after(op.Opcode), "copy", 0),
			Mask:      tree.under(tree.under(modelfile.NumberRoot, "mask", 0), "opcode", int(op.Opcode)),
			Text:      tree.under(start, "opcode", int(op.Opcode)),
			Name:      tree.under(tree.under(start, "opcode", int(spirv.OpName)), "target", int(op.Opcode)),
		}
	}
	for i := range shapes {
		shape := &shapes[i]
		if shape.Count != 0 {
			shape.Count = tree.under(modelfile.PlainCount, "opcode", int(shape.Opcode))
		}
		op, selector := t.model.Markov.Op(uint32(shape.Opcode)), -1
		if at := int(op.Selector); at > 0 && at <= len(shape.Steps) && shape.Steps[at-1].Table == 0 {
			selector = int(shape.Steps[at-1].Symbol)
		}
		if shape.Next = after(shape.Opcode); depth > 1 {
			shape.Next = tree.under(tree.under(shape.Next, "selector", selector), "shape", i)
		}
		for j := range shape.Steps {
			if step := &shape.Steps[j]; step.Table != 0 {
				general := tree.under(t.stepParent(tree, op, j+1, step.Symbol), "operand", int(shape.Opcode)<<4|j)
				step.Table = tree.under(tree.under(general, "selector", selector), "shape", i)
			}
		}
	}
	m.Tables = tree.tables
}

func (t *trainer) stepParent(tree *contextTree, op *modelfile.Op, position int, family uint16) uint16 {
	if family != 0 {
		return tree.under(modelfile.OperandRoot, "family", t.model.Markov.Alphabets[modelfile.OperandRoot].Symbols[family].Family())
	}
	return op.PlainTable(position)
}

func (t *contextTree) fixedParent(table int) uint16 {
	root := modelfile.FixedRoot(table)
	switch {
	case table >= modelfile.TextAfter:
		return t.under(root, "after", classOfByte(rune(table-modelfile.TextAfter)))
	case table >= modelfile.NumberMove:
		context := table - modelfile.NumberMove
		byHistory := t.under(root, "history", context/(modelfile.Groups*modelfile.Groups))
		return t.under(byHistory, "group", context%modelfile.Groups)
	case table >= modelfile.NumberRun:
		return t.under(root, "run", (table-modelfile.NumberRun)/modelfile.Groups)
	case table >= modelfile.PatchID && table < modelfile.PlainOpcode:
		return t.under(root, "patch", 0)
	}
	return root
}

func classOfByte(b rune) int {
	switch {
	case unicode.IsLower(b):
		return 0
	case unicode.IsUpper(b):
		return 1
	case unicode.IsDigit(b):
		return 2
	}
	return 3
}
