package codec

import (
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/spirv"
)

// finish ends an instruction of n words, all of which are in place.
func (s *state) finish(op *modelfile.Op, n uint32) {
	at := s.at
	s.above, s.earlier[s.earlierKey(op, n)] = at, at
	s.advance(n)
	result := uint32(op.Result)
	if result == 0 || result >= n || s.tags[at+result] < tagID {
		return
	}
	id := s.words[at+result]
	info := &s.ids[id]
	if info.at != 0 || id == 0 {
		return
	}
	if result == 2 && s.tags[at+1] >= tagID {
		info.inner = s.words[at+1]
	}
	class := op.Outside
	if s.inFunction {
		class = op.Inside
	}
	switch info.at = at; {
	case info.class != modelfile.Classes:
		s.defineForward(op, id)
	case class != modelfile.Value || info.inner == s.types.void:
		s.declare(op, id, class)
	default:
		if info.class = modelfile.Value; !s.copying {
			s.lists[modelfile.Value].Push(id)
		}
	}
	s.defined = append(s.defined, id)
}

// pendingDepth bounds the search for an id that leaves a pending list.
const pendingDepth = 16

// defineForward defines an id that has been used already.
func (s *state) defineForward(op *modelfile.Op, id uint32) {
	pending := &s.lists[modelfile.PendingValues]
	switch s.ids[id].class {
	case modelfile.Label:
		pending = &s.lists[modelfile.PendingLabels]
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
func (s *state) declare(op *modelfile.Op, id uint32, class uint8) {
	switch class {
	case modelfile.Value:
		class = modelfile.Note
	case modelfile.Constant:
		if spirv.Op(s.wordOf(s.inner(id), 0)) == spirv.OpTypeInt {
			class = modelfile.Integer
		}
	}
	s.link(id, class)
	switch class {
	case modelfile.Label:
		s.use(id)
	case modelfile.Type, modelfile.Pointer:
		s.noteType(op, id)
		fallthrough
	case modelfile.Integer, modelfile.Constant:
		s.describe(op, id)
	}
}
