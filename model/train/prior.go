package train

import (
	"slices"

	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/model"
)

// A prior is the model that training starts from. The new model keeps its symbols, under the same numbers,
// and adds to them. A blender mixes its codes with the corpus.
// The prior of training from nothing is empty.
type prior struct {
	modelfile.Model
	model *coding.Model // the same, compiled; or nil
}

func newPrior(m *model.Model) prior {
	if m == nil {
		return prior{}
	}
	c := (*coding.Handle)(m).Model()
	p := prior{*c.Markov.Model, c}
	p.Bases = nil
	return p
}

// size returns the bytes of the prior's file without its bases.
func (p *prior) size() int {
	if p.model == nil {
		return 0
	}
	return len(p.Bytes())
}

// start returns a model with the prior's symbols, and no shapes or tables.
func (p *prior) start() *modelfile.Model {
	return &modelfile.Model{Ops: opsFromGrammar(), Descriptors: p.Descriptors, Common: p.Common, Vocabulary: p.Vocabulary}
}

// extend returns old followed by as many of more as the limit leaves room for.
func extend[T modelfile.Symbol | draft](old, more []T, limit int) []T {
	return slices.Concat(old, more[:min(len(more), limit-len(old))])
}

// shapesWithPrior returns the prior's shapes, and then those of more that it lacks.
func (t *trainer) shapesWithPrior(more []draft) []draft {
	type form struct {
		opcode  uint16
		counted bool
		steps   int
		symbols [modelfile.MaxSteps]modelfile.Step
	}
	formOf := func(shape draft) form {
		if shape.Count != 0 {
			return form{opcode: shape.Opcode, counted: true}
		}
		f := form{opcode: shape.Opcode, steps: len(shape.Steps)}
		for i, step := range shape.Steps {
			f.symbols[i] = modelfile.Step{Table: min(step.Table, needsTable), Symbol: step.Symbol}
			if step.Table != 0 && step.Symbol != 0 {
				f.symbols[i].Symbol = uint16(1 + t.model.Markov.Alphabets[modelfile.OperandRoot].Symbols[step.Symbol].Family())
			}
		}
		return f
	}
	shapes, known := slices.Clone(t.prior.Shapes), map[form]bool{}
	for i := range shapes {
		shapes[i].Steps, known[formOf(shapes[i])] = slices.Clone(shapes[i].Steps), true
	}
	more = slices.DeleteFunc(more, func(shape draft) bool { return known[formOf(shape)] })
	return extend(shapes, more, modelfile.MaxShapes)
}

// chances returns, by table of m, how likely the prior's code there finds each of its symbols. It is nil for no code.
func (p *prior) chances(m *modelfile.Model, allowed func(root, symbol int) bool) []map[uint16]uint64 {
	chances := make([]map[uint16]uint64, len(m.Tables))
	for old, table := range p.places(m) {
		code := p.Tables[old].Code
		if table == nowhere || len(code) == 0 || chances[table] != nil {
			continue
		}
		chances[table] = map[uint16]uint64{}
		root := int(m.Root(table))
		for _, entry := range code {
			if entry.Symbol == modelfile.Escape || allowed(root, int(entry.Symbol)) {
				chances[table][entry.Symbol] = certain >> entry.Length
			}
		}
	}
	return chances
}

const nowhere = 0xFFFF

// places finds each of the prior's tables in m, whose tree of tables is whole where the prior's is pruned.
// A table belongs at the deepest place that is above all that read from it, and above its children.
func (p *prior) places(m *modelfile.Model) []uint16 {
	places := slices.Repeat([]uint16{nowhere}, len(p.Tables))
	note := func(old, table uint16) {
		for ; old >= modelfile.FixedTables; old, table = p.Tables[old].Parent, m.Tables[table].Parent {
			if places[old] != nowhere {
				table = commonAncestor(m, table, places[old])
			}
			places[old] = table
		}
	}
	for table := range uint16(min(len(places), modelfile.FixedTables)) {
		places[table] = table
		note(p.Tables[table].Parent, m.Tables[table].Parent)
	}
	for i := range m.Ops {
		old, op := p.model.Markov.Op(uint32(m.Ops[i].Opcode)).Contexts, m.Ops[i].Contexts
		note(old.AfterCopy, op.AfterCopy)
		note(old.Mask, op.Mask)
		note(old.Text, op.Text)
		note(old.Name, op.Name)
	}
	for i, old := range p.Shapes {
		note(old.Next, m.Shapes[i].Next)
		note(old.Count, m.Shapes[i].Count)
		for j, step := range old.Steps {
			note(step.Table, m.Shapes[i].Steps[j].Table)
		}
	}
	return places
}

// commonAncestor returns the deepest table that is at or above both a and b, which have one root.
func commonAncestor(m *modelfile.Model, a, b uint16) uint16 {
	for ; a >= modelfile.Roots; a = m.Tables[a].Parent {
		for above := b; above >= modelfile.Roots; above = m.Tables[above].Parent {
			if above == a {
				return a
			}
		}
	}
	return a
}
