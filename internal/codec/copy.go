package codec

import "github.com/markv/markv/internal/tables"

// maxPatched is one more than the last position that a copy can patch.
const maxPatched = 32

// siftDepth is how many of the values that were unused before a copy are checked again after it.
const siftDepth = 4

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
	copyEnd    uint32 // the position at which the last copy ended
	unsifted   uint32 // the first id defined since the last sift
}

func (s *state) resetCopier() {
	s.own = source{program: &s.program, bound: zeroed(s.own.bound, s.idRoom)}
	s.other = source{bound: s.other.bound[:0], origin: fromBase}
	if s.base != nil {
		s.other.program, s.other.bound = &s.base.program, zeroed(s.other.bound, len(s.base.numbers))
	}
	s.copyEnd = 0
}

// sourceTable returns the table for where a copy of a kind (CopyBack, CopyOnward or CopyBase) starts.
func (s *state) sourceTable(kind uint) uint16 {
	if s.at == s.copyEnd {
		return uint16(tables.CopySource + 3 + kind - tables.CopyBack)
	}
	return uint16(tables.CopySource + kind - tables.CopyBack)
}

// runTable returns the table for the number of instructions that a copy repeats before its next patch or its end.
func runTable(kind uint, patched bool) uint16 {
	if patched {
		return uint16(tables.CopyRun + 3 + kind - tables.CopyBack)
	}
	return uint16(tables.CopyRun + kind - tables.CopyBack)
}

// startCopy returns the source of a copy, with its cursor at the first instruction, or nil if there is none.
func (s *state) startCopy(kind uint, where uint32) *source {
	from := &s.own
	switch kind {
	case tables.CopyBack:
		from.cursor = uint32(s.instructions()) - 1 - where
	case tables.CopyBase:
		from = &s.other
		fallthrough
	default:
		from.cursor += unzigzag(where)
	}
	s.unsifted = uint32(len(s.ids))
	if from.program == nil {
		return nil
	}
	return from
}

// endCopy returns the table for the next shape.
func (s *state) endCopy(from *source) uint16 {
	s.sift()
	s.copyEnd = s.at
	if from.origin == fromBase {
		return tables.AfterBaseCopy
	}
	return s.codec.op(s.words[s.above]).Contexts.AfterCopy
}

// sift moves the values that a copy has used off the list of unused ones. Doing so in one sweep spares
// the copy a search for each.
func (s *state) sift() {
	depth := len(s.ids) - int(s.unsifted) + siftDepth
	s.unsifted = uint32(len(s.ids))
	s.lists[tables.Value].Sift(depth, &s.lists[tables.UsedValues], func(id uint32) bool { return s.ids[id].usedIn != 0 })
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
	patch(op *tables.Op, position uint32, table uint16)
}

// repeat copies the instruction at the source's cursor. With a patcher, some of its operands are replaced.
func (s *state) repeat(from *source, p patcher) {
	if from.cursor >= uint32(from.instructions()) {
		s.failed = true
		return
	}
	words, tags := from.instruction(int(from.cursor))
	n := uint32(len(words))
	if !s.hasRoom(n) || p != nil && tags[0] != tagHeader {
		s.failed = true
		return
	}
	from.cursor++
	outWords, outTags := s.words[s.at:][:len(words)], s.tags[s.at:][:len(words)]
	copy(outTags, tags)
	outWords[0] = words[0]
	if tags[0] != tagHeader {
		s.advance(1)
		return
	}
	op := s.codec.op(words[0])
	if op.Scope != tables.NoScope {
		s.enterScope(op.Scope)
	}
	mask := uint32(0)
	if p != nil {
		mask = p.mask(op.Contexts.Mask) << 1
	}
	for i := 1; i < len(words); i++ {
		word := words[i]
		mask >>= 1
		switch t := tags[i]; {
		case mask&1 != 0:
			s.patch(from, p, op, uint32(i), word, t)
			continue
		case t == tagID:
			word = from.mapped(word)
			if info := &s.ids[word]; info.class == tables.Value && word != 0 {
				info.usedIn = s.phase
			} else {
				s.implied(word)
			}
		case t == tagText:
			word = s.repeatString(from, word)
		case t >= tagNew:
			word = s.repeatID(from, word, t)
		}
		outWords[i] = word
	}
	s.finish(op, n)
}

// repeatID returns a new id to stand for one that first appears in the source here.
func (s *state) repeatID(from *source, original uint32, t tag) uint32 {
	var id uint32
	if t == tagNew {
		id = s.newID()
	} else {
		id = s.forward(t - tagForward)
	}
	from.bound[original], s.ids[id].origin = id, original|from.origin
	return id
}

// patch replaces one operand of a copy. An id that replaces an id stands for it from then on.
func (s *state) patch(from *source, p patcher, op *tables.Op, position, original uint32, t tag) {
	table := uint16(tables.PatchOther)
	s.predicted = original
	if t >= tagID {
		s.predicted = from.mapped(original)
	}
	switch {
	case position == uint32(op.Result):
		table = tables.PatchResult
	case t == tagLiteral:
		table = tables.PatchLiteral
	case t == tagID && s.predicted != 0 && s.ids[s.predicted].class < tables.Classes:
		table = tables.PatchID + uint16(s.ids[s.predicted].class)
	}
	s.sift()
	p.patch(op, position, table)
	if t >= tagID && s.tags[s.at+position] >= tagID {
		from.bound[original] = s.words[s.at+position]
	}
	s.predicted = 0
}
