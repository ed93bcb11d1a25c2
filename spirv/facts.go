package spirv

import (
	"strings"

	"github.com/markv/markv/internal/grammar"
)

// idFacts describes an id and, if it is a scalar type or a value of one, that type.
type idFacts struct {
	defined bool
	format  numberFormat
	bits    uint16 // 0 if unknown
}

type numberFormat uint8

const (
	unsignedInteger numberFormat = iota
	signedInteger
	ieeeFloat
	otherFloat
)

func (f idFacts) words() int { return (int(f.bits) + 31) / 32 }

// extendedSet is what an OpExtInstImport imports.
type extendedSet struct {
	grammar     *grammar.Set // nil if unknown
	nonSemantic bool
	debugInfo   bool
}

// importSet describes the set of that name. The debug-info sets are DebugInfo,
// OpenCL.DebugInfo.100, NonSemantic.Shader.DebugInfo.N and the Khronos translator's
// SPIRV.debug, which has no grammar.
func importSet(name string) extendedSet {
	set := extendedSet{grammar: grammar.Import(name), nonSemantic: strings.HasPrefix(name, "NonSemantic.")}
	set.debugInfo = name == "SPIRV.debug" || set.grammar != nil && strings.Contains(name, "DebugInfo")
	return set
}

func (s extendedSet) lookup(number uint32) *grammar.Instruction {
	if s.grammar == nil {
		return nil
	}
	return s.grammar.Lookup(number)
}

// define records what later instructions need to know about the result.
func (w *walker) define(op Op) {
	var facts idFacts
	switch {
	case w.operands[0].kind.Class == grammar.ResultType:
		facts = w.ids.get(w.words[0])
	case (op == OpTypeInt || op == OpTypeFloat) && len(w.words) >= 2 && w.words[1] <= 0xFFFF:
		facts = idFacts{format: formatOf(op, w.words[2:]), bits: uint16(w.words[1])}
	case op == OpExtInstImport:
		if w.imports == nil {
			w.imports = make(map[uint32]extendedSet)
		}
		w.imports[w.result] = importSet(stringAt(w.words[1:]))
	}
	facts.defined = true
	w.redefined = w.ids.get(w.result).defined
	w.ids.set(w.result, facts)
}

func formatOf(op Op, afterWidth []uint32) numberFormat {
	switch {
	case op == OpTypeFloat && len(afterWidth) == 0:
		return ieeeFloat
	case op == OpTypeFloat:
		return otherFloat
	case len(afterWidth) > 0 && afterWidth[0] != 0:
		return signedInteger
	}
	return unsignedInteger
}
