package codec

import (
	"math/bits"

	"github.com/markv/markv/internal/format/modelfile"
)

// A choice is a symbol of some alphabet, with the value that it carries. It is small, since it is passed about a lot.
type choice struct {
	index uint16
	value uint32
}

const (
	// rankDepth is how far down a list the encoder looks.
	rankDepth = 160
	// freshSkips is the most unused ids that a Fresh symbol passes.
	freshSkips = 15
)

func choose(alphabet *modelfile.Alphabet, kind modelfile.Kind, list uint8, value uint32) choice {
	return choice{alphabet.Find(kind, list, value), value}
}

func (e *Encoder) operand(kind modelfile.Kind, list uint8, value uint32) choice {
	return choose(e.operands, kind, list, value)
}

// takeOperand returns how to say a word of the present instruction, and updates the lists as the decoder will.
// The choice follows fixed rules and not costs, so that like instructions come to have one shape.
func (e *Encoder) takeOperand(op *modelfile.Op, position, word uint32, t tag) choice {
	switch t {
	case tagID:
		return e.takeID(op, position, word)
	case tagNew:
		e.newID()
		return e.operand(modelfile.New, 0, 0)
	case tagLiteral:
		return e.chooseLiteral(op, position, word)
	case tagText:
		return e.operand(modelfile.Text, 0, 0)
	}
	e.forward(t - tagForward)
	return e.operand(modelfile.Forward, t-tagForward, 0)
}

func (e *Encoder) takeID(op *modelfile.Op, position, id uint32) choice {
	if position == 1 && op.Result == 2 && !e.patching && e.encoding.hasKind[modelfile.Inferred] && e.infer(op, position) == id {
		e.implied(id)
		return e.operand(modelfile.Inferred, 0, 0)
	}
	kind, list, value := e.chooseID(op, position, id)
	c := e.operand(kind, list, value)
	switch kind {
	case modelfile.Descriptor:
		e.implied(id)
	case modelfile.Rank:
		e.ranked(list, value)
	default:
		// Should the decoder come to another id, the module is stored.
		if got, _ := e.resolve(op, position, &e.operands.Symbols[c.index], value); got != id {
			e.failed = true
		}
	}
	return c
}

func (e *Encoder) role(op *modelfile.Op, position uint32) byte {
	if selector := uint32(op.Selector); selector != 0 && position > selector {
		if layout, ok := caseOf(op, e.words[e.at+selector]); ok {
			return layout[alternating(int(position-selector), len(layout))]
		}
	}
	return op.Layout[alternating(int(position), len(op.Layout))]
}

func (e *Encoder) chooseID(op *modelfile.Op, position, id uint32) (kind modelfile.Kind, list uint8, value uint32) {
	has, info := &e.encoding.hasKind, &e.ids[id]
	back, unused := uint32(len(e.ids))-1-id, info.usedIn != e.phase
	switch {
	case position == 1 && op.Layout[0] == modelfile.RoleTarget && e.idAt(e.above, 1) == id:
		return modelfile.Sibling, modelfile.Above, 0
	case info.class >= modelfile.Classes:
		return modelfile.Back, 0, back
	case e.phase == phaseBody && !e.inFunction && unused && back <= 1:
		return modelfile.Back, 0, back
	}

	isValue := info.class == modelfile.Value && e.phase == phaseBody
	skip := -1
	if unused && info.class != modelfile.Value && has[modelfile.Fresh] {
		skip = e.freshRank(info.class, id)
	}
	if info.descriptor != 0 && skip != 0 && has[modelfile.Descriptor] {
		return modelfile.Descriptor, 0, uint32(info.descriptor - 1)
	}
	if skip >= 0 {
		return modelfile.Fresh, info.class, uint32(skip)
	}
	if (isValue || !unused) && has[modelfile.Rank] {
		list := listOf(info)
		if unused {
			list = modelfile.Value
		}
		if rank := e.lists[list].Rank(id, rankDepth); rank >= 0 {
			return modelfile.Rank, list, uint32(rank)
		}
	}
	return e.chooseFarID(op, position, id)
}

// chooseFarID counts to an id from whichever known one is nearest.
func (e *Encoder) chooseFarID(op *modelfile.Op, position, id uint32) (kind modelfile.Kind, list uint8, value uint32) {
	kind, value = modelfile.Back, uint32(len(e.ids))-1-id
	try := func(k modelfile.Kind, l uint8, from uint32) {
		if v := zigzag(id - from); v < value && e.operands.Covers(k, v) {
			kind, list, value = k, l, v
		}
	}
	if class := e.ids[id].class; class != modelfile.Value || e.phase != phaseBody {
		try(modelfile.Near, class, e.cursors[class])
	}
	if e.patching {
		try(modelfile.Sibling, modelfile.Predicted, e.predicted)
	} else {
		try(modelfile.Sibling, modelfile.Earlier, e.reference(op, position, modelfile.Earlier))
	}
	return kind, list, value
}

// freshRank returns the skip for which fresh gives id, or -1.
func (e *Encoder) freshRank(class uint8, id uint32) int {
	skip, at := 0, e.cursors[class]
	for range freshReach {
		if at = e.ids[at].next; at == id {
			return skip
		}
		if e.ids[at].usedIn != e.phase {
			skip++
		}
		if at == 0 || at > id || skip > freshSkips {
			break
		}
	}
	return -1
}

func (e *Encoder) chooseLiteral(op *modelfile.Op, position, word uint32) choice {
	if word < 8 && op.Result != 0 {
		return e.operand(modelfile.Literal, modelfile.Unsigned, word)
	}
	best := e.common(e.operands.FindLiteral(word), word)
	extra := e.operands.Symbols[best.index].Extra
	if extra > 16 {
		if value, places, ok := asDecimal(word); ok {
			return e.operand(modelfile.Decimal, places, value)
		}
	}
	role, which := e.role(op, position), uint8(modelfile.Earlier)
	switch {
	case role == modelfile.RoleMember && e.idAt(e.above, 1) == e.words[e.at+1] && word-e.wordAt(e.above, position) <= 1:
		return e.operand(modelfile.Offset, modelfile.Above, zigzag(word-e.wordAt(e.above, position)))
	case e.patching && word >= 8:
		which = modelfile.Predicted
	case role != modelfile.RoleCount:
		return best
	}
	// An offset has to be much the smaller number, unless it is the usual step up.
	difference := word - e.reference(op, position, which)
	value := zigzag(difference)
	stepsUp := op.Result == 0 && difference < word
	if e.operands.Covers(modelfile.Offset, value) && (stepsUp || extra > 0 && value < word/2) {
		return e.common(e.operands.Find(modelfile.Offset, which, value), value)
	}
	return best
}

// common returns the model's own symbol for a value, if it has one, in place of the symbol that covers it.
func (e *Encoder) common(index uint16, value uint32) choice {
	if symbol := e.operands.Symbols[index]; symbol.Extra != 0 {
		if own := e.encoding.common[commonKey(symbol.Kind, symbol.List)].get(value); own != 0 {
			index = uint16(own)
		}
	}
	return choice{index, value}
}

// asDecimal finds the fewest decimal places with which Decimal gives word.
func asDecimal(word uint32) (value uint32, places uint8, ok bool) {
	shift := 150 - int(word>>23&0xFF)
	if shift < 1 || shift > 60 {
		return 0, 0, false
	}
	mantissa := uint64(word&(1<<23-1) | 1<<23)
	for places, scale := range powersOfTen {
		digits := (mantissa*scale>>(shift-1) + 1) >> 1
		if bits.Len64(digits) > 18 {
			break
		}
		if value := uint32(digits-1)<<1 | word>>31; digits > 0 && Decimal(value, uint8(places)) == word {
			return value, uint8(places), true
		}
	}
	return 0, 0, false
}
