// The quick coding's own numbering (format.md, "Numbers").
//
// Each definition carries a move, which says where its number lies from those before. Nearly always that is "the next
// free one", which a shape can fix, and where an optimiser has left gaps, the opcode and the operands foretell them.
// Moves are relative, so copies repeat them along with their instructions.

package quick

import (
	"math/bits"

	"github.com/markv/markv/internal/program"
)

// A Numberer gives numbers in order of definition. The encoder and the decoder both drive it.
type Numberer struct {
	Runs    [Runs]uint32 // the last number of each run of numbers, the present one first
	Highest uint32
	Taken   program.NumberSet
}

// NameSpace returns the size of the table of names for so many definitions: a power of two, so that a mask bounds it.
func NameSpace(definitions int) int { return 1 << bits.Len(uint(FirstName+definitions-1)) }

// Start readies the numberer for so many definitions.
func (n *Numberer) Start(definitions int) {
	*n = Numberer{Taken: program.Zeroed(n.Taken, max(minTakenWords, NameSpace(definitions)/namesPerTakenWord))}
}

// Free returns the first free number after a run's last, or the one past its reach.
func (n *Numberer) Free(run uint8) uint32 { return n.Taken.Free(n.Runs[run%Runs] + 1) }

// Give returns the number that a definition's move leads to, and takes it.
func (n *Numberer) Give(definition Step) uint32 {
	move, value := definition.Tag()&moveMask, definition.Value()
	number := n.Runs[0] + 1
	if move != 0 || n.Taken.Has(number) {
		number = n.move(move, value)
	} else {
		number += value
	}
	n.Runs[0] = number
	n.Highest = max(n.Highest, number)
	n.Taken.Add(number)
	return number
}

// move keeps the run that it leaves, so that a later one can come back to it. A new run takes the oldest's place.
func (n *Numberer) move(move uint8, value uint32) (number uint32) {
	switch {
	case move < Runs:
		number = n.Free(move) + value
	case move == MoveHole:
		number = n.Taken.Hole(n.Runs[0], value)
	default:
		number = n.Runs[0] + value
	}
	for i := min(move, Runs-1); i > 0; i-- {
		n.Runs[i] = n.Runs[i-1]
	}
	return number
}
