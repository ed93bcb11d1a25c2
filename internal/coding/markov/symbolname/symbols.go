// Package symbolname gives readable names to a model's tables and symbols. A model file holds no names,
// so they are worked out from what refers to each table and from what each symbol does.
package symbolname

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/grammar"
)

// Alphabets names the alphabet of each root.
var Alphabets = [modelfile.Roots]string{
	modelfile.ShapeRoot: "shape", modelfile.OperandRoot: "operand", modelfile.NumberRoot: "number",
	modelfile.TextRoot: "text", modelfile.MoveRoot: "move",
}

var methods = [modelfile.Kinds]string{
	modelfile.Literal: "literal", modelfile.Decimal: "decimal", modelfile.Offset: "offset", modelfile.Text: "string",
	modelfile.New: "new", modelfile.Forward: "forward", modelfile.Rank: "rank", modelfile.Fresh: "fresh", modelfile.Near: "near",
	modelfile.Back: "back", modelfile.Sibling: "sibling", modelfile.Descriptor: "descriptor", modelfile.Inferred: "inferred",
	modelfile.Word: "word", modelfile.Match: "match", modelfile.Counter: "counter",
	modelfile.Gap: "gap", modelfile.Hole: "hole", modelfile.Jump: "jump", modelfile.Shifted: "shifted", modelfile.Absolute: "absolute",
	modelfile.Number: "number",
}

var lists = [modelfile.Lists]string{
	modelfile.Value: "values", modelfile.Label: "labels", modelfile.Function: "functions", modelfile.Global: "globals",
	modelfile.Local: "locals", modelfile.Parameter: "parameters", modelfile.Integer: "integers", modelfile.Constant: "constants",
	modelfile.Type: "types", modelfile.Pointer: "pointers", modelfile.Struct: "structs", modelfile.Import: "imports",
	modelfile.String: "strings", modelfile.Note: "notes", modelfile.UsedValues: "used values",
	modelfile.PendingValues: "pending values", modelfile.PendingLabels: "pending labels",
}

var (
	references = []string{modelfile.Above: "above", modelfile.Earlier: "earlier", modelfile.Predicted: "predicted"}
	sources    = []string{modelfile.ByDistance: "by distance", modelfile.ByString: "by string", modelfile.ByResuming: "resumed"}
	specials   = [modelfile.FirstShape]string{
		modelfile.Escape: "escape", modelfile.PlainShape: "plain", modelfile.LooseWord: "loose word", modelfile.Break: "break",
		modelfile.CopyBack: "copy back", modelfile.CopyOnward: "copy onward", modelfile.CopyBase: "copy from base",
	}
)

// Method names a symbol's way of saying a value.
func Method(symbol modelfile.Symbol) string { return methods[symbol.Kind] }

// ShapeMethod is Method for a symbol of the shape alphabet.
func ShapeMethod(index uint16) string {
	if index < modelfile.FirstShape {
		return specials[index]
	}
	return "shape"
}

// List names what a symbol counts in or from, if it has a choice.
func List(symbol modelfile.Symbol) string {
	switch symbol.Kind {
	case modelfile.Forward, modelfile.Rank, modelfile.Fresh, modelfile.Near:
		if symbol.Kind == modelfile.Rank && symbol.List == modelfile.Value {
			return "unused values"
		}
		return lists[symbol.List]
	case modelfile.Offset, modelfile.Sibling:
		return references[symbol.List]
	case modelfile.Match:
		return sources[symbol.List]
	case modelfile.Gap:
		return "cursor " + strconv.Itoa(int(symbol.List/2))
	}
	return ""
}

// Symbol describes a symbol of a root's alphabet, with the range of values that it covers.
func Symbol(c *markov.Model, root, index uint16) string {
	switch {
	case index == modelfile.Escape:
		return specials[index]
	case root == modelfile.ShapeRoot:
		return shape(c, index)
	}
	symbol := c.Alphabets[root].Symbols[index]
	if symbol.Extra == 0 {
		return Value(c, symbol, symbol.Least)
	}
	if symbol.Kind == modelfile.Decimal {
		return fmt.Sprintf("decimal of %d places %d+%db", symbol.List, symbol.Least, symbol.Extra)
	}
	return fmt.Sprintf("%s %s+%db", familyName(symbol), word(symbol.Least), symbol.Extra)
}

// Value describes a symbol with its extra bits read.
func Value(c *markov.Model, symbol modelfile.Symbol, value uint32) string {
	name := familyName(symbol)
	switch symbol.Kind {
	case modelfile.Text, modelfile.New, modelfile.Forward, modelfile.Inferred:
		return name
	case modelfile.Descriptor:
		return fmt.Sprintf("%s %08x", name, c.Descriptors[value])
	case modelfile.Decimal:
		return fmt.Sprintf("%s %g", name, math.Float32frombits(markov.Decimal(value, symbol.List)))
	case modelfile.Offset, modelfile.Sibling, modelfile.Near, modelfile.Jump, modelfile.Shifted:
		return fmt.Sprintf("%s %+d", name, int32(format.Unzigzag(value)))
	case modelfile.Word:
		if value < 256 {
			return fmt.Sprintf("byte %q", []byte{byte(value)})
		}
		return fmt.Sprintf("%s %q", name, c.Vocabulary[value-256])
	case modelfile.Match:
		if value == 0 {
			return name + " to the end"
		}
	}
	return name + " " + word(value)
}

func familyName(symbol modelfile.Symbol) string {
	if list := List(symbol); list != "" {
		return Method(symbol) + "(" + list + ")"
	}
	return Method(symbol)
}

func word(value uint32) string {
	if value >= 1<<16 {
		return fmt.Sprintf("%#x", value)
	}
	return strconv.Itoa(int(value))
}

// shape writes an operand that comes from a table as "?", after its family if the shape fixes that.
func shape(c *markov.Model, index uint16) string {
	if index < modelfile.FirstShape {
		return specials[index]
	}
	s := c.Shapes[index-modelfile.FirstShape]
	if s.Count != 0 {
		return grammar.OpcodeName(s.Opcode) + " [any operands]"
	}
	operands := make([]string, len(s.Steps))
	for i, step := range s.Steps {
		switch {
		case step.Table == 0:
			operands[i] = Symbol(c, modelfile.OperandRoot, step.Symbol)
		case step.Symbol != 0:
			operands[i] = familyName(c.Alphabets[modelfile.OperandRoot].Symbols[step.Symbol]) + " ?"
		default:
			operands[i] = "?"
		}
	}
	return fmt.Sprintf("%v [%s]", grammar.OpcodeName(s.Opcode), strings.Join(operands, ", "))
}
