package codec

import (
	"math/bits"

	"github.com/markv/markv/internal/format/modelfile"
)

// freshReach bounds the walk along a chain, so that time stays linear.
const freshReach = 48

// resolve returns the word and the tag that an operand's symbol and value stand for, and updates the lists.
// The caller deals with Text.
func (s *state) resolve(op *modelfile.Op, position uint32, symbol *modelfile.Symbol, value uint32) (uint32, tag) {
	var id uint32
	switch symbol.Kind {
	case modelfile.Literal:
		return value, tagLiteral
	case modelfile.Decimal:
		return Decimal(value, symbol.List), tagLiteral
	case modelfile.Offset:
		return s.reference(op, position, symbol.List) + Unzigzag(value), tagLiteral
	case modelfile.New:
		return s.newID(), tagNew
	case modelfile.Forward:
		return s.forward(symbol.List), tagForward + symbol.List
	case modelfile.Rank:
		return s.ranked(symbol.List, value), tagID
	case modelfile.Descriptor:
		return s.implied(s.described[1+value]), tagID
	case modelfile.Inferred:
		return s.implied(s.infer(op, position)), tagID
	case modelfile.Fresh:
		return s.takeFresh(symbol.List, value), tagID
	case modelfile.Near:
		id = s.checked(s.cursors[symbol.List] + Unzigzag(value))
		if s.ids[id].usedIn != s.phase {
			s.cursors[symbol.List] = id
		}
	case modelfile.Back:
		id = uint32(len(s.ids)) - 1 - value
	case modelfile.Sibling:
		return s.implied(s.checked(s.reference(op, position, symbol.List) + Unzigzag(value))), tagID
	}
	id = s.checked(id)
	s.use(id)
	return id, tagID
}

// checked returns id if there is such an id.
func (s *state) checked(id uint32) uint32 {
	if id < firstID || id >= uint32(len(s.ids)) {
		s.failed = true
		return 0
	}
	return id
}

// implied notes the use of an id that did not come from a list.
func (s *state) implied(id uint32) uint32 {
	if s.ids[id].usedIn != s.phase {
		s.useChecked(id)
	}
	return id
}

//go:noinline
func (s *state) useChecked(id uint32) { s.use(s.checked(id)) } // apart, so that implied is inlined

// ranked moves the id at a rank to the front: of its list, or of the used values if it was an unused one.
func (s *state) ranked(list uint8, rank uint32) uint32 {
	from := &s.lists[list%modelfile.MaxLists]
	if rank >= uint32(from.Len()) {
		s.failed = true
		return 0
	}
	var id uint32
	if rank == 0 {
		id = from.Pop()
	} else {
		id = from.Take(int(rank))
	}
	if list == modelfile.Value {
		from, s.ids[id].usedIn = &s.lists[modelfile.UsedValues], s.phase
	}
	from.Push(id)
	return id
}

// takeFresh uses the unused id that comes after skip others from the cursor of a class, and moves the cursor there.
func (s *state) takeFresh(class uint8, skip uint32) uint32 {
	cursor := &s.cursors[class%modelfile.MaxLists]
	for id, steps := s.ids[*cursor].next, freshReach; id != 0 && steps > 0; steps-- {
		info := &s.ids[id]
		if info.usedIn != s.phase {
			if skip == 0 {
				*cursor = id
				s.use(id)
				return id
			}
			skip--
		}
		id = info.next
	}
	s.failed = true
	return 0
}

// reference returns the word that an Offset or a Sibling is counted from.
func (s *state) reference(op *modelfile.Op, position uint32, which uint8) uint32 {
	switch which {
	case modelfile.Above:
		return s.wordAt(s.above, position)
	case modelfile.Earlier:
		return s.wordAt(s.earlier[s.earlierKey(op, position)], position)
	}
	return s.predicted
}

var powersOfTen = [modelfile.DecimalPlaces]uint64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8}

// Decimal returns the 32-bit float nearest to a number with the given decimal places, in integers alone.
// The value's low bit is the sign; the rest, under 2^19, is the digits less one.
func Decimal(value uint32, places uint8) uint32 {
	digits, divisor := uint64(value>>1)+1, powersOfTen[places]
	shift := 63 - bits.Len64(digits)
	quotient := digits << shift / divisor // at least 35 bits
	width := bits.Len64(quotient)
	mantissa := (quotient>>(width-25) + 1) >> 1 // with its leading one, which adds 1 to the exponent
	return value<<31 | (uint32(width-shift+125)<<23 + uint32(mantissa))
}
