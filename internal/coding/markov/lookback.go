// Reading finished instructions, for the predictions that go by them (format.md, "State": earlier instructions).
// Each gives 0 where there is no such word, so that one can feed the next unchecked.

package markov

import (
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// earlierKey sorts the present instruction by its opcode, and by its selector if that is before position.
func (s *State) earlierKey(op *modelfile.Op, position uint32) uint8 {
	key := s.Words[s.At] // not op.Opcode, which is 0 for all that the model does not list
	if selector := uint32(op.Selector); selector != 0 && selector < position {
		key += selectorOffset + selectorFactor*s.Words[s.At+selector]
	}
	return uint8(key)
}

// Reference returns the word that an Offset or a Sibling is counted from.
func (s *State) Reference(op *modelfile.Op, position uint32, which uint8) uint32 {
	switch which {
	case modelfile.Above:
		return s.WordAt(s.Above, position)
	case modelfile.Earlier:
		return s.WordAt(s.earlier[s.earlierKey(op, position)], position)
	}
	return s.Predicted
}

// WordAt returns the word at a position of the instruction at an address.
func (s *State) WordAt(at, position uint32) uint32 {
	if position >= s.Words[at]>>16 {
		return 0
	}
	return s.Words[at+position]
}

// IDAt is like WordAt, but returns 0 for a word that is not an id.
func (s *State) IDAt(at, position uint32) uint32 {
	if position >= s.Words[at]>>16 || s.Tags[at+position] < program.Known {
		return 0
	}
	return s.Words[at+position]
}

// wordOf and idOf read the instruction that defines an id.
func (s *State) wordOf(id, position uint32) uint32 { return s.WordAt(s.IDs[id].At, position) }
func (s *State) idOf(id, position uint32) uint32   { return s.IDAt(s.IDs[id].At, position) }

func (s *State) inner(id uint32) uint32 { return s.IDs[id].inner }
