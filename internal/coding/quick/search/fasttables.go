// What the Fast level works out from a model beforehand, so that it seldom has to compare prices: each shape laid flat,
// and the registers that each table of steps expects to be read.

package search

import (
	"slices"

	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/coding/quick"
	"github.com/markv/markv/internal/format/modelfile"
)

// A template is a shape laid flat, so that its fixed steps take one copy and only the open ones take a loop.
type template struct {
	next   uint16
	opens  uint8 // a bit for each position
	tables [modelfile.MaxQuickSteps]uint16
	fixed  [modelfile.MaxQuickSteps]quick.Step
}

func templateOf(shape *modelfile.QuickShape) template {
	t := template{next: shape.Next}
	for position, step := range shape.Steps {
		t.fixed[position] = step.Fixed
		t.tables[position] = step.Table
		if step.Table != 0 {
			t.opens |= 1 << position
		}
	}
	return t
}

// A habit has, for each class, the group of registers that a table's steps mostly read.
type habit uint64

const groupBits = 2

func (h habit) groupOf(class uint8) uint64 { return uint64(h) >> (groupBits * class) % groups }

// habitOf weighs a table's symbols by the odds that their code words stand for. A class that has none follows the parent.
func habitOf(model *modelfile.Quick, table *modelfile.Table, parent habit) habit {
	var odds [quick.Classes][groups]uint32
	for _, entry := range table.Code {
		if entry.Symbol == modelfile.Escape {
			continue
		}
		step := model.Symbols[entry.Symbol-1].Least
		class, group := step.Write()%quick.Classes, step.Read()/quick.Classes%groups
		if class >= quick.IDClasses || group != fromNothing { // a fixed name does not go by habit
			odds[class][group] += 1 << huffman.MaxLength >> entry.Length
		}
	}
	h := parent
	for class := range odds {
		if most := slices.Max(odds[class][:]); most != 0 {
			h &^= (groups - 1) << (groupBits * class)
			h |= habit(slices.Index(odds[class][:], most)) << (groupBits * class)
		}
	}
	return h
}
