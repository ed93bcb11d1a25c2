// Giving each definition the move that leads to its number, or leaving the numbers to canonical numbering.

package search

import (
	"math/bits"
	"slices"

	"github.com/markv/markv/internal/coding/quick"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
	"github.com/markv/markv/internal/program/canonical"
)

// chooseNumbering gives the definitions their moves.
func (e *Encoder) chooseNumbering() {
	e.moves = program.Zeroed(e.moves, e.definitions)
	if e.TryCanonical {
		e.plan = e.planCanonical()
	}
	e.numberer.Start(e.definitions)
	e.moves = e.moves[:0]
	estimate := 0
	for _, ids := range e.parser.NumberingOrder() {
		for _, id := range ids {
			move := chooseMove(&e.numberer, e.parser.Numbers[id])
			e.numberer.Give(move)
			e.moves = append(e.moves, move)
			estimate += moveCost(move)
		}
	}
	if e.plan == nil || e.plan.Bits >= estimate {
		e.plan = nil
		return
	}
	e.Numbering = format.Canonical
	clear(e.moves)
}

// moveCost estimates the bits of a move.
func moveCost(move quick.Step) int {
	if move == 0 {
		return 0
	}
	return patchCost + bits.Len32(format.Zigzag(move.Value()))
}

// chooseMove returns the move with the smallest value, near enough, that leads to number.
func chooseMove(n *quick.Numberer, number uint32) quick.Step {
	last := n.Runs[0]
	if number == last+1 && !n.Taken.Has(number) {
		return 0
	}
	best := modelfile.NewStep(0, 0, quick.MoveJump, number-last)
	lightest := (uint64(format.Zigzag(number-last)) + 1) * jumpWeight
	try := func(move uint8, value uint32, weight uint64) {
		weight *= uint64(value) + 1
		if weight < lightest {
			best = modelfile.NewStep(0, 0, move, value)
			lightest = weight
		}
	}
	// The differences wrap, so one comparison tells both that the number is on the right side and that it is near.
	for run := range uint8(quick.Runs) {
		if number-n.Runs[run]-1 < maxGap+program.FreeReach {
			if gap := number - n.Free(run); gap < maxGap {
				try(run, gap, gapWeight*uint64(1+run))
			}
		}
	}
	if last-number-1 < program.FreeReach-1 && !n.Taken.Has(number) {
		skip := uint32(0)
		for between := last - 1; between != number && skip < maxSkips; between-- {
			if !n.Taken.Has(between) {
				skip++
			}
		}
		if skip < maxSkips {
			try(quick.MoveHole, skip, holeWeight)
		}
	}
	return best
}

// planCanonical shows canonical numbering the very program that a decoder will. It returns nil if that would refuse it.
func (e *Encoder) planCanonical() *canonical.Plan {
	p := e.parser
	e.numbers = program.Zeroed(e.numbers, quick.NameSpace(e.definitions))
	e.view.Start(len(p.Words)-1, e.definitions)
	order := p.NumberingOrder()
	ids := slices.Concat(order[:]...)
	e.eachWindow(func() {
		for i := range e.words {
			step := e.words[i].plain()
			if quick.IsDefinition(step) {
				step = step.WithValue(e.ids[ids[0]].name)
				e.numbers[step.Value()] = p.Numbers[ids[0]]
				ids = ids[1:]
			}
			e.view.Add(step.Value(), step)
		}
	})
	if e.view.Crowded { // a loose word can pass for the header of what follows it
		return nil
	}
	e.texts.list(p, nil)
	e.view.Text = e.texts.text
	e.view.Strings = e.texts.strings
	return e.canonical.Plan(e.view.Finish(), e.view.Defines, e.numbers, p.Frame.Header[program.BoundWord], e.baseClues())
}
