// Copies (format.md, "Copies"). Inlining, unrolling and shader variants repeat whole stretches of instructions, but
// never with the same ids. So a copy keeps a map from its source's ids to this program's. A result gets a new id, and
// later operands follow it through the map. Where an operand differs even so, the copy patches it, and the map
// learns that too.

package markov

import (
	"math/bits"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// FromBase marks an origin as an id of the base.
const FromBase = 1 << 31

// A Source is a program that instructions are copied from: this one, or the base.
type Source struct {
	*program.Program
	Place  uint32 // the instruction after the last one copied
	Origin uint32 // 0 or FromBase

	// mapping holds, by the source's id, the id that stands for it now. Zero means the same id in this
	// program, and none in the base.
	mapping []uint32
}

// Mapped returns the id that stands for one of the source's, or 0.
func (from *Source) Mapped(id uint32) uint32 {
	if mapped := from.mapping[id]; mapped != 0 || from.Origin == FromBase {
		return mapped
	}
	return id
}

// copier is the part of State that repeats instructions.
type copier struct {
	Own, Other Source   // this program, and the base
	followOwn  bool     // whether a copy within the module repeats the gaps between its source's numbers
	origins    []uint32 // by id: the id that it is a copy of, or 0. Empty if numbering will follow no copy
	copyEnd    uint32   // the address at which the last copy ended

	copying bool // the values that a copy defines go on no list until it settles them
	settled int  // in Defined
}

func (s *State) resetCopier(followOwn bool) {
	s.Own = Source{Program: &s.Program, mapping: program.Zeroed(s.Own.mapping, s.idRoom)}
	s.Other = Source{Origin: FromBase, mapping: s.Other.mapping[:0]}
	if s.Base != nil {
		s.Other.Program = &s.Base.Program
		s.Other.mapping = program.Zeroed(s.Other.mapping, len(s.Base.Numbers))
	}
	s.origins = s.origins[:0]
	if followOwn || s.Base != nil {
		s.origins = program.Zeroed(s.origins, s.idRoom)
	}
	s.followOwn = followOwn
	s.copyEnd = 0
	s.copying = false
}

// SourceTable returns the table for where a copy of a kind (CopyBack, CopyOnward or CopyBase) starts.
func (s *State) SourceTable(kind uint) uint16 {
	table := uint16(modelfile.CopySource + kind - modelfile.CopyBack)
	if s.At == s.copyEnd {
		table += modelfile.CopyKinds
	}
	return table
}

// RunTable returns the table for the number of instructions that a copy repeats before its next patch or its end.
func RunTable(kind uint, patched bool) uint16 {
	table := uint16(modelfile.CopyRun + kind - modelfile.CopyBack)
	if patched {
		table += modelfile.CopyKinds
	}
	return table
}

// StartCopy returns the source of a copy, with its place at the first instruction, or nil if there is none.
func (s *State) StartCopy(kind uint, where uint32) *Source {
	from := &s.Own
	if kind == modelfile.CopyBase {
		from = &s.Other
	}
	if kind == modelfile.CopyBack {
		from.Place = uint32(s.Instructions()) - 1 - where
	} else {
		from.Place += format.Unzigzag(where)
	}
	s.copying = true
	s.settled = len(s.Defined)
	if from.Program == nil {
		s.fail(faultNoBase)
		return nil
	}
	return from
}

// EndCopy returns the table for the next shape.
func (s *State) EndCopy(from *Source) uint16 {
	s.settle()
	s.copying = false
	s.copyEnd = s.At
	if from.Origin == FromBase {
		return modelfile.AfterBaseCopy
	}
	return s.Model.Op(s.Words[s.Above]).Contexts.AfterCopy
}

// settle puts the values that a copy has defined on the list of the used or the unused, as they now are.
// Doing so in one sweep spares the copy a search for each that it uses.
func (s *State) settle() {
	ids := s.IDs
	unused, used := &s.Lists[modelfile.Value], &s.Lists[modelfile.UsedValues]
	for _, id := range s.Defined[max(s.settled, len(s.Defined)-settleDepth):] {
		if info := &ids[id]; info.Class == modelfile.Value {
			list := unused
			if info.UsedIn != 0 {
				list = used
			}
			list.Push(id)
		}
	}
	s.settled = len(s.Defined)
}

// lay puts up to count instructions from the source's place in the program, as they are, and moves past them.
// It returns how many, which is fewer where a copy overlaps itself, and the address at which they end.
func (s *State) lay(from *Source, count uint32) (laid, end uint32) {
	if uint(from.Place) >= uint(from.Instructions()) {
		s.fail(faultCopySource)
		return 0, 0
	}
	laid = min(count, uint32(from.Instructions())-from.Place)
	start, stop := from.Starts[from.Place], from.Starts[from.Place+laid]
	if !s.hasRoom(stop - start) {
		s.fail(faultNoRoom)
		return 0, 0
	}
	from.Place += laid
	copy(s.Words[s.At:], from.Words[start:stop])
	copy(s.Tags[s.At:], from.Tags[start:stop])
	return laid, s.At + stop - start
}

// Repeat copies count instructions from the source's place.
func (s *State) Repeat(from *Source, count uint32) {
	for count > 0 && s.Fault == 0 {
		laid, end := s.lay(from, count)
		count -= laid
		for s.At < end {
			if s.Tags[s.At] != program.Header { // a loose word
				s.advance(1)
				continue
			}
			header := s.Words[s.At]
			op := s.Model.Op(header)
			if op.Scope != modelfile.NoScope {
				s.EnterScope(op.Scope)
			}
			s.mapWords(from, s.At+1, s.At+program.Length(header))
			s.Finish(op, program.Length(header))
		}
	}
}

// A Patcher supplies the operands that a copy replaces, by reading or by writing them.
type Patcher interface {
	// Mask returns a bit for each position to patch, from position 1 up.
	Mask(table uint16) uint32
	// Patch puts the operand at a position in place.
	Patch(op *modelfile.Op, position uint32, table uint16)
}

// RepeatPatched copies the instruction at the source's place, with some of its operands replaced.
func (s *State) RepeatPatched(from *Source, p Patcher) {
	_, end := s.lay(from, 1)
	if s.Fault != 0 {
		return
	}
	if s.Tags[s.At] != program.Header {
		s.fail(faultPatchedLooseWord)
		return
	}
	op := s.Model.Op(s.Words[s.At])
	if op.Scope != modelfile.NoScope {
		s.EnterScope(op.Scope)
	}
	done := s.At + 1
	for mask := p.Mask(op.Contexts.Mask); mask != 0; mask &= mask - 1 {
		at := s.At + 1 + uint32(bits.TrailingZeros32(mask))
		if at >= end {
			s.fail(faultPatchPosition)
			break
		}
		s.mapWords(from, done, at)
		s.replaceOperand(from, p, op, at-s.At)
		done = at + 1
	}
	s.mapWords(from, done, end)
	s.Finish(op, end-s.At)
}

// mapWords turns the source's ids and strings into this program's, in operands that have been laid from start to end.
func (s *State) mapWords(from *Source, start, end uint32) {
	for at := uint(start); at < uint(end); at++ {
		t := s.Tags[at]
		if t == program.Literal {
			continue
		}
		word := &s.Words[at]
		switch t {
		case program.Known:
			*word = from.Mapped(*word)
			if info := &s.IDs[*word]; info.UsedIn != s.Phase {
				if info.Class == modelfile.Value {
					info.UsedIn = s.Phase // settle will put it on its list
				} else {
					s.useChecked(*word)
				}
			}
		case program.New:
			*word = s.bind(from, *word, s.NewID())
		case program.Text:
			*word = s.repeatString(from, *word, uint32(at)-s.At)
		default:
			*word = s.bind(from, *word, s.Forward(t-program.Forward))
		}
	}
}

// bind lets a new id stand for one that first appears in the source here.
func (s *State) bind(from *Source, original, id uint32) uint32 {
	from.mapping[original] = id
	if int(id) < len(s.origins) {
		s.origins[id] = original | from.Origin
	}
	return id
}

// replaceOperand patches one operand of a copy. An id that replaces an id stands for it from then on.
func (s *State) replaceOperand(from *Source, p Patcher, op *modelfile.Op, position uint32) {
	original, t := s.Words[s.At+position], s.Tags[s.At+position]
	wasID := t >= program.Known
	s.Predicted = original
	if wasID {
		s.Predicted = from.Mapped(original)
		s.settle()
	}

	table := uint16(modelfile.PatchOther)
	switch {
	case position == uint32(op.Result):
		table = modelfile.PatchResult
	case t == program.Literal:
		table = modelfile.PatchLiteral
	case t == program.Known && s.IDs[s.Predicted].Class != NoClass:
		table = modelfile.PatchID + uint16(s.IDs[s.Predicted].Class)
	}
	p.Patch(op, position, table)

	if wasID && s.Tags[s.At+position] >= program.Known {
		from.mapping[original] = s.Words[s.At+position]
	}
	s.Predicted = 0
}
