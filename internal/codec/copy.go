package codec

import (
	"math/bits"

	"github.com/markv/markv/internal/format/modelfile"
)

// maxPatched is one more than the last position that a copy can patch.
const maxPatched = 32

// fromBase marks an origin as an id of the base.
const fromBase = 1 << 31

// settleDepth is how many of the last ids that a copy has defined can go on a list.
const settleDepth = 12

// A source is a program that instructions are copied from: this one, or the base.
type source struct {
	*program
	// bound holds, by the source's id, the id that stands for it now. Zero means the same id in this
	// program, and none in the base.
	bound  []uint32
	cursor uint32 // the instruction after the last one copied
	origin uint32 // 0 or fromBase
}

// copier is the part of state that repeats instructions with their ids mapped.
type copier struct {
	own, other source
	followOwn  bool     // whether a copy within the module repeats the gaps between its source's numbers
	origins    []uint32 // by id: the id that it is a copy of, or 0. Empty if numbering will follow no copy
	copyEnd    uint32   // the position at which the last copy ended

	copying bool // the values that a copy defines go on no list until it settles them
	settled int  // in defined
}

func (s *state) resetCopier(followOwn bool) {
	s.own = source{program: &s.program, bound: zeroed(s.own.bound, s.idRoom)}
	s.other = source{bound: s.other.bound[:0], origin: fromBase}
	if s.base != nil {
		s.other.program, s.other.bound = &s.base.program, zeroed(s.other.bound, len(s.base.numbers))
	}
	if s.origins = s.origins[:0]; followOwn || s.base != nil {
		s.origins = zeroed(s.origins, s.idRoom)
	}
	s.followOwn, s.copyEnd, s.copying = followOwn, 0, false
}

// sourceTable returns the table for where a copy of a kind (CopyBack, CopyOnward or CopyBase) starts.
func (s *state) sourceTable(kind uint) uint16 {
	if s.at == s.copyEnd {
		return uint16(modelfile.CopySource + modelfile.CopyKinds + kind - modelfile.CopyBack)
	}
	return uint16(modelfile.CopySource + kind - modelfile.CopyBack)
}

// runTable returns the table for the number of instructions that a copy repeats before its next patch or its end.
func runTable(kind uint, patched bool) uint16 {
	if patched {
		return uint16(modelfile.CopyRun + modelfile.CopyKinds + kind - modelfile.CopyBack)
	}
	return uint16(modelfile.CopyRun + kind - modelfile.CopyBack)
}

// startCopy returns the source of a copy, with its cursor at the first instruction, or nil if there is none.
func (s *state) startCopy(kind uint, where uint32) *source {
	from := &s.own
	switch kind {
	case modelfile.CopyBack:
		from.cursor = uint32(s.instructions()) - 1 - where
	case modelfile.CopyBase:
		from = &s.other
		fallthrough
	default:
		from.cursor += Unzigzag(where)
	}
	s.copying, s.settled = true, len(s.defined)
	if from.program == nil {
		return nil
	}
	return from
}

// endCopy returns the table for the next shape.
func (s *state) endCopy(from *source) uint16 {
	s.settle()
	s.copying, s.copyEnd = false, s.at
	if from.origin == fromBase {
		return modelfile.AfterBaseCopy
	}
	return s.codec.op(s.words[s.above]).Contexts.AfterCopy
}

// settle puts the values that a copy has defined on the list of the used or the unused, as they now are.
// Doing so in one sweep spares the copy a search for each that it uses.
func (s *state) settle() {
	ids, unused, used := s.ids, &s.lists[modelfile.Value], &s.lists[modelfile.UsedValues]
	for _, id := range s.defined[max(s.settled, len(s.defined)-settleDepth):] {
		if info := &ids[id]; info.class == modelfile.Value {
			list := unused
			if info.usedIn != 0 {
				list = used
			}
			list.Push(id)
		}
	}
	s.settled = len(s.defined)
}

// mapped returns the id that stands for one of the source's, or 0.
func (from *source) mapped(id uint32) uint32 {
	if bound := from.bound[id]; bound != 0 || from.origin == fromBase {
		return bound
	}
	return id
}

// A patcher supplies the operands that a copy replaces, by reading or by writing them.
type patcher interface {
	// mask returns a bit for each position to patch, from position 1 up.
	mask(table uint16) uint32
	// patch puts the operand at a position in place.
	patch(op *modelfile.Op, position uint32, table uint16)
}

// lay puts up to count instructions from the source's cursor in place, as they are, and moves past them.
// It returns how many, which is fewer where a copy overlaps itself, and where they end.
func (s *state) lay(from *source, count uint32) (laid, end uint32) {
	if uint(from.cursor) >= uint(from.instructions()) {
		s.failed = true
		return 0, 0
	}
	laid = min(count, uint32(from.instructions())-from.cursor)
	start, stop := from.starts[from.cursor], from.starts[from.cursor+laid]
	if !s.hasRoom(stop - start) {
		s.failed = true
		return 0, 0
	}
	from.cursor += laid
	copy(s.words[s.at:], from.words[start:stop])
	copy(s.tags[s.at:], from.tags[start:stop])
	return laid, s.at + stop - start
}

// repeat copies count instructions from the source's cursor.
func (s *state) repeat(from *source, count uint32) {
	for count > 0 && !s.failed {
		laid, end := s.lay(from, count)
		for count -= laid; s.at < end; {
			if s.tags[s.at] != tagHeader {
				s.advance(1)
				continue
			}
			first := s.words[s.at]
			op := s.codec.op(first)
			if op.Scope != modelfile.NoScope {
				s.enterScope(op.Scope)
			}
			s.mapWords(from, s.at+1, s.at+first>>16)
			s.finish(op, first>>16)
		}
	}
}

// repeatPatched copies the instruction at the source's cursor, with some of its operands replaced.
func (s *state) repeatPatched(from *source, p patcher) {
	_, end := s.lay(from, 1)
	if s.failed = s.failed || s.tags[s.at] != tagHeader; s.failed {
		return
	}
	op := s.codec.op(s.words[s.at])
	if op.Scope != modelfile.NoScope {
		s.enterScope(op.Scope)
	}
	done := s.at + 1
	for mask := p.mask(op.Contexts.Mask); mask != 0; mask &= mask - 1 {
		at := s.at + 1 + uint32(bits.TrailingZeros32(mask))
		if at >= end {
			s.failed = true
			break
		}
		s.mapWords(from, done, at)
		s.replaceOperand(from, p, op, at-s.at, s.words[at], s.tags[at])
		done = at + 1
	}
	s.mapWords(from, done, end)
	s.finish(op, end-s.at)
}

// mapWords turns the source's ids and strings into this program's, in operands that have been laid from start to end.
func (s *state) mapWords(from *source, start, end uint32) {
	for at := uint(start); at < uint(end); at++ {
		t := s.tags[at]
		if t == tagLiteral {
			continue
		}
		switch word := &s.words[at]; t {
		case tagID:
			*word = from.mapped(*word)
			if info := &s.ids[*word]; info.usedIn != s.phase {
				if info.class == modelfile.Value {
					info.usedIn = s.phase
				} else {
					s.useChecked(*word)
				}
			}
		case tagNew:
			*word = s.bind(from, *word, s.newID())
		case tagText:
			*word = s.repeatString(from, *word, uint32(at)-s.at)
		default:
			*word = s.bind(from, *word, s.forward(t-tagForward))
		}
	}
}

// bind lets a new id stand for one that first appears in the source here.
func (s *state) bind(from *source, original, id uint32) uint32 {
	if from.bound[original] = id; int(id) < len(s.origins) {
		s.origins[id] = original | from.origin
	}
	return id
}

// replaceOperand patches one operand of a copy. An id that replaces an id stands for it from then on.
func (s *state) replaceOperand(from *source, p patcher, op *modelfile.Op, position, original uint32, t tag) {
	table := uint16(modelfile.PatchOther)
	s.predicted = original
	if t >= tagID {
		s.predicted = from.mapped(original)
	}
	switch {
	case position == uint32(op.Result):
		table = modelfile.PatchResult
	case t == tagLiteral:
		table = modelfile.PatchLiteral
	case t == tagID && s.ids[s.predicted].class < modelfile.Classes:
		table = modelfile.PatchID + uint16(s.ids[s.predicted].class)
	}
	if t >= tagID {
		s.settle()
	}
	p.patch(op, position, table)
	if t >= tagID && s.tags[s.at+position] >= tagID {
		from.bound[original] = s.words[s.at+position]
	}
	s.predicted = 0
}
