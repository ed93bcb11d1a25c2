package spirv

// This file has the places where real modules depart from the Khronos grammars, so that
// a word which a grammar calls a literal is an id, or the other way round. The tables of
// internal/grammar stay as Khronos has them, because models are trained from them.

import "github.com/markv/markv/internal/grammar"

var (
	idKind      = grammar.Kind{Name: "IdRef", Class: grammar.ID}
	literalKind = grammar.Kind{Name: "LiteralInteger", Class: grammar.Literal}
)

// The grammar gives each of these loop controls one literal. SPV_INTEL_fpga_loop_controls gives them more.
const (
	dependencyArray = 0x40000   // a count, and that many pairs of an array's id and a distance
	loopCount       = 0x1000000 // three numbers of 64 bits
	loopCountWords  = 6
)

// unstructuredLoopControl walks OpLoopControlINTEL. To the grammar it is a list of literals,
// but those are a mask and its parameters, as at the end of OpLoopMerge.
func (w *walker) unstructuredLoopControl() obstacle {
	merge := grammar.Core().Lookup(uint32(OpLoopMerge)).Operands
	if w.left() == 0 {
		return none
	}
	if w.one(merge[len(merge)-1].Kind) != none || w.left() > 0 {
		return unclearIDs // and not malformed, as the grammar allows any words
	}
	return none
}

// loopParameters walks the parameters of each bit of a loop control mask, from the lowest up.
func (w *walker) loopParameters(kind *grammar.Kind, mask uint32) obstacle {
	stop := none
	for rest := mask; rest != 0 && stop == none; rest &= rest - 1 {
		switch bit := rest & -rest; {
		case bit == dependencyArray:
			stop = w.dependencies()
		case bit == loopCount && w.left() >= loopCountWords:
			for range loopCountWords {
				w.take(&literalKind, 1)
			}
		default:
			stop = w.parameters(kind, bit)
		}
	}
	if stop != none && mask&dependencyArray != 0 {
		return unclearIDs // and not malformed, as the words may fit the grammar
	}
	return stop
}

// dependencies walks the parameters of dependencyArray.
func (w *walker) dependencies() obstacle {
	if w.take(&literalKind, 1) != none {
		return tooShort
	}
	for range w.words[w.read-1] {
		if w.left() < 2 || !w.ids.get(w.words[w.read]).defined {
			return unclearIDs
		}
		w.take(&idKind, 1)
		w.take(&literalKind, 1)
	}
	return none
}

// promisesIDs reports whether the parameters of op's decoration or mode are ids by definition.
// If the grammar calls them literals, there is no telling which the producer meant.
func promisesIDs(op Op) bool {
	return op == OpDecorateId || op == OpMemberDecorateIdEXT || op == OpExecutionModeId
}

// Instructions of the debug-info sets.
const (
	debugTypeTemplateTemplateParameter = 16
	debugTypeTemplateParameterPack     = 17
	debugImportedEntity                = 34
	debugSource                        = 35
	debugModuleINTEL                   = 36
	debugSourceContinued               = 102
)

// translatedImportedEntity is DebugImportedEntity as the Khronos LLVM translator writes it,
// with one word more than the grammar has.
var translatedImportedEntity = []grammar.Operand{
	{Kind: &idKind, Name: "Name"},
	{Kind: &literalKind, Name: "Tag"},
	{Kind: &literalKind, Name: "Unused"},
	{Kind: &idKind, Name: "Source"},
	{Kind: &idKind, Name: "Entity"},
	{Kind: &literalKind, Name: "Line"},
	{Kind: &literalKind, Name: "Column"},
	{Kind: &idKind, Name: "Parent"},
}

// translatedDebugInfo walks the operands of a debug-info instruction, and reports true,
// if it is one that the Khronos LLVM translator lays out in its own way.
func (w *walker) translatedDebugInfo(set extendedSet, number uint32) (obstacle, bool) {
	padded := number == debugImportedEntity && w.left() == len(translatedImportedEntity)
	switch {
	case padded && set.nonSemantic: // its tag, line and column may be literals or ids
		return unclearIDs, true
	case set.grammar == nil || set.grammar.ImportName != "OpenCL.DebugInfo.100":
		return none, false
	case padded:
		return w.list(translatedImportedEntity), true
	case number == debugModuleINTEL: // the translator has the line where the grammar has the parent
		return unclearIDs, true
	case number == debugTypeTemplateTemplateParameter || number == debugTypeTemplateParameterPack:
		return unclearIDs, true // some versions swap these two numbers
	}
	return none, false
}
