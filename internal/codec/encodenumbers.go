package codec

import "github.com/markv/markv/internal/tables"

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

func (e *Encoder) writeNumbers(followOwn bool) {
	n := &e.numberer
	n.start(&e.state, followOwn)
	run, table := uint32(1), n.runTable()
	for _, part := range e.numberingOrder() {
		for _, id := range part {
			number := e.target.numbers[id]
			if n.predict(id) == number {
				n.assign(id, number, false)
				run++
				continue
			}
			move := e.chooseMove(id, number)
			e.putNumber(PartNumbering, table, run)
			e.put(PartNumbering, n.moveTable(id), move)
			n.noteMove(move.Symbol)
			n.assign(id, number, move.Kind == tables.Absolute)
			run, table = 1, n.runTable()
		}
	}
	e.putNumber(PartNumbering, table, 0)
}

// chooseMove returns the move with the smallest value, near enough, that leads to number.
func (e *Encoder) chooseMove(id, number uint32) choice {
	n, moves := &e.numberer, e.codec.Alphabets[tables.MoveRoot]
	kind, list, value, weight := tables.Absolute, uint8(0), number, uint64(number)*4
	try := func(k tables.Kind, l uint8, v uint32, factor uint64) {
		if w := (uint64(v) + 1) * factor; w < weight && moves.Covers(k, v) {
			kind, list, value, weight = k, l, v, w
		}
	}
	if original, stride := n.original(id); stride != 0 {
		try(tables.Shifted, 0, zigzag(number-n.shifted(original)), 3)
	}
	for cursor := range uint8(tables.Cursors) {
		if number > n.cursors[cursor] {
			try(tables.Gap, cursor, number-n.free(n.cursors[cursor]+1), 2+2*uint64(cursor))
		}
	}
	if last := n.cursors[0]; number < last && last-number < freeReach && !n.isTaken(number) {
		skip := uint32(0)
		for between := last - 1; between > number && moves.Covers(tables.Hole, skip); between-- {
			if !n.isTaken(between) {
				skip++
			}
		}
		try(tables.Hole, 0, skip, 2)
	}
	try(tables.Jump, 0, zigzag(number-n.cursors[0]), 6)
	return choose(moves, kind, list, value)
}
