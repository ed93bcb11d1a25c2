// Package symbolname gives readable names to a quick model's tables and symbols. A model file holds no names,
// so they are worked out from what refers to each table and from what each step does.
package symbolname

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/markv/markv/internal/coding/quick"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/grammar"
)

// Alphabets names the alphabet of each root.
var Alphabets = [modelfile.Roots]string{
	modelfile.QuickShapeRoot: "shape", modelfile.QuickTextRoot: "text", modelfile.QuickOperandRoot: "operand",
	modelfile.QuickMoveRoot: "move", modelfile.QuickNumberRoot: "number",
}

// The format gives the classes of literals no meaning. These are the uses that markv's encoder makes of them.
const (
	memberClass = quick.IDClasses + iota
	offsetClass
	lineClass
	bindingClass
	locationClass
	integerClass
	fixedClass
	headerClass
	literalClass
)

var classes = [quick.Classes]string{
	modelfile.Value: "values", modelfile.Label: "labels", modelfile.Function: "functions", modelfile.Global: "globals",
	modelfile.Local: "locals", modelfile.Parameter: "parameters", modelfile.Integer: "integers", modelfile.Constant: "constants",
	modelfile.Type: "types", modelfile.Pointer: "pointers", modelfile.Struct: "structs", modelfile.Import: "imports",
	modelfile.String: "strings", modelfile.Note: "notes",
	memberClass: "members", offsetClass: "offsets", lineClass: "lines", bindingClass: "bindings", locationClass: "locations",
	integerClass: "integer literals", fixedClass: "fixed constants", headerClass: "headers", literalClass: "literals",
}

var (
	copies = [modelfile.QuickCopyKinds]string{
		modelfile.CopyFar: "copy back", modelfile.CopyAgain: "copy again",
		modelfile.CopyBaseOnward: "copy from base", modelfile.CopyBaseAbreast: "copy abreast",
	}
	pieces = [modelfile.PieceKinds]string{
		modelfile.PieceMatch: "match", modelfile.PiecePrefix: "prefix", modelfile.PieceStrings: "strings",
		modelfile.PieceOnward: "strings onward", modelfile.PieceCounter: "counter",
	}
	registerGroups = map[uint8]string{quick.StartRegisters: "start", quick.LastDefined: "defined", quick.LastUsed: "used"}
)

func className(register uint8) string {
	class := register % quick.Classes
	if classes[class] == "" {
		return fmt.Sprint("class ", class)
	}
	return classes[class]
}

// StepMethod names a step's way of saying its word, and the class that it counts in, if any.
func StepMethod(s quick.Step) (method, class string) {
	switch {
	case quick.IsDefinition(s):
		return moveMethod(s), ""
	case s.Tag()&quick.TagSpecial != 0:
		return "string", ""
	case s.Read() >= quick.Classes:
		group, known := registerGroups[s.Read()-s.Read()%quick.Classes]
		if !known {
			return "register", strconv.Itoa(int(s.Read()))
		}
		return group, className(s.Read())
	case s.Tag()&quick.TagID != 0:
		return "name", ""
	case s.Write() == quick.LastUsed+headerClass:
		return "header", ""
	}
	return "literal", ""
}

func moveMethod(s quick.Step) string {
	switch move := quick.MoveOf(s); {
	case move == 0 && s.Value() == 0:
		return "next"
	case move == 0:
		return "gap"
	case move < quick.Runs:
		return fmt.Sprint("resume ", move)
	case move == quick.MoveHole:
		return "hole"
	}
	return "jump"
}

// Step describes a step, such as "defined(values) -2".
func Step(s quick.Step) string {
	method, class := StepMethod(s)
	switch {
	case method == "next":
		return "new"
	case method == "string":
		return method
	case method == "header":
		return grammar.OpcodeName(uint16(s.Value()))
	case quick.IsDefinition(s):
		return fmt.Sprintf("new, %s %+d", method, int32(s.Value()))
	case class != "":
		return fmt.Sprintf("%s(%s) %+d", method, class, int32(s.Value()))
	}
	return fmt.Sprintf("%s %d", method, s.Value())
}

// Method names the kind of a symbol under the root of shapes or of text.
func Method(root, index uint16) string {
	switch {
	case index == modelfile.Escape:
		return "escape"
	case root == modelfile.QuickShapeRoot && index < modelfile.FirstQuickShape:
		return copies[(index-1)/2]
	case root == modelfile.QuickShapeRoot:
		return "shape"
	case index == modelfile.EndOfText:
		return "end of text"
	case index < modelfile.FirstWord:
		return pieces[(index-modelfile.FirstPiece)/modelfile.PieceSymbols]
	case index < modelfile.FirstWord+1<<8:
		return "byte"
	}
	return "word"
}

// Symbol describes a symbol of a root's alphabet. "+2b" means that two plain bits follow it.
func Symbol(m *modelfile.Quick, root, index uint16) string {
	switch {
	case index == modelfile.Escape:
		return "escape"
	case root == modelfile.QuickShapeRoot:
		return shapeSymbol(m, index)
	case root == modelfile.QuickTextRoot:
		return textSymbol(m, index)
	}
	symbol := m.Symbols[index-1]
	switch root {
	case modelfile.QuickNumberRoot:
		return fmt.Sprint(int32(symbol.Least.Value())) + plainBits(symbol.Extra)
	case modelfile.QuickMoveRoot:
		return Step(symbol.Least|modelfile.NewStep(0, 0, quick.TagDefinition, 0)) + plainBits(symbol.Extra)
	}
	return Step(symbol.Least) + plainBits(symbol.Extra)
}

func plainBits(n uint8) string {
	if n == 0 {
		return ""
	}
	return fmt.Sprintf("+%db", n)
}

func textSymbol(m *modelfile.Quick, index uint16) string {
	method := Method(modelfile.QuickTextRoot, index)
	switch {
	case index >= modelfile.FirstWord:
		return fmt.Sprintf("%s %q", method, m.Words[index-modelfile.FirstWord].Text)
	case index >= modelfile.FirstPiece:
		least, extra := quick.PieceRange(int(index-modelfile.FirstPiece) % modelfile.PieceSymbols)
		return fmt.Sprintf("%s %d%s", method, least, plainBits(extra))
	}
	return method
}

func shapeSymbol(m *modelfile.Quick, index uint16) string {
	if index < modelfile.FirstQuickShape {
		return copyName(int(index - 1))
	}
	shape := &m.Shapes[index-modelfile.FirstQuickShape]
	name, hasHeader := shapeName(shape)
	steps := shape.Steps
	if hasHeader {
		steps = steps[1:]
	}
	described := make([]string, len(steps))
	for i, step := range steps {
		switch {
		case step.Table == 0:
			described[i] = Step(step.Fixed)
		case quick.IsDefinition(step.Fixed):
			described[i] = "new ?"
		default:
			described[i] = "?"
		}
	}
	return fmt.Sprintf("%s [%s]", name, strings.Join(described, "; "))
}

// copyName takes a copy's symbol, counted from the first copy's.
func copyName(symbol int) string {
	if symbol%2 == 1 {
		return copies[symbol/2] + " with patches"
	}
	return copies[symbol/2]
}

// shapeName returns the opcode that a shape starts with, if it fixes one.
func shapeName(shape *modelfile.QuickShape) (name string, hasHeader bool) {
	first := shape.Steps[0]
	if method, _ := StepMethod(first.Fixed); first.Table == 0 && method == "header" {
		return Step(first.Fixed), true
	}
	return "words", false
}
