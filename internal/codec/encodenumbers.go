package codec

import "github.com/markv/markv/internal/format/modelfile"

// hasGaps reports whether many numbers are missing, as after an optimiser has deleted instructions.
func (p *program) hasGaps() bool {
	ids, beyond := uint32(len(p.numbers)-firstID), uint32(0)
	for _, number := range p.numbers {
		if number > ids {
			beyond++
		}
	}
	return beyond > ids/8
}

func (e *Encoder) writeNumbers() {
	n := &e.numberer
	n.start(&e.state)
	moves := e.codec.Alphabets[modelfile.MoveRoot]
	// A move says whether the next id moves too, so it is written when that is known.
	var last choice
	run, runTable, lastTable := uint32(1), n.runTable(), uint16(NoTable)
	writeUpTo := func(run uint32) {
		if lastTable != NoTable && run == 1 {
			move := moves.Symbols[last.index]
			e.putIn(moves, PartNumbering, lastTable, choose(moves, move.Kind, move.List+1, last.value))
			return
		}
		if lastTable != NoTable {
			e.putIn(moves, PartNumbering, lastTable, last)
		}
		e.putNumber(PartNumbering, runTable, run)
	}
	for _, part := range e.numberingOrder() {
		for i, id := range part {
			number := e.target.numbers[id]
			if original, stride := n.original(id); n.predict(original, stride) == number {
				n.assignPredicted(part[i : i+1])
				run++
				continue
			}
			writeUpTo(run)
			last, lastTable = e.chooseMove(id, number), n.moveTable(id)
			n.assignMoved(id, number, &moves.Symbols[last.index])
			run, runTable = 1, n.runTable()
		}
	}
	writeUpTo(0)
}

// chooseMove returns the move with the smallest value, near enough, that leads to number.
func (e *Encoder) chooseMove(id, number uint32) choice {
	n, moves := &e.numberer, e.codec.Alphabets[modelfile.MoveRoot]
	kind, list, value, weight := modelfile.Absolute, uint8(0), number, uint64(number)*4
	try := func(k modelfile.Kind, l uint8, v uint32, factor uint64) {
		if w := (uint64(v) + 1) * factor; w < weight && moves.Covers(k, v) {
			kind, list, value, weight = k, l, v, w
		}
	}
	if original, stride := n.original(id); stride != 0 {
		try(modelfile.Shifted, 0, zigzag(number-n.shifted(original)), 3)
	}
	for cursor := range uint8(modelfile.Cursors) {
		if number > n.runs[cursor] {
			try(modelfile.Gap, 2*cursor, number-n.free(n.runs[cursor]+1), 2+2*uint64(cursor))
		}
	}
	if last := n.runs[0]; number < last && last-number < freeReach && !n.taken.has(number) {
		skip := uint32(0)
		for between := last - 1; between > number && moves.Covers(modelfile.Hole, skip); between-- {
			if !n.taken.has(between) {
				skip++
			}
		}
		try(modelfile.Hole, 0, skip, 2)
	}
	try(modelfile.Jump, 0, zigzag(number-n.runs[0]), 6)
	return choose(moves, kind, list, value)
}
