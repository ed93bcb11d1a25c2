// The rules of "Sections" that join one part of a model to another. They are checked once, at loading, to spare the
// decoder a check for each symbol.

package modelfile

// Validate checks that every index in the model leads somewhere, so that a decoder can follow them unchecked.
// Whether each code is complete is left to package huffman.
func (m *Model) Validate(alphabets [Roots]*Alphabet) error {
	if len(m.Tables) < FixedTables {
		return invalid("it has too few tables")
	}
	sizes := m.AlphabetSizes(alphabets)
	for i, table := range m.Tables {
		root := m.Root(uint16(i))
		switch n := len(table.Code); {
		case root == Roots || i < FixedTables && root != FixedRoot(i) || i < Roots && table.Parent != root:
			return invalid("a table has the wrong parent")
		case i < Roots && (n == 0 || table.Code[0].Symbol == Escape):
			return invalid("a root table is empty or has an escape")
		case n > 0 && int(table.Code[n-1].Symbol) >= sizes[root]:
			return invalid("a table has a symbol outside its alphabet")
		}
	}
	for i := range m.Ops {
		if i > 0 && m.Ops[i].Opcode <= m.Ops[i-1].Opcode || !m.validOp(&m.Ops[i]) {
			return invalid("an opcode is out of order or out of range")
		}
	}
	for i, descriptor := range m.Descriptors {
		if i > 0 && descriptor <= m.Descriptors[i-1] {
			return invalid("descriptors are out of order")
		}
	}
	for _, shape := range m.Shapes {
		if !m.validShape(shape, sizes[OperandRoot]) {
			return invalid("a shape is out of range")
		}
	}
	for _, word := range m.Vocabulary {
		if word == "" {
			return invalid("a word is empty")
		}
	}
	return nil
}

func (m *Model) validOp(op *Op) bool {
	return op.Result <= TypedResult && (op.Selector == 0 || op.Selector > op.Result) &&
		op.Outside < Classes && op.Inside < Classes && op.Rule < Rules &&
		m.Root(op.Contexts.AfterCopy) == ShapeRoot && m.Root(op.Contexts.Mask) == NumberRoot &&
		m.Root(op.Contexts.Text) == TextRoot && m.Root(op.Contexts.Name) == TextRoot
}

func (m *Model) validShape(shape Shape, operandSymbols int) bool {
	if m.Root(shape.Next) != ShapeRoot || shape.Count != 0 && (m.Root(shape.Count) != NumberRoot || len(shape.Steps) < alternating) {
		return false
	}
	for _, step := range shape.Steps {
		switch {
		case int(step.Symbol) >= operandSymbols,
			step.Table == 0 && (step.Symbol == Escape || shape.Count != 0),
			step.Table != 0 && m.Root(step.Table) != OperandRoot:
			return false
		}
	}
	return true
}
