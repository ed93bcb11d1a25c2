// Numbering gives the ids their real numbers, in the order of their definitions (format.md, "Numbering").
//
// Compilers mostly count up, so the prediction is the next free number, and a body says only how many predictions
// hold before the next move: a number that has to be spelt out. A compiler that reserves numbers for labels or hoists
// variables works on several runs of numbers at once, so a move can resume one that was left. An id that is a copy
// follows its original: it repeats the same small gap, or lies as far from the original as its neighbours do.

package markov

import (
	"math/bits"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// The groups of classes that compilers tend to number alike.
const (
	groupValue = iota
	groupLabel
	groupLocal
	groupFunction
	groupGlobal
)

var groupOf = [modelfile.MaxLists]uint8{
	modelfile.Label: groupLabel, modelfile.Local: groupLocal,
	modelfile.Function: groupFunction, modelfile.Parameter: groupFunction,
	modelfile.Global: groupGlobal, modelfile.Integer: groupGlobal, modelfile.Constant: groupGlobal,
	modelfile.Type: groupGlobal, modelfile.Pointer: groupGlobal, modelfile.Struct: groupGlobal,
	modelfile.Import: groupGlobal, modelfile.String: groupGlobal,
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
	modelfile.Hole: afterLeap, modelfile.Jump: afterLeap,
	modelfile.Shifted: afterShifted, modelfile.Absolute: afterAbsolute,
}

// A blockShift says how far the copies of a block of numbers lie from their originals. Block 0 is none.
type blockShift struct{ block, shift uint32 }

// A Numberer numbers the ids of a finished program.
type Numberer struct {
	state *State

	Taken   program.NumberSet
	Runs    [modelfile.Runs]uint32 // the last number of each run, the present one first
	Highest uint32
	history uint8 // the kind of the last move
	group   uint8 // of the last id

	shift  uint32 // of the last copy
	shifts [shiftSlots]blockShift
}

// Start readies the numberer for the program that s has built.
func (n *Numberer) Start(s *State) {
	s.listUndefined()
	// The map of copies has done its work, so the numbers take its room.
	s.Numbers = program.Zeroed(s.Own.mapping, len(s.IDs))
	if s.followOwn {
		s.Strides = program.Zeroed(s.Strides, len(s.IDs))
	}
	takenWords := max(minTakenWords, 1<<bits.Len(uint(len(s.IDs)/idsPerTakenWord)))
	*n = Numberer{state: s, Taken: program.Zeroed(n.Taken, takenWords)}
}

// Original returns the number and the stride of the id that id is a copy of. The stride is 0 if there is none to follow.
func (n *Numberer) Original(id uint32) (number uint32, stride int32) {
	s := n.state
	if int(id) >= len(s.origins) {
		return 0, 0
	}
	switch origin := s.origins[id]; {
	case origin >= FromBase:
		return s.Base.Numbers[origin-FromBase], s.Base.Strides[origin-FromBase]
	case s.followOwn:
		return s.Numbers[origin], s.Strides[origin]
	}
	return 0, 0
}

// Shifted returns where an original number would be now, going by the nearest that has been copied.
func (n *Numberer) Shifted(original uint32) uint32 {
	block := original>>shiftBlockBits + 1
	for _, near := range [...]uint32{block, block - 1, block + 1, block - 2} {
		if entry := n.shifts[near%shiftSlots]; entry.block == near && near != 0 {
			return original + entry.shift
		}
	}
	return original + n.shift
}

func (n *Numberer) noteShift(original, number uint32) {
	block := original>>shiftBlockBits + 1
	n.shift = number - original
	n.shifts[block%shiftSlots] = blockShift{block, n.shift}
}

// Predict returns the next number, for a copy of an id that had a number and a stride.
func (n *Numberer) Predict(original uint32, stride int32) uint32 {
	if uint32(stride) > smallStride {
		return n.Shifted(original)
	}
	return n.Taken.Free(n.Runs[0] + max(uint32(stride), 1))
}

// AssignPredicted gives each id the number that is predicted for it.
func (n *Numberer) AssignPredicted(ids []uint32) {
	if len(ids) == 0 {
		return
	}
	n.enterGroupOf(ids[len(ids)-1])
	if len(n.state.origins) == 0 {
		n.assignNextFree(ids)
		return
	}
	for _, id := range ids {
		original, stride := n.Original(id)
		number := n.Runs[0] + 1
		if uint32(stride) > 1 || n.Taken.Has(number) { // otherwise Predict would say the same, more slowly
			number = n.Predict(original, stride)
		}
		if stride != 0 {
			n.noteShift(original, number)
		}
		n.assign(id, number)
	}
}

// assignNextFree is AssignPredicted where no id has an original to follow.
func (n *Numberer) assignNextFree(ids []uint32) {
	number, highest := n.Runs[0], n.Highest
	numbers, taken := n.state.Numbers, n.Taken
	for _, id := range ids {
		number++
		if taken.Has(number) {
			number = taken.Free(number)
		}
		taken.Add(number)
		numbers[id] = number
		highest = max(highest, number)
	}
	n.Runs[0] = number
	n.Highest = highest
}

// resumedRun returns the run that a Gap goes on from. The low bit of its List says whether the next id moves too.
func resumedRun(gap *modelfile.Symbol) uint8 { return gap.List / 2 % modelfile.Runs }

// moved returns the number that a move leads to.
func (n *Numberer) moved(id uint32, move *modelfile.Symbol, value uint32) uint32 {
	switch move.Kind {
	case modelfile.Gap:
		return n.Taken.Free(n.Runs[resumedRun(move)]+1) + value
	case modelfile.Hole:
		return n.Taken.Hole(n.Runs[0], value)
	case modelfile.Jump:
		return n.Runs[0] + format.Unzigzag(value)
	case modelfile.Shifted:
		original, _ := n.Original(id)
		return n.Shifted(original) + format.Unzigzag(value)
	}
	return value
}

// AssignMoved gives an id the number that a move led to. It keeps the run of numbers that the move leaves,
// so that a later one can come back to it. A number that is Absolute says nothing of its neighbours.
func (n *Numberer) AssignMoved(id, number uint32, move *modelfile.Symbol) {
	if original, stride := n.Original(id); stride != 0 && move.Kind != modelfile.Absolute {
		n.noteShift(original, number)
	}
	runs := &n.Runs
	if move.Kind == modelfile.Gap {
		for i := resumedRun(move); i > 0; i-- {
			runs[i] = runs[i-1]
		}
		n.history = min(resumedRun(move), afterResuming)
	} else {
		runs[1], runs[2], runs[3] = runs[0], runs[1], runs[2]
		n.history = historyAfter[move.Kind]
	}
	n.assign(id, number)
}

func (n *Numberer) assign(id, number uint32) {
	s := n.state
	s.Numbers[id] = number
	if s.followOwn {
		s.Strides[id] = int32(number - n.Runs[0])
	}
	n.Taken.Add(number)
	n.Runs[0] = number
	n.Highest = max(n.Highest, number)
}

func (n *Numberer) enterGroupOf(id uint32) {
	n.group = groupOf[n.state.IDs[id].Class%modelfile.MaxLists]
}

func (n *Numberer) context() uint16 { return uint16(n.history)*modelfile.Groups + uint16(n.group) }

// RunTable returns the table for how many predictions hold.
func (n *Numberer) RunTable() uint16 {
	table := modelfile.NumberRun + n.context()
	if n.state.Base != nil {
		table += modelfile.MoveHistories * modelfile.Groups
	}
	return table
}

// MoveTable returns the table for the move to an id, which becomes the last one.
func (n *Numberer) MoveTable(id uint32) uint16 {
	context := n.context()
	n.enterGroupOf(id)
	return modelfile.NumberMove + context*modelfile.Groups + uint16(n.group)
}
