// Turning an operand's symbol into its word (format.md, "Operands"). Naming an id also uses it, which is what
// keeps the likely ids at low ranks.

package markov

import (
	"math/bits"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// Resolve returns the word and the tag that an operand's symbol and value stand for, and updates the lists.
// The caller deals with Text.
func (s *State) Resolve(op *modelfile.Op, position uint32, symbol *modelfile.Symbol, value uint32) (uint32, program.Tag) {
	var id uint32
	switch symbol.Kind {
	case modelfile.Literal:
		return value, program.Literal
	case modelfile.Decimal:
		return Decimal(value, symbol.List), program.Literal
	case modelfile.Offset:
		return s.Reference(op, position, symbol.List) + format.Unzigzag(value), program.Literal
	case modelfile.New:
		return s.NewID(), program.New
	case modelfile.Forward:
		return s.Forward(symbol.List), program.Forward + symbol.List
	case modelfile.Rank:
		return s.Ranked(symbol.List, value), program.Known
	case modelfile.Descriptor:
		return s.Touch(s.described[1+value]), program.Known
	case modelfile.Inferred:
		return s.Touch(s.Infer(op, position)), program.Known
	case modelfile.Fresh:
		return s.takeFresh(symbol.List, value), program.Known
	case modelfile.Sibling:
		id = s.checked(s.Reference(op, position, symbol.List) + format.Unzigzag(value))
		return s.Touch(id), program.Known
	case modelfile.Near:
		id = s.checked(s.Cursors[symbol.List] + format.Unzigzag(value))
		if s.IDs[id].UsedIn != s.Phase {
			s.Cursors[symbol.List] = id
		}
	case modelfile.Back:
		id = uint32(len(s.IDs)) - 1 - value
	}
	id = s.checked(id)
	s.use(id)
	return id, program.Known
}

// checked returns id if there is such an id.
func (s *State) checked(id uint32) uint32 {
	if id < program.FirstID || id >= uint32(len(s.IDs)) {
		s.fail(faultNoSuchID)
		return 0
	}
	return id
}

// Touch uses an id unless it has been used in this phase, and returns it.
func (s *State) Touch(id uint32) uint32 {
	if s.IDs[id].UsedIn != s.Phase {
		s.useChecked(id)
	}
	return id
}

//go:noinline
func (s *State) useChecked(id uint32) { s.use(s.checked(id)) } // apart, so that Touch is inlined

// Ranked moves the id at a rank to the front: of its list, or of the used values if it was an unused one.
func (s *State) Ranked(list uint8, rank uint32) uint32 {
	from := &s.Lists[list%modelfile.MaxLists]
	if rank >= uint32(from.Len()) {
		s.fail(faultRank)
		return 0
	}
	var id uint32
	if rank == 0 {
		id = from.Pop()
	} else {
		id = from.Take(int(rank))
	}
	to := from
	if list == modelfile.Value {
		to = &s.Lists[modelfile.UsedValues]
		s.IDs[id].UsedIn = s.Phase
	}
	to.Push(id)
	return id
}

// takeFresh uses the unused id that comes after skip others from the cursor of a class, and moves the cursor there.
func (s *State) takeFresh(class uint8, skip uint32) uint32 {
	cursor := &s.Cursors[class%modelfile.MaxLists]
	id := s.IDs[*cursor].Next
	for steps := FreshReach; id != 0 && steps > 0; steps-- {
		info := &s.IDs[id]
		if info.UsedIn != s.Phase {
			if skip == 0 {
				*cursor = id
				s.use(id)
				return id
			}
			skip--
		}
		id = info.Next
	}
	s.fail(faultFresh)
	return 0
}

// PowersOfTen has the divisor for each number of decimal places.
var PowersOfTen = [modelfile.DecimalPlaces]uint64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8}

// The layout of a 32-bit float.
const (
	MantissaBits = 23
	ExponentBias = 127
)

// Decimal returns the 32-bit float nearest to a number with the given decimal places. It uses integers alone,
// so that every machine agrees. The value's low bit is the sign; the rest, under 2^19, is the digits less one.
func Decimal(value uint32, places uint8) uint32 {
	digits := uint64(value>>1) + 1
	shift := 63 - bits.Len64(digits)
	quotient := digits << shift / PowersOfTen[places] // at least 35 bits
	width := bits.Len64(quotient)

	// Keep the leading one, the mantissa and one bit to round by. The leading one adds 1 to the exponent.
	mantissa := (quotient>>(width-(MantissaBits+2)) + 1) >> 1
	exponent := width - 1 - shift + ExponentBias - 1
	return value<<31 | (uint32(exponent)<<MantissaBits + uint32(mantissa))
}
