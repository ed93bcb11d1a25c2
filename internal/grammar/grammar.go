// Package grammar describes the operands of every SPIR-V instruction: the core
// specification with its vendor extensions, and the extended instruction sets.
//
// The tables are generated from the Khronos Group's machine-readable grammars. They are
// static data, shared by all callers, and must not be modified.
package grammar

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// Class says how the words of an operand are read.
type Class uint8

// The classes of operand.
const (
	ResultType    Class = iota // the id of the result's type
	Result                     // the id that the instruction defines
	ID                         // any other id, scopes and memory semantics included
	Literal                    // one word; but a case of OpSwitch is as wide as the selector
	String                     // UTF-8 and a zero byte, padded to a whole word
	Number                     // a literal as wide as the result's type
	ExtInstNumber              // an instruction of an extended set, whose operands replace the rest
	SpecOpcode                 // a core opcode, whose operands follow, less its type and result
	ValueEnum                  // one enumerant, then its parameters
	BitEnum                    // a mask, then the parameters of each bit from the lowest up
	Pair                       // one operand of each kind in Parts
)

// Quantity says how often an operand occurs.
type Quantity uint8

// The quantities of an operand. Only optional or repeated operands follow one that is not One.
const (
	One      Quantity = iota
	Optional          // once, if the instruction has words left
	Many              // until the instruction ends
)

// Kind is a type of operand, such as IdRef or StorageClass. Kinds may be compared as
// pointers; names are unique only within a set.
type Kind struct {
	Name       string
	Class      Class
	Enumerants []Enumerant // of a ValueEnum or BitEnum, in order of value
	Parts      []*Kind     // of a Pair
}

// Lookup returns the enumerant with the given value, or nil.
func (k *Kind) Lookup(value uint32) *Enumerant {
	// Values are distinct and in order, so none stands at an index above itself, and the
	// common, low ones stand at or just below it.
	for i := int(min(int64(value), int64(len(k.Enumerants)-1))); i >= 0 && k.Enumerants[i].Value >= value; i-- {
		if k.Enumerants[i].Value == value {
			return &k.Enumerants[i]
		}
	}
	return nil
}

// FirstWithParameters returns the lowest enumerant that brings operands with it, or nil.
func (k *Kind) FirstWithParameters() *Enumerant {
	for i := range k.Enumerants {
		if len(k.Enumerants[i].Parameters) > 0 {
			return &k.Enumerants[i]
		}
	}
	return nil
}

// Enumerant is a named value of a ValueEnum, or a named mask of a BitEnum.
type Enumerant struct {
	Name       string
	Value      uint32
	Parameters []Operand // the operands that it brings with it
}

// Operand is one place in an instruction.
type Operand struct {
	Kind     *Kind
	Name     string // may be empty
	Quantity Quantity
}

// Instruction gives the operands of one opcode.
type Instruction struct {
	Name     string
	Class    string // the specification's section, such as "Arithmetic"; empty in extended sets
	Opcode   uint32
	Operands []Operand
}

// Set is the core instruction set or an extended one.
type Set struct {
	ImportName   string        // the string of OpExtInstImport; empty for the core
	Instructions []Instruction // in order of opcode

	places []uint16 // spares low opcodes the search: the index in Instructions plus one, or zero
}

// Lookup returns the instruction with the given opcode, or nil.
func (s *Set) Lookup(opcode uint32) *Instruction {
	if opcode < uint32(len(s.places)) && s.places[opcode] > 0 {
		return &s.Instructions[s.places[opcode]-1]
	}
	i, found := slices.BinarySearchFunc(s.Instructions, opcode, func(in Instruction, opcode uint32) int {
		return cmp.Compare(in.Opcode, opcode)
	})
	if !found {
		return nil
	}
	return &s.Instructions[i]
}

// Core returns the instructions of the core specification and its extensions.
func Core() *Set { return &core }

// Extended returns every extended instruction set, in order of ImportName.
func Extended() []*Set { return extended }

// Import returns the set that OpExtInstImport means by name, or nil. Non-semantic sets
// only grow from one version to the next, so a version without a table of its own
// (NonSemantic.ClspvReflection.5) gets the newest table of its family.
func Import(name string) *Set {
	var newest *Set
	family := strings.TrimRight(name, "0123456789")
	versioned := family != name && strings.HasPrefix(name, "NonSemantic.")
	for _, set := range extended {
		if set.ImportName == name {
			return set
		}
		if versioned && strings.HasSuffix(family, ".") && strings.TrimRight(set.ImportName, "0123456789") == family {
			newest = set
		}
	}
	return newest
}

// OpcodeName returns the name of a core opcode, such as "OpLoad", or "Op9999" if it has none.
func OpcodeName(opcode uint16) string {
	if in := Core().Lookup(uint32(opcode)); in != nil {
		return in.Name
	}
	return "Op" + strconv.Itoa(int(opcode))
}
