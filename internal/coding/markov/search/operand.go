// Choosing the symbol for an operand (format.md, "Operands"). Most ids and literals can be said in several ways.
// The choice follows a fixed order of preference and not the model's costs: like instructions then get like symbols,
// which one shape can say all at once, and the trainer can choose before there are any costs.

package search

import (
	"math/bits"

	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// A choice is a symbol of some alphabet, with the value that it carries. It is small, since it is passed about a lot.
type choice struct {
	index uint16
	value uint32
}

func choose(alphabet *modelfile.Alphabet, kind modelfile.Kind, list uint8, value uint32) choice {
	return choice{alphabet.Find(kind, list, value), value}
}

func (e *Encoder) operand(kind modelfile.Kind, list uint8, value uint32) choice {
	return choose(e.operands, kind, list, value)
}

// takeOperand returns how to say a word of the present instruction, and updates the lists as the decoder will.
func (e *Encoder) takeOperand(op *modelfile.Op, position, word uint32, t program.Tag) choice {
	switch t {
	case program.Known:
		return e.takeID(op, position, word)
	case program.New:
		e.NewID()
		return e.operand(modelfile.New, 0, 0)
	case program.Literal:
		return e.chooseLiteral(op, position, word)
	case program.Text:
		return e.operand(modelfile.Text, 0, 0)
	}
	e.Forward(t - program.Forward)
	return e.operand(modelfile.Forward, t-program.Forward, 0)
}

func (e *Encoder) takeID(op *modelfile.Op, position, id uint32) choice {
	isResultType := position == 1 && op.Result == 2
	if isResultType && !e.patching && e.tables.hasKind[modelfile.Inferred] && e.Infer(op, position) == id {
		e.Touch(id)
		return e.operand(modelfile.Inferred, 0, 0)
	}
	kind, list, value := e.chooseID(op, position, id)
	c := e.operand(kind, list, value)
	switch kind {
	case modelfile.Descriptor:
		e.Touch(id)
	case modelfile.Rank:
		e.Ranked(list, value)
	default:
		if got, _ := e.Resolve(op, position, &e.operands.Symbols[c.index], value); got != id {
			e.fail("an operand would decode to another id")
		}
	}
	return c
}

// role returns what the layout, or the case that the selector picks, has at a position.
func (e *Encoder) role(op *modelfile.Op, position uint32) byte {
	if selector := uint32(op.Selector); selector != 0 && position > selector {
		if layout, ok := program.CaseOf(op, e.Words[e.At+selector]); ok {
			return layout[program.Alternating(int(position-selector), len(layout))]
		}
	}
	return op.Layout[program.Alternating(int(position), len(op.Layout))]
}

// chooseID returns the first way to say a known id that applies, from the most telling to the most general.
func (e *Encoder) chooseID(op *modelfile.Op, position, id uint32) (kind modelfile.Kind, list uint8, value uint32) {
	has := &e.tables.hasKind
	info := &e.IDs[id]
	back := uint32(len(e.IDs)) - 1 - id
	unused := info.UsedIn != e.Phase
	switch {
	case position == 1 && op.Layout[0] == modelfile.RoleTarget && e.IDAt(e.Above, 1) == id:
		return modelfile.Sibling, modelfile.Above, 0
	case info.Class >= modelfile.Classes:
		return modelfile.Back, 0, back
	case e.Phase == markov.PhaseMain && !e.InFunction && unused && back <= 1:
		return modelfile.Back, 0, back
	}

	isValue := info.Class == modelfile.Value && e.Phase == markov.PhaseMain
	skip := -1
	if unused && info.Class != modelfile.Value && has[modelfile.Fresh] {
		skip = e.freshRank(info.Class, id)
	}
	if info.Descriptor != 0 && skip != 0 && has[modelfile.Descriptor] {
		return modelfile.Descriptor, 0, uint32(info.Descriptor - 1)
	}
	if skip >= 0 {
		return modelfile.Fresh, info.Class, uint32(skip)
	}
	if (isValue || !unused) && has[modelfile.Rank] {
		list := info.List()
		if unused {
			list = modelfile.Value
		}
		if rank := e.Lists[list].Rank(id, rankDepth); rank >= 0 {
			return modelfile.Rank, list, uint32(rank)
		}
	}
	return e.chooseFarID(op, position, id)
}

// chooseFarID counts to an id from whichever known one is nearest.
func (e *Encoder) chooseFarID(op *modelfile.Op, position, id uint32) (kind modelfile.Kind, list uint8, value uint32) {
	kind, value = modelfile.Back, uint32(len(e.IDs))-1-id
	try := func(k modelfile.Kind, l uint8, from uint32) {
		if v := format.Zigzag(id - from); v < value && e.operands.Covers(k, v) {
			kind, list, value = k, l, v
		}
	}
	if class := e.IDs[id].Class; class != modelfile.Value || e.Phase != markov.PhaseMain {
		try(modelfile.Near, class, e.Cursors[class])
	}
	if e.patching {
		try(modelfile.Sibling, modelfile.Predicted, e.Predicted)
	} else {
		try(modelfile.Sibling, modelfile.Earlier, e.Reference(op, position, modelfile.Earlier))
	}
	return kind, list, value
}

// freshRank returns the skip for which fresh gives id, or -1.
func (e *Encoder) freshRank(class uint8, id uint32) int {
	skip := 0
	at := e.Cursors[class]
	for range markov.FreshReach {
		at = e.IDs[at].Next
		if at == id {
			return skip
		}
		if e.IDs[at].UsedIn != e.Phase {
			skip++
		}
		if at == 0 || at > id || skip > freshSkips {
			break
		}
	}
	return -1
}

// chooseLiteral says a word as it is, as a decimal, or as an offset from a word like it.
func (e *Encoder) chooseLiteral(op *modelfile.Op, position, word uint32) choice {
	if word < smallLiteral && op.Result != 0 {
		return e.operand(modelfile.Literal, modelfile.Unsigned, word)
	}
	best := e.common(e.operands.FindLiteral(word), word)
	extra := e.operands.Symbols[best.index].Extra
	if extra > decimalFromBits {
		if value, places, ok := asDecimal(word); ok {
			return e.operand(modelfile.Decimal, places, value)
		}
	}
	role := e.role(op, position)
	which := uint8(modelfile.Earlier)
	switch {
	case role == modelfile.RoleMember && e.IDAt(e.Above, 1) == e.Words[e.At+1] && word-e.WordAt(e.Above, position) <= 1:
		return e.operand(modelfile.Offset, modelfile.Above, format.Zigzag(word-e.WordAt(e.Above, position)))
	case e.patching && word >= smallLiteral:
		which = modelfile.Predicted
	case role != modelfile.RoleCount:
		return best
	}
	// An offset has to be much the smaller number, unless it is the usual step up.
	difference := word - e.Reference(op, position, which)
	value := format.Zigzag(difference)
	stepsUp := op.Result == 0 && difference < word
	if e.operands.Covers(modelfile.Offset, value) && (stepsUp || extra > 0 && value < word/2) {
		return e.common(e.operands.Find(modelfile.Offset, which, value), value)
	}
	return best
}

// common returns the model's own symbol for a value, if it has one, in place of the symbol that covers it.
func (e *Encoder) common(index uint16, value uint32) choice {
	if symbol := e.operands.Symbols[index]; symbol.Extra != 0 {
		if own := e.tables.common[commonKey(symbol.Kind, symbol.List)].get(value); own != 0 {
			index = uint16(own)
		}
	}
	return choice{index, value}
}

// The layout of a 32-bit float.
const (
	fractionBits = 23
	exponentMask = 0xFF
	exponentBias = 127
	signBit      = 31
	// maxFloatShift leaves out floats too small to have a digit in any decimal place.
	maxFloatShift = 60
)

// asDecimal finds the fewest decimal places with which Decimal gives word.
func asDecimal(word uint32) (value uint32, places uint8, ok bool) {
	// The float's magnitude is mantissa / 2^shift.
	shift := exponentBias + fractionBits - int(word>>fractionBits&exponentMask)
	if shift < 1 || shift > maxFloatShift {
		return 0, 0, false
	}
	mantissa := uint64(word&(1<<fractionBits-1) | 1<<fractionBits)
	for places, scale := range markov.PowersOfTen {
		digits := (mantissa*scale>>(shift-1) + 1) >> 1 // rounded to nearest
		if bits.Len64(digits) > maxDecimalBits {
			break
		}
		value := uint32(digits-1)<<1 | word>>signBit
		if digits > 0 && markov.Decimal(value, uint8(places)) == word {
			return value, uint8(places), true
		}
	}
	return 0, 0, false
}
