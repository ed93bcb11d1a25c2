package symbolname

import (
	"fmt"
	"slices"
	"strings"

	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/grammar"
)

// A use is a place that reads from a table, as phrases from the general to the particular.
type use []string

// Tables names each of a model's tables by what all its uses, and those of the tables under it, have in common.
// Two tables may get the same name.
func Tables(c *markov.Model) []string {
	m := c.Model
	common, used := make([]use, len(m.Tables)), make([]bool, len(m.Tables))
	note := func(table uint16, u use) {
		for ; table >= modelfile.FixedTables; table = m.Tables[table].Parent {
			if !used[table] {
				common[table], used[table] = slices.Clone(u), true
			}
			common[table] = slices.DeleteFunc(common[table], func(phrase string) bool { return !slices.Contains(u, phrase) })
		}
	}
	for table := modelfile.Roots; table < modelfile.FixedTables; table++ {
		common[table] = fixedUse(table)
		note(m.Tables[table].Parent, common[table])
	}
	for i := range m.Ops {
		noteOp(&m.Ops[i], note)
	}
	for i := range m.Shapes {
		noteShape(c, i, note)
	}
	names := make([]string, len(m.Tables))
	for table, u := range common {
		if names[table] = strings.Join(u, " "); len(u) == 0 {
			names[table] = "any " + Alphabets[m.Root(uint16(table))]
		}
	}
	return names
}

func noteOp(op *modelfile.Op, note func(uint16, use)) {
	name := grammar.OpcodeName(op.Opcode)
	note(op.Contexts.AfterCopy, use{"shape", "after " + name, "in a copy"})
	note(op.Contexts.Mask, use{"patch mask", "of " + name})
	note(op.Contexts.Text, use{"first text", "of " + name})
	note(op.Contexts.Name, use{"first text", "of OpName", "for " + name})
}

func noteShape(c *markov.Model, index int, note func(uint16, use)) {
	s, symbols := c.Shapes[index], c.Alphabets[modelfile.OperandRoot].Symbols
	name, particular := grammar.OpcodeName(s.Opcode), use{fmt.Sprintf("in shape %d", modelfile.FirstShape+index)}
	if at := int(c.Op(uint32(s.Opcode)).Selector); at > 0 && at <= len(s.Steps) && s.Steps[at-1].Table == 0 {
		particular = append(use{"with " + Symbol(c, modelfile.OperandRoot, s.Steps[at-1].Symbol)}, particular...)
	}
	note(s.Next, append(use{"shape", "after " + name}, particular...))
	note(s.Count, use{"operand count", "of " + name})
	for i, step := range s.Steps {
		u := append(use{"operand", fmt.Sprint(i + 1), "of " + name}, particular...)
		if step.Table != 0 && step.Symbol != 0 {
			u = append(u, "as "+familyName(symbols[step.Symbol]))
		}
		note(step.Table, u)
	}
}

var (
	singleUses = map[int]use{
		modelfile.AtStart: {"shape", "at the start"}, modelfile.AfterBreak: {"shape", "after the break"},
		modelfile.AfterBaseCopy: {"shape", "after a copy from the base"}, modelfile.AfterOddity: {"shape", "after an oddity"},
		modelfile.HeaderWord: {"header version"}, modelfile.HeaderWord + 1: {"header generator"}, modelfile.HeaderWord + 2: {"header schema"},
		modelfile.PlainType: {"plain result type"}, modelfile.PlainResult: {"plain result"}, modelfile.PlainOperand: {"plain operand"},
		modelfile.PatchLiteral: {"patch", "of a literal"}, modelfile.PatchResult: {"patch", "of a result"}, modelfile.PatchOther: {"patch", "of another word"},
		modelfile.PlainOpcode: {"plain opcode"}, modelfile.PlainCount: {"operand count"}, modelfile.BoundExcess: {"header bound"},
	}
	groups    = [modelfile.Groups]string{"value", "label", "local", "function", "global"}
	histories = [modelfile.MoveHistories]string{"a gap", "a resumed gap", "a hole or jump", "a shift", "an absolute number"}
)

func fixedUse(table int) use {
	const numberings, copies = modelfile.MoveHistories * modelfile.Groups, modelfile.CopyKinds
	numbering := func(context int) use {
		return use{"since " + histories[context/modelfile.Groups], "from a " + groups[context%modelfile.Groups]}
	}
	variant := func(u use, second bool, phrase string) use {
		if second {
			return append(u, phrase)
		}
		return u
	}
	if u, ok := singleUses[table]; ok {
		return u
	}
	switch {
	case table >= modelfile.TextAfter:
		return use{"text", fmt.Sprintf("after %q", rune(table-modelfile.TextAfter))}
	case table >= modelfile.NumberMove:
		i := table - modelfile.NumberMove
		return slices.Concat(use{"numbering move"}, numbering(i/modelfile.Groups), use{"to a " + groups[i%modelfile.Groups]})
	case table >= modelfile.NumberRun:
		i := table - modelfile.NumberRun
		return variant(append(use{"numbering run"}, numbering(i%numberings)...), i >= numberings, "with a base")
	case table >= modelfile.MatchSource:
		return use{"match source", sources[table-modelfile.MatchSource]}
	case table >= modelfile.CopyRun:
		i := table - modelfile.CopyRun
		return variant(use{"run of", specials[modelfile.CopyBack+i%copies]}, i >= copies, "after a patch")
	case table >= modelfile.CopySource:
		i := table - modelfile.CopySource
		return variant(use{"source of", specials[modelfile.CopyBack+i%copies]}, i >= copies, "after a copy")
	}
	return use{"patch", "of " + lists[table-modelfile.PatchID]}
}
