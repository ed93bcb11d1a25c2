package spirv

import (
	"slices"

	"github.com/markv/markv/internal/grammar"
)

// A walker divides instructions into operands. It must see them in the module's order,
// because earlier ones say how wide a number is and which set an OpExtInst belongs to.
type walker struct {
	ids     idTable[idFacts]
	imports map[uint32]extendedSet

	// What walk found in the last instruction.
	operands  []operand
	result    uint32 // the id that it defines, or 0
	redefined bool   // result had been defined before
	read      int    // how many words operands cover

	words []uint32
}

// operand is the words [start, end) of an instruction's operands. A pair makes two.
type operand struct {
	kind       *grammar.Kind
	start, end uint16
}

func (o operand) isID() bool {
	return o.kind.Class == grammar.ID || o.kind.Class == grammar.ResultType || o.kind.Class == grammar.Result
}

// walk finds the operands of in, as far as it can be sure of them.
func (w *walker) walk(in Instruction) obstacle {
	w.operands, w.words, w.read, w.result, w.redefined = w.operands[:0], in.Operands, 0, 0, false
	layout := grammar.Core().Lookup(uint32(in.Op))
	if layout == nil {
		return unknownOpcode
	}
	var stop obstacle
	if in.Op == OpLoopControlINTEL {
		stop = w.unstructuredLoopControl()
	} else {
		stop = w.list(layout.Operands)
	}
	if stop == none && w.left() > 0 {
		stop = surplus
	}
	if stop == none && promisesIDs(in.Op) && w.operands[len(w.operands)-1].kind.Class == grammar.Literal {
		stop = unclearIDs
	}
	if w.result != 0 {
		w.define(in.Op)
	}
	return stop
}

func (w *walker) left() int { return len(w.words) - w.read }

func (w *walker) list(operands []grammar.Operand) obstacle {
	for i := range operands {
		o := &operands[i]
		if o.Quantity != grammar.One && w.left() == 0 {
			continue
		}
		if class := o.Kind.Class; o.Quantity == grammar.One && (class == grammar.ID || class == grammar.ResultType) {
			if stop := w.take(o.Kind, 1); stop != none { // as w.one would, without the call
				return stop
			}
			continue
		}
		stop := w.one(o.Kind)
		for stop == none && o.Quantity == grammar.Many && w.left() > 0 {
			stop = w.one(o.Kind)
		}
		if stop != none {
			return stop
		}
		if o.Kind.Class == grammar.ExtInstNumber {
			return w.extended(operands[i+1:])
		}
	}
	return none
}

func (w *walker) one(kind *grammar.Kind) obstacle {
	if w.left() == 0 {
		return tooShort
	}
	word := w.words[w.read]
	switch kind.Class {
	case grammar.String:
		last := slices.IndexFunc(w.words[w.read:], hasZeroByte)
		if last < 0 {
			return unterminated
		}
		return w.take(kind, last+1)
	case grammar.Number:
		if words := w.ids.get(w.words[0]).words(); words > 0 {
			return w.take(kind, words)
		}
		return w.take(kind, w.left()) // nothing ever follows a number
	case grammar.Pair:
		return w.pair(kind)
	}
	w.take(kind, 1)
	switch kind.Class {
	case grammar.Result:
		w.result = word
	case grammar.SpecOpcode:
		return w.specOperation(word)
	case grammar.ValueEnum:
		return w.parameters(kind, word)
	case grammar.BitEnum:
		if kind.Name == "LoopControl" {
			return w.loopParameters(kind, word)
		}
		for ; word != 0; word &= word - 1 {
			if stop := w.parameters(kind, word&-word); stop != none {
				return stop
			}
		}
	}
	return none
}

func (w *walker) take(kind *grammar.Kind, words int) obstacle {
	if words > w.left() {
		return tooShort
	}
	w.operands = append(w.operands, operand{kind, uint16(w.read), uint16(w.read + words)})
	w.read += words
	return none
}

func (w *walker) pair(kind *grammar.Kind) obstacle {
	first, words := kind.Parts[0], 1
	if first.Class == grammar.Literal { // a case of OpSwitch, as wide as the selector
		if words = w.ids.get(w.words[0]).words(); words == 0 {
			return unknownWidth
		}
	}
	if stop := w.take(first, words); stop != none {
		return stop
	}
	return w.take(kind.Parts[1], 1)
}

func (w *walker) parameters(kind *grammar.Kind, value uint32) obstacle {
	if e := kind.Lookup(value); e != nil {
		return w.list(e.Parameters)
	}
	// A new storage class or capability hides nothing; a new decoration may bring ids.
	if w.left() > 0 && kind.FirstWithParameters() != nil {
		return unknownEnumerant
	}
	return none
}

// extended walks the operands after the set and number of an OpExtInst.
func (w *walker) extended(allIDs []grammar.Operand) obstacle {
	set := w.imports[w.words[w.read-2]]
	number := w.words[w.read-1]
	if set.debugInfo {
		if stop, translated := w.translatedDebugInfo(set, number); translated {
			return stop
		}
	}
	if set.nonSemantic { // SPV_KHR_non_semantic_info promises this of any such set
		return w.list(allIDs)
	}
	if layout := set.lookup(number); layout != nil {
		return w.list(layout.Operands)
	}
	if w.left() > 0 {
		return unknownExtended
	}
	return none
}

// specOperation walks the operands after the opcode inside an OpSpecConstantOp.
func (w *walker) specOperation(opcode uint32) obstacle {
	layout := grammar.Core().Lookup(opcode)
	if layout == nil || Op(opcode) == OpSpecConstantOp || len(layout.Operands) < 2 || layout.Operands[1].Kind.Class != grammar.Result {
		return unknownOpcode
	}
	return w.list(layout.Operands[2:])
}
