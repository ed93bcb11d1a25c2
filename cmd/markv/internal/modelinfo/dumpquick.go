// The tables of a quick model, in words (format.md, "The quick model").

package modelinfo

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/markv/markv/internal/coding/quick"
	"github.com/markv/markv/internal/format/modelfile"
)

var (
	quickAlphabets = [modelfile.Roots]string{"shape", "text", "operand", "move", "number"}
	copyKinds      = [modelfile.QuickCopyKinds]string{"far", "again", "base onward", "base abreast"}
	pieceKinds     = [modelfile.PieceKinds]string{"match", "prefix", "strings", "onward", "counter"}
	registerGroups = [...]string{"zero", "start", "defined", "used"}
)

// quickCodes lists the tables. Each is named by its alphabet, since one table serves many shapes or words.
func quickCodes(q *modelfile.Quick) (codes []Code) {
	for i, table := range q.Tables {
		root := q.Root(uint16(i))
		meaning := func(symbol uint16) string { return quickSymbol(q, root, int(symbol)) }
		codes = append(codes, Code{i, quickAlphabets[root], quickAlphabets[root], int(table.Parent), entriesOf(table, meaning)})
	}
	return codes
}

func quickSymbol(q *modelfile.Quick, root uint16, symbol int) string {
	switch {
	case symbol == 0:
		return "escape"
	case root == modelfile.QuickShapeRoot:
		return shapeSymbol(q, symbol)
	case root == modelfile.QuickTextRoot:
		return textSymbol(q, symbol)
	}
	s := q.Symbols[symbol-1]
	if root == modelfile.QuickMoveRoot {
		return withPlainBits(fmt.Sprintf("move %d by %d", s.Least.Tag(), int32(s.Least.Value())), s.Extra)
	}
	return withPlainBits(describeStep(s.Least), s.Extra)
}

func shapeSymbol(q *modelfile.Quick, symbol int) string {
	if symbol < modelfile.FirstQuickShape {
		name := "copy " + copyKinds[(symbol-1)/2]
		if symbol%2 == 0 {
			name += ", with patches"
		}
		return name
	}
	shape := q.Shapes[symbol-modelfile.FirstQuickShape]
	var steps []string
	for _, step := range shape.Steps {
		switch {
		case step.Table == 0:
			steps = append(steps, describeStep(step.Fixed))
		case quick.IsDefinition(step.Fixed):
			steps = append(steps, fmt.Sprintf("%s by table %d", describeStep(step.Fixed), step.Table))
		default:
			steps = append(steps, fmt.Sprint("table ", step.Table))
		}
	}
	return fmt.Sprintf("{%s}, then table %d", strings.Join(steps, ", "), shape.Next)
}

func textSymbol(q *modelfile.Quick, symbol int) string {
	switch {
	case symbol == modelfile.EndOfText:
		return "end of text"
	case symbol >= modelfile.FirstWord:
		return strconv.QuoteToASCII(q.Words[symbol-modelfile.FirstWord].Text)
	}
	piece := symbol - modelfile.FirstPiece
	least, extra := quick.PieceRange(piece % modelfile.PieceSymbols)
	return withPlainBits(fmt.Sprint(pieceKinds[piece/modelfile.PieceSymbols], " ", least), extra)
}

// describeStep says what word a step makes, as in "defined[3]-2". It leaves out the register that the step writes.
func describeStep(s quick.Step) string {
	group := int(s.Read() / quick.Classes)
	switch {
	case quick.IsDefinition(s):
		return fmt.Sprintf("define[%d]", s.Write()%quick.Classes)
	case s.Tag()&quick.TagSpecial != 0:
		return "string"
	case group == 0 && s.Tag()&quick.TagID != 0:
		return fmt.Sprint("name ", s.Value())
	case group == 0:
		return fmt.Sprintf("%#x", s.Value())
	case group >= len(registerGroups):
		return fmt.Sprintf("register[%d]%+d", s.Read(), int32(s.Value()))
	}
	return fmt.Sprintf("%s[%d]%+d", registerGroups[group], s.Read()%quick.Classes, int32(s.Value()))
}

func withPlainBits(least string, bits uint8) string {
	if bits == 0 {
		return least
	}
	return fmt.Sprintf("%s, plus a number of %d bits", least, bits)
}
