package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// classes maps a kind's name, or else its category, to a grammar.Class.
var classes = map[string]string{
	"IdResultType":                  "ResultType",
	"IdResult":                      "Result",
	"LiteralInteger":                "Literal",
	"LiteralFloat":                  "Literal",
	"LiteralString":                 "String",
	"LiteralContextDependentNumber": "Number",
	"LiteralExtInstInteger":         "ExtInstNumber",
	"LiteralSpecConstantOpInteger":  "SpecOpcode",
	"Id":                            "ID",
	"ValueEnum":                     "ValueEnum",
	"BitEnum":                       "BitEnum",
	"Composite":                     "Pair",
}

var quantities = map[string]string{"": "One", "?": "Optional", "*": "Many"}

func extendedTables(sets []*set) string {
	var list, tables strings.Builder
	for _, s := range sets {
		fmt.Fprintf(&list, "&%s,\n", s.variable())
		tables.WriteString(s.declare())
	}
	return "var extended = []*Set{\n" + list.String() + "}\n\n" + tables.String()
}

func (s *set) variable() string {
	if s.importName == "" {
		return "core"
	}
	return "set" + strings.NewReplacer(".", "", "_", "").Replace(s.importName)
}

// declare returns a variable for the set, and one for each of its kinds that is in use.
func (s *set) declare() string {
	var out strings.Builder
	fmt.Fprintf(&out, "var %s = Set{%q, []Instruction{\n", s.variable(), s.importName)
	for _, in := range s.Instructions {
		fmt.Fprintf(&out, "{%q, %q, %d, %s},\n", in.Opname, in.Class, in.Opcode, s.operands(in.Operands))
	}
	fmt.Fprintf(&out, "}, []uint16{%s\n}}\n\n", s.places())
	for _, k := range s.Kinds {
		// Non-semantic sets define enums that they only ever pass as ids of constants.
		if s.importName == "" || s.uses(k.Kind) {
			out.WriteString(s.declareKind(k))
		}
	}
	return out.String()
}

// places indexes the opcodes below the vendors' ranges, which are nearly contiguous.
func (s *set) places() string {
	const firstVendorOpcode, perLine = 4096, 12
	var out strings.Builder
	for i, in := range s.Instructions {
		if in.Opcode >= firstVendorOpcode {
			break
		}
		if i%perLine == 0 {
			out.WriteString("\n")
		}
		fmt.Fprintf(&out, "%d: %d, ", in.Opcode, i+1)
	}
	return out.String()
}

func (s *set) uses(kind string) bool {
	return slices.ContainsFunc(s.Instructions, func(in instruction) bool {
		return slices.ContainsFunc(in.Operands, func(o operand) bool { return o.Kind == kind })
	})
}

func (s *set) declareKind(k kind) string {
	var out strings.Builder
	fmt.Fprintf(&out, "var %s = Kind{Name: %q, Class: %s", s.kindVariable(k.Kind), k.Kind, cmp.Or(classes[k.Kind], classes[k.Category]))
	if len(k.Bases) > 0 {
		fmt.Fprintf(&out, ", Parts: []*Kind{&%s, &%s}", s.kindVariable(k.Bases[0]), s.kindVariable(k.Bases[1]))
	}
	if len(k.Enumerants) > 0 {
		out.WriteString(", Enumerants: []Enumerant{\n")
		for _, e := range k.Enumerants {
			fmt.Fprintf(&out, "{%q, %d, %s},\n", e.Enumerant, e.Value, s.operands(e.Parameters))
		}
		out.WriteString("}")
	}
	return out.String() + "}\n\n"
}

// kindVariable names the set's own kind of that name, or else the core's.
func (s *set) kindVariable(name string) string {
	if s.importName != "" && slices.ContainsFunc(s.Kinds, func(k kind) bool { return k.Kind == name }) {
		return s.variable() + name
	}
	return "kind" + name
}

func (s *set) operands(operands []operand) string {
	if len(operands) == 0 {
		return "nil"
	}
	var list []string
	for _, o := range operands {
		name := strings.Join(strings.Fields(strings.ReplaceAll(o.Name, "'", "")), " ")
		list = append(list, fmt.Sprintf("{&%s, %q, %s}", s.kindVariable(o.Kind), name, quantities[o.Quantifier]))
	}
	return "[]Operand{" + strings.Join(list, ", ") + "}"
}
