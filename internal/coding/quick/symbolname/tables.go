package symbolname

import (
	"fmt"
	"slices"
	"strings"

	"github.com/markv/markv/internal/format/modelfile"
)

// A use is a place that reads from a table, as phrases from the general to the particular.
type use []string

// Tables names each of a model's tables by what all its uses, and those of the tables under it, have in common.
// Two tables may get the same name.
func Tables(m *modelfile.Quick) []string {
	common := make([]use, len(m.Tables))
	note := func(table uint16, u use) {
		for ; table >= modelfile.Roots; table = m.Tables[table].Parent {
			if common[table] == nil {
				common[table] = slices.Clone(u)
			}
			common[table] = slices.DeleteFunc(common[table], func(phrase string) bool { return !slices.Contains(u, phrase) })
		}
	}
	for context, table := range m.Contexts {
		note(table, fixedUse(context))
	}
	for i := range m.Shapes {
		noteShape(&m.Shapes[i], modelfile.FirstQuickShape+i, note)
	}
	for _, word := range m.Words {
		note(word.Next, use{"text", fmt.Sprintf("after %q", word.Text[len(word.Text)-1:])})
	}

	names := make([]string, len(m.Tables))
	for table, u := range common {
		names[table] = strings.Join(u, " ")
		if len(u) == 0 {
			names[table] = "any " + Alphabets[m.Root(uint16(table))]
		}
	}
	return names
}

func noteShape(shape *modelfile.QuickShape, symbol int, note func(uint16, use)) {
	name, _ := shapeName(shape)
	particular := fmt.Sprint("in shape ", symbol)
	note(shape.Next, use{"shape", "after " + name, particular})
	for position, step := range shape.Steps {
		note(step.Table, use{"step", fmt.Sprint(position), "of " + name, particular})
	}
}

var (
	frameWords = [...]string{"header version", "header generator", "header schema", "header bound"}
	gaps       = [...]use{
		{"patch gap", "in a copy", "at first"}, {"patch gap", "in a copy", "after a patch"},
		{"patch gap", "in a copy from the base", "at first"}, {"patch gap", "in a copy from the base", "after a patch"},
	}
)

func fixedUse(context int) use {
	switch {
	case context >= modelfile.PieceSource:
		return use{"source", "of " + pieces[context-modelfile.PieceSource]}
	case context >= modelfile.PatchGap:
		return gaps[context-modelfile.PatchGap]
	case context >= modelfile.CopyPlace:
		return use{"source", "of " + copies[context-modelfile.CopyPlace]}
	case context >= modelfile.CopyLength:
		return use{"length", "of " + copyName(context-modelfile.CopyLength)}
	case context >= modelfile.FrameWord:
		return use{frameWords[context-modelfile.FrameWord]}
	case context == modelfile.PatchOfMove:
		return use{"patch", "of a move"}
	case context >= modelfile.PatchOf:
		return use{"patch", "of " + className(uint8(context-modelfile.PatchOf))}
	case context == modelfile.AtFirstPiece:
		return use{"text", "at the start"}
	case context >= modelfile.AfterCopy:
		return use{"shape", "after " + copies[context-modelfile.AfterCopy]}
	}
	return use{"shape", "at the start"}
}
