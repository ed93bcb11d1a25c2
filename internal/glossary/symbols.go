// Package glossary gives readable names to a model's tables and symbols. A model file holds no names,
// so they are worked out from what refers to each table and from what each symbol does.
package glossary

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/markv/markv/internal/codec"
	"github.com/markv/markv/internal/tables"
	"github.com/markv/markv/spirv"
)

// Levels names the encoder's levels.
var Levels = [codec.Levels]string{codec.Default: "default", codec.Fast: "fast", codec.Best: "best"}

// Alphabets names the alphabet of each root.
var Alphabets = [tables.Roots]string{
	tables.ShapeRoot: "shape", tables.OperandRoot: "operand", tables.NumberRoot: "number",
	tables.TextRoot: "text", tables.MoveRoot: "move",
}

var methods = [tables.Kinds]string{
	tables.Literal: "literal", tables.Decimal: "decimal", tables.Offset: "offset", tables.Text: "string",
	tables.New: "new", tables.Forward: "forward", tables.Rank: "rank", tables.Fresh: "fresh", tables.Near: "near",
	tables.Back: "back", tables.Sibling: "sibling", tables.Descriptor: "descriptor", tables.Inferred: "inferred",
	tables.Word: "word", tables.Match: "match", tables.Counter: "counter",
	tables.Gap: "gap", tables.Hole: "hole", tables.Jump: "jump", tables.Shifted: "shifted", tables.Absolute: "absolute",
	tables.Number: "number",
}

var lists = [tables.Lists]string{
	tables.Value: "values", tables.Label: "labels", tables.Function: "functions", tables.Global: "globals",
	tables.Local: "locals", tables.Parameter: "parameters", tables.Integer: "integers", tables.Constant: "constants",
	tables.Type: "types", tables.Pointer: "pointers", tables.Struct: "structs", tables.Import: "imports",
	tables.String: "strings", tables.Note: "notes", tables.UsedValues: "used values",
	tables.PendingValues: "pending values", tables.PendingLabels: "pending labels",
}

var (
	references = []string{tables.Above: "above", tables.Earlier: "earlier", tables.Predicted: "predicted"}
	sources    = []string{tables.ByDistance: "by distance", tables.ByString: "by string", tables.ByResuming: "resumed"}
	specials   = [tables.FirstShape]string{
		tables.Escape: "escape", tables.PlainShape: "plain", tables.LooseWord: "loose word", tables.Break: "break",
		tables.CopyBack: "copy back", tables.CopyOnward: "copy onward", tables.CopyBase: "copy from base",
	}
)

// Method names a symbol's way of saying a value.
func Method(symbol tables.Symbol) string { return methods[symbol.Kind] }

// ShapeMethod is Method for a symbol of the shape alphabet.
func ShapeMethod(index uint16) string {
	if index < tables.FirstShape {
		return specials[index]
	}
	return "shape"
}

// List names what a symbol counts in or from, if it has a choice.
func List(symbol tables.Symbol) string {
	switch symbol.Kind {
	case tables.Forward, tables.Rank, tables.Fresh, tables.Near:
		if symbol.Kind == tables.Rank && symbol.List == tables.Value {
			return "unused values"
		}
		return lists[symbol.List]
	case tables.Offset, tables.Sibling:
		return references[symbol.List]
	case tables.Match:
		return sources[symbol.List]
	case tables.Gap:
		return "cursor " + strconv.Itoa(int(symbol.List/2))
	}
	return ""
}

// Symbol describes a symbol of a root's alphabet, with the range of values that it covers.
func Symbol(c *codec.Codec, root, index uint16) string {
	switch {
	case index == tables.Escape:
		return specials[index]
	case root == tables.ShapeRoot:
		return shape(c, index)
	}
	symbol := c.Alphabets[root].Symbols[index]
	if symbol.Extra == 0 {
		return Value(c, symbol, symbol.Base)
	}
	if symbol.Kind == tables.Decimal {
		return fmt.Sprintf("decimal of %d places %d+%db", symbol.List, symbol.Base, symbol.Extra)
	}
	return fmt.Sprintf("%s %s+%db", familyName(symbol), word(symbol.Base), symbol.Extra)
}

// Value describes a symbol with its extra bits read.
func Value(c *codec.Codec, symbol tables.Symbol, value uint32) string {
	name := familyName(symbol)
	switch symbol.Kind {
	case tables.Text, tables.New, tables.Forward, tables.Inferred:
		return name
	case tables.Descriptor:
		return fmt.Sprintf("%s %08x", name, c.Model.Descriptors[value])
	case tables.Decimal:
		return fmt.Sprintf("%s %g", name, math.Float32frombits(codec.Decimal(value, symbol.List)))
	case tables.Offset, tables.Sibling, tables.Near, tables.Jump, tables.Shifted:
		return fmt.Sprintf("%s %+d", name, int32(codec.Unzigzag(value)))
	case tables.Word:
		if value < 256 {
			return fmt.Sprintf("byte %q", []byte{byte(value)})
		}
		return fmt.Sprintf("%s %q", name, c.Model.Vocabulary[value-256])
	case tables.Match:
		if value == 0 {
			return name + " to the end"
		}
	}
	return name + " " + word(value)
}

func familyName(symbol tables.Symbol) string {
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
func shape(c *codec.Codec, index uint16) string {
	if index < tables.FirstShape {
		return specials[index]
	}
	s := c.Model.Shapes[index-tables.FirstShape]
	if s.Count != 0 {
		return spirv.Op(s.Opcode).String() + " [any operands]"
	}
	operands := make([]string, len(s.Steps))
	for i, step := range s.Steps {
		switch {
		case step.Table == 0:
			operands[i] = Symbol(c, tables.OperandRoot, step.Symbol)
		case step.Symbol != 0:
			operands[i] = familyName(c.Alphabets[tables.OperandRoot].Symbols[step.Symbol]) + " ?"
		default:
			operands[i] = "?"
		}
	}
	return fmt.Sprintf("%v [%s]", spirv.Op(s.Opcode), strings.Join(operands, ", "))
}
