// What an instruction does to the state once all its words are in place (format.md, "Finishing an instruction").
// Above all, its result gets a class, and with that a way to be named by later operands.

package markov

import (
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// Finish ends the present instruction, which has n words.
func (s *State) Finish(op *modelfile.Op, n uint32) {
	at := s.At
	s.earlier[s.earlierKey(op, n)] = at
	s.Above = at
	s.advance(n)

	result := uint32(op.Result)
	if result == 0 || result >= n || s.Tags[at+result] < program.Known {
		return
	}
	id := s.Words[at+result]
	info := &s.IDs[id]
	if info.At != 0 || id == 0 { // defined before, or the harmless id of a fault
		return
	}
	info.At = at
	if result == modelfile.TypedResult && s.Tags[at+1] >= program.Known {
		info.inner = s.Words[at+1]
	}

	class := op.Outside
	if s.InFunction {
		class = op.Inside
	}
	switch {
	case info.Class != NoClass:
		s.defineForward(op, id)
	case class != modelfile.Value || info.inner == s.types.void:
		s.declare(op, id, class)
	default:
		info.Class = modelfile.Value
		if !s.copying {
			s.Lists[modelfile.Value].Push(id)
		}
	}
	s.Defined = append(s.Defined, id)
}

// defineForward defines an id that has been used already.
func (s *State) defineForward(op *modelfile.Op, id uint32) {
	pending := &s.Lists[modelfile.PendingValues]
	switch s.IDs[id].Class {
	case modelfile.Label:
		pending = &s.Lists[modelfile.PendingLabels]
		fallthrough
	case modelfile.Value:
		if rank := pending.Rank(id, pendingDepth); rank >= 0 {
			pending.Take(rank)
		}
		s.use(id)
	default:
		s.noteType(op, id)
	}
}

// declare defines a new id that is not an ordinary value.
func (s *State) declare(op *modelfile.Op, id uint32, class uint8) {
	switch class {
	case modelfile.Value: // of type void, so no operand is likely to want it
		class = modelfile.Note
	case modelfile.Constant:
		if uint16(s.wordOf(s.inner(id), 0)) == program.OpTypeInt {
			class = modelfile.Integer
		}
	}
	s.link(id, class)
	switch class {
	case modelfile.Label:
		s.use(id)
	case modelfile.Type, modelfile.Pointer:
		s.noteType(op, id)
		s.describe(op, id)
	case modelfile.Integer, modelfile.Constant:
		s.describe(op, id)
	}
}
