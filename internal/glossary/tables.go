package glossary

import (
	"fmt"
	"slices"
	"strings"

	"github.com/markv/markv/internal/codec"
	"github.com/markv/markv/internal/tables"
	"github.com/markv/markv/spirv"
)

// A use is a place that reads from a table, as phrases from the general to the particular.
type use []string

// Tables names each of a model's tables by what all its uses, and those of the tables under it, have in common.
// Two tables may get the same name.
func Tables(c *codec.Codec) []string {
	m := c.Model
	common, used := make([]use, len(m.Tables)), make([]bool, len(m.Tables))
	note := func(table uint16, u use) {
		for ; table >= tables.FixedTables; table = m.Tables[table].Parent {
			if !used[table] {
				common[table], used[table] = slices.Clone(u), true
			}
			common[table] = slices.DeleteFunc(common[table], func(phrase string) bool { return !slices.Contains(u, phrase) })
		}
	}
	for table := tables.Roots; table < tables.FixedTables; table++ {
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

func noteOp(op *tables.Op, note func(uint16, use)) {
	name := spirv.Op(op.Opcode).String()
	note(op.Contexts.AfterCopy, use{"shape", "after " + name, "in a copy"})
	note(op.Contexts.Mask, use{"patch mask", "of " + name})
	note(op.Contexts.Text, use{"first text", "of " + name})
	note(op.Contexts.Name, use{"first text", "of " + spirv.OpName.String(), "for " + name})
}

func noteShape(c *codec.Codec, index int, note func(uint16, use)) {
	s, symbols := c.Model.Shapes[index], c.Alphabets[tables.OperandRoot].Symbols
	name, particular := spirv.Op(s.Opcode).String(), use{fmt.Sprintf("in shape %d", tables.FirstShape+index)}
	if at := int(c.Op(s.Opcode).Selector); at > 0 && at <= len(s.Steps) && s.Steps[at-1].Table == 0 {
		particular = append(use{"with " + Symbol(c, tables.OperandRoot, s.Steps[at-1].Symbol)}, particular...)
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
		tables.AtStart: {"shape", "at the start"}, tables.AfterBreak: {"shape", "after the break"},
		tables.AfterBaseCopy: {"shape", "after a copy from the base"}, tables.AfterOddity: {"shape", "after an oddity"},
		tables.HeaderWord: {"header version"}, tables.HeaderWord + 1: {"header generator"}, tables.HeaderWord + 2: {"header schema"},
		tables.PlainType: {"plain result type"}, tables.PlainResult: {"plain result"}, tables.PlainOperand: {"plain operand"},
		tables.PatchLiteral: {"patch", "of a literal"}, tables.PatchResult: {"patch", "of a result"}, tables.PatchOther: {"patch", "of another word"},
		tables.PlainOpcode: {"plain opcode"}, tables.PlainCount: {"operand count"}, tables.BoundExcess: {"header bound"},
	}
	groups    = [tables.Groups]string{"value", "label", "local", "function", "global"}
	histories = [tables.MoveHistories]string{"a gap", "a resumed gap", "a hole or jump", "a shift", "an absolute number"}
)

func fixedUse(table int) use {
	const numberings, copies = tables.MoveHistories * tables.Groups, tables.CopyKinds
	numbering := func(context int) use {
		return use{"since " + histories[context/tables.Groups], "from a " + groups[context%tables.Groups]}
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
	case table >= tables.TextAfter:
		return use{"text", fmt.Sprintf("after %q", rune(table-tables.TextAfter))}
	case table >= tables.NumberMove:
		i := table - tables.NumberMove
		return slices.Concat(use{"numbering move"}, numbering(i/tables.Groups), use{"to a " + groups[i%tables.Groups]})
	case table >= tables.NumberRun:
		i := table - tables.NumberRun
		return variant(append(use{"numbering run"}, numbering(i%numberings)...), i >= numberings, "with a base")
	case table >= tables.MatchSource:
		return use{"match source", sources[table-tables.MatchSource]}
	case table >= tables.CopyRun:
		i := table - tables.CopyRun
		return variant(use{"run of", specials[tables.CopyBack+i%copies]}, i >= copies, "after a patch")
	case table >= tables.CopySource:
		i := table - tables.CopySource
		return variant(use{"source of", specials[tables.CopyBack+i%copies]}, i >= copies, "after a copy")
	}
	return use{"patch", "of " + lists[table-tables.PatchID]}
}
