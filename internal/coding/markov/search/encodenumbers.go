package search

import (
	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// hasGaps reports whether many numbers are missing, as after an optimiser has deleted instructions.
func hasGaps(p *program.Program) bool {
	ids, beyond := uint32(len(p.Numbers)-program.FirstID), uint32(0)
	for _, number := range p.Numbers {
		if number > ids {
			beyond++
		}
	}
	return beyond > ids/8
}

func (e *Encoder) writeNumbers() {
	n := &e.numberer
	n.Start(&e.State)
	moves := e.Model.Alphabets[modelfile.MoveRoot]
	// A move says whether the next id moves too, so it is written when that is known.
	var last choice
	run, runTable, lastTable := uint32(1), n.RunTable(), uint16(markov.NoTable)
	writeUpTo := func(run uint32) {
		if lastTable != markov.NoTable && run == 1 {
			move := moves.Symbols[last.index]
			e.putIn(moves, markov.PartNumbering, lastTable, choose(moves, move.Kind, move.List+1, last.value))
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
			if original, stride := n.Original(id); n.Predict(original, stride) == number {
				n.AssignPredicted(part[i : i+1])
				run++
				continue
			}
			writeUpTo(run)
			last, lastTable = e.chooseMove(id, number), n.MoveTable(id)
			n.AssignMoved(id, number, &moves.Symbols[last.index])
			run, runTable = 1, n.RunTable()
		}
	}
	writeUpTo(0)
}

// chooseMove returns the move with the smallest value, near enough, that leads to number.
func (e *Encoder) chooseMove(id, number uint32) choice {
	n, moves := &e.numberer, e.Model.Alphabets[modelfile.MoveRoot]
	kind, list, value, weight := modelfile.Absolute, uint8(0), number, uint64(number)*4
	try := func(k modelfile.Kind, l uint8, v uint32, factor uint64) {
		if w := (uint64(v) + 1) * factor; w < weight && moves.Covers(k, v) {
			kind, list, value, weight = k, l, v, w
		}
	}
	if original, stride := n.Original(id); stride != 0 {
		try(modelfile.Shifted, 0, program.Zigzag(number-n.Shifted(original)), 3)
	}
	for cursor := range uint8(modelfile.Runs) {
		if number > n.Runs[cursor] {
			try(modelfile.Gap, 2*cursor, number-n.Taken.Free(n.Runs[cursor]+1), 2+2*uint64(cursor))
		}
	}
	if last := n.Runs[0]; number < last && last-number < markov.FreeReach && !n.Taken.Has(number) {
		skip := uint32(0)
		for between := last - 1; between > number && moves.Covers(modelfile.Hole, skip); between-- {
			if !n.Taken.Has(between) {
				skip++
			}
		}
		try(modelfile.Hole, 0, skip, 2)
	}
	try(modelfile.Jump, 0, program.Zigzag(number-n.Runs[0]), 6)
	return choose(moves, kind, list, value)
}
