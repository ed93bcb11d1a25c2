// Writing the real numbers of the ids (format.md, "Numbering"). Most are what the numberer predicts, and only the
// length of each such run is written. Any other number takes a move, of whichever kind gives it the smallest value.

package search

import (
	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// Each move has two lists: one for when a run follows, and the next for when another move does.
const (
	listsPerMove = 2
	movesAgain   = 1
)

// hasGaps reports whether many numbers are missing, as after an optimiser has deleted instructions.
func hasGaps(p *program.Program) bool {
	ids := uint32(len(p.Numbers) - program.FirstID)
	beyond := uint32(0)
	for _, number := range p.Numbers {
		if number > ids {
			beyond++
		}
	}
	return beyond > ids/gapRarity
}

// writeNumbering writes the numbers and the bound, in whichever way is smaller.
func (e *Encoder) writeNumbering() {
	if e.TryCanonical {
		defines, base := e.ForCanonical()
		plan := e.canonical.Plan(&e.Program, defines, e.target.Numbers, e.target.Frame.Header[program.BoundWord], base)
		if plan.Bits < e.out.measure(e.writeOwnNumbering) {
			for _, field := range plan.Fields {
				e.out.write(field.Value, field.Width)
			}
			e.Numbering = format.Canonical
			return
		}
	}
	e.writeOwnNumbering()
}

func (e *Encoder) writeOwnNumbering() {
	e.writeNumbers()
	excess := e.target.Frame.Header[program.BoundWord] - (e.numberer.Highest + 1)
	e.putNumber(markov.PartFrame, modelfile.BoundExcess, format.Zigzag(excess))
}

func (e *Encoder) writeNumbers() {
	n := &e.numberer
	n.Start(&e.State)
	moves := e.Model.Alphabets[modelfile.MoveRoot]
	// A move says whether the next id moves too, so it is written when that is known.
	var last choice
	run := uint32(1)
	runTable := n.RunTable()
	lastTable := uint16(markov.NoTable)
	writeUpTo := func(run uint32) {
		if lastTable != markov.NoTable && run == 1 {
			move := moves.Symbols[last.index]
			e.putIn(moves, markov.PartNumbering, lastTable, choose(moves, move.Kind, move.List+movesAgain, last.value))
			return
		}
		if lastTable != markov.NoTable {
			e.putIn(moves, markov.PartNumbering, lastTable, last)
		}
		e.putNumber(markov.PartNumbering, runTable, run)
	}
	for _, part := range e.NumberingOrder() {
		for i, id := range part {
			number := e.target.Numbers[id]
			original, stride := n.Original(id)
			if n.Predict(original, stride) == number {
				n.AssignPredicted(part[i : i+1])
				run++
				continue
			}
			writeUpTo(run)
			last = e.chooseMove(id, number)
			lastTable = n.MoveTable(id)
			n.AssignMoved(id, number, &moves.Symbols[last.index])
			run = 1
			runTable = n.RunTable()
		}
	}
	writeUpTo(0)
}

// chooseMove returns the move with the smallest value, near enough, that leads to number.
func (e *Encoder) chooseMove(id, number uint32) choice {
	n := &e.numberer
	moves := e.Model.Alphabets[modelfile.MoveRoot]
	kind, list, value := modelfile.Absolute, uint8(0), number
	weight := uint64(number) * absoluteWeight
	try := func(k modelfile.Kind, l uint8, v uint32, factor uint64) {
		if w := (uint64(v) + 1) * factor; w < weight && moves.Covers(k, v) {
			kind, list, value = k, l, v
			weight = w
		}
	}
	if original, stride := n.Original(id); stride != 0 {
		try(modelfile.Shifted, 0, format.Zigzag(number-n.Shifted(original)), shiftedWeight)
	}
	for cursor := range uint8(modelfile.Runs) {
		if number > n.Runs[cursor] {
			try(modelfile.Gap, listsPerMove*cursor, number-n.Taken.Free(n.Runs[cursor]+1), gapWeight*uint64(1+cursor))
		}
	}
	if last := n.Runs[0]; number < last && last-number < program.FreeReach && !n.Taken.Has(number) {
		skip := uint32(0)
		for between := last - 1; between > number && moves.Covers(modelfile.Hole, skip); between-- {
			if !n.Taken.Has(between) {
				skip++
			}
		}
		try(modelfile.Hole, 0, skip, holeWeight)
	}
	try(modelfile.Jump, 0, format.Zigzag(number-n.Runs[0]), jumpWeight)
	return choose(moves, kind, list, value)
}
