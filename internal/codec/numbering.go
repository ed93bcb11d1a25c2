package codec

import (
	"math/bits"

	"github.com/markv/markv/internal/format/modelfile"
)

// Numbering gives the ids their real numbers, in the order of their definitions. It predicts each number,
// and codes how many predictions hold before the next move: a number that has to be spelt out.

// freeReach bounds the search for a free number.
const freeReach = 256

// The groups of classes that compilers tend to number alike.
const (
	groupValue = iota
	groupLabel
	groupLocal
	groupFunction
	groupGlobal
)

var groupOf = [modelfile.MaxLists]uint8{
	modelfile.Label: groupLabel, modelfile.Local: groupLocal, modelfile.Function: groupFunction, modelfile.Parameter: groupFunction,
	modelfile.Global: groupGlobal, modelfile.Integer: groupGlobal, modelfile.Constant: groupGlobal, modelfile.Type: groupGlobal,
	modelfile.Pointer: groupGlobal, modelfile.Struct: groupGlobal, modelfile.Import: groupGlobal, modelfile.String: groupGlobal,
}

// What numbering remembers of its last move.
const (
	afterGap = iota
	afterResuming
	afterLeap
	afterShifted
	afterAbsolute
)

var historyAfter = [modelfile.Kinds]uint8{
	modelfile.Hole: afterLeap, modelfile.Jump: afterLeap, modelfile.Shifted: afterShifted, modelfile.Absolute: afterAbsolute,
}

const (
	shiftBits  = 10
	shiftBlock = 3 // numbers that agree above these bits share a shift
)

type shiftEntry struct{ block, shift uint32 }

type numberer struct {
	*state

	taken   numberSet
	runs    [modelfile.Cursors]uint32 // the last number of each run of them, the present one first
	highest uint32
	history uint8 // the kind of the last move
	group   uint8 // of the last id

	// How far the numbers of copied ids lie from those of their originals: lately, and by the original's number.
	shift  uint32
	shifts [1 << shiftBits]shiftEntry
}

// start completes the numbering order with the ids that were never defined.
func (n *numberer) start(s *state) {
	for id := firstID; len(s.defined) < len(s.ids)-firstID; id++ {
		if s.ids[id].at == 0 {
			s.defined = append(s.defined, uint32(id))
		}
	}
	// The map of copies has done its work, so the numbers take its room.
	s.numbers = zeroed(s.own.bound, len(s.ids))
	if s.followOwn {
		s.strides = zeroed(s.strides, len(s.ids))
	}
	*n = numberer{state: s, taken: zeroed(n.taken, max(512, 1<<bits.Len(uint(len(s.ids)/16))))}
}

// A numberSet has a bit for each number, modulo its length, which is a power of two.
type numberSet []uint64

func (s numberSet) word(number uint32) *uint64 { return &s[int(number>>6)&(len(s)-1)] }
func (s numberSet) has(number uint32) bool     { return *s.word(number)&(1<<(number&63)) != 0 }
func (s numberSet) add(number uint32)          { *s.word(number) |= 1 << (number & 63) }

// free returns the first free number from number up, or the one past its reach.
func (n *numberer) free(number uint32) uint32 {
	for passed := uint32(0); passed < freeReach; {
		at := number + passed
		if open := ^*n.taken.word(at) >> (at & 63); open != 0 {
			return number + min(passed+uint32(bits.TrailingZeros64(open)), freeReach)
		}
		passed += 64 - at&63
	}
	return number + freeReach
}

// hole returns the free number that lies below the last number and skip other free ones.
func (n *numberer) hole(skip uint32) uint32 {
	number := n.runs[0]
	for range freeReach {
		if number--; !n.taken.has(number) {
			if skip == 0 {
				break
			}
			skip--
		}
	}
	return number
}

// original returns the number and the stride of the id that id is a copy of. The stride is 0 if there is none to follow.
func (n *numberer) original(id uint32) (number uint32, stride int32) {
	if int(id) >= len(n.origins) {
		return 0, 0
	}
	switch origin := n.origins[id]; {
	case origin >= fromBase:
		return n.base.numbers[origin-fromBase], n.base.strides[origin-fromBase]
	case n.followOwn:
		return n.numbers[origin], n.strides[origin]
	}
	return 0, 0
}

// shifted returns where an original number would be now, going by the nearest that has been copied.
func (n *numberer) shifted(original uint32) uint32 {
	block := original>>shiftBlock + 1
	for _, near := range [...]uint32{block, block - 1, block + 1, block - 2} {
		if entry := n.shifts[near%(1<<shiftBits)]; entry.block == near && near != 0 {
			return original + entry.shift
		}
	}
	return original + n.shift
}

// smallStride is the widest gap that a copy repeats as a gap. Wider ones are leaps to another run of numbers.
const smallStride = 8

// predict returns the next number, for a copy of an id that had a number and a stride.
func (n *numberer) predict(original uint32, stride int32) uint32 {
	if uint32(stride) > smallStride {
		return n.shifted(original)
	}
	return n.free(n.runs[0] + max(uint32(stride), 1))
}

// assignPredicted gives each id the number that is predicted for it.
func (n *numberer) assignPredicted(ids []uint32) {
	if len(ids) == 0 {
		return
	}
	n.group = groupOf[n.ids[ids[len(ids)-1]].class%modelfile.MaxLists]
	if len(n.origins) == 0 {
		n.assignNextFree(ids)
		return
	}
	for _, id := range ids {
		original, stride := n.original(id)
		number := n.runs[0] + 1
		if uint32(stride) > 1 || n.taken.has(number) {
			number = n.predict(original, stride)
		}
		if stride != 0 {
			n.noteShift(original, number)
		}
		n.assign(id, number)
	}
}

// assignNextFree is assignPredicted where no id has an original to follow.
func (n *numberer) assignNextFree(ids []uint32) {
	number, highest, numbers, taken := n.runs[0], n.highest, n.numbers, n.taken
	for _, id := range ids {
		if number++; taken.has(number) {
			number = n.free(number)
		}
		taken.add(number)
		numbers[id], highest = number, max(highest, number)
	}
	n.runs[0], n.highest = number, highest
}

// resumedRun returns the run that a Gap goes on from. The low bit of its List is for another use.
func resumedRun(gap *modelfile.Symbol) uint8 { return gap.List / 2 % modelfile.Cursors }

// moved returns the number that a move leads to.
func (n *numberer) moved(id uint32, move *modelfile.Symbol, value uint32) uint32 {
	switch move.Kind {
	case modelfile.Gap:
		return n.free(n.runs[resumedRun(move)]+1) + value
	case modelfile.Hole:
		return n.hole(value)
	case modelfile.Jump:
		return n.runs[0] + Unzigzag(value)
	case modelfile.Shifted:
		original, _ := n.original(id)
		return n.shifted(original) + Unzigzag(value)
	}
	return value
}

// assignMoved gives an id the number that a move led to. It keeps the run of numbers that the move leaves,
// so that a later one can come back to it. A number that is Absolute says nothing of its neighbours.
func (n *numberer) assignMoved(id, number uint32, move *modelfile.Symbol) {
	if original, stride := n.original(id); stride != 0 && move.Kind != modelfile.Absolute {
		n.noteShift(original, number)
	}
	if c := &n.runs; move.Kind != modelfile.Gap {
		c[1], c[2], c[3] = c[0], c[1], c[2]
		n.history = historyAfter[move.Kind]
	} else {
		for i := resumedRun(move); i > 0; i-- {
			c[i] = c[i-1]
		}
		n.history = min(resumedRun(move), afterResuming)
	}
	n.assign(id, number)
}

func (n *numberer) noteShift(original, number uint32) {
	block := original>>shiftBlock + 1
	n.shift = number - original
	n.shifts[block%(1<<shiftBits)] = shiftEntry{block, n.shift}
}

func (n *numberer) assign(id, number uint32) {
	if n.numbers[id] = number; n.followOwn {
		n.strides[id] = int32(number - n.runs[0])
	}
	n.taken.add(number)
	n.runs[0], n.highest = number, max(n.highest, number)
}

func (n *numberer) runTable() uint16 {
	context := uint16(n.history)*modelfile.Groups + uint16(n.group)
	if n.base != nil {
		context += modelfile.MoveHistories * modelfile.Groups
	}
	return modelfile.NumberRun + context
}

// moveTable returns the table for the move to an id, which becomes the last one.
func (n *numberer) moveTable(id uint32) uint16 {
	context := uint16(n.history)*modelfile.Groups + uint16(n.group)
	n.group = groupOf[n.ids[id].class%modelfile.MaxLists]
	return modelfile.NumberMove + context*modelfile.Groups + uint16(n.group)
}
