// Choosing the clues and exceptions that give a program its numbers. None of this is part of the format.

package canonical

import (
	"math/bits"
	"slices"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/program"
)

const (
	nearReach = 32  // the farthest that a number is said by its difference from the prediction
	restReach = 64  // a number this close above the last of the rest is one of them, in whatever range it lies
	clueReach = 256 // how far from its place a clue is looked for in the base
)

// A Field is some bits of the numbering. Its width is at most 33.
type Field struct {
	Value uint64
	Width uint8
}

// A Plan is the numbering of one module, ready to be written.
type Plan struct {
	Fields []Field
	Bits   int
}

func (p *Plan) put(value uint32, width uint) { p.putWide(uint64(value), width) }

func (p *Plan) putWide(value uint64, width uint) {
	p.Fields = append(p.Fields, Field{value, uint8(width)})
	p.Bits += int(width)
}

func (p *Plan) putNumber(value uint32, order uint) {
	code := uint64(value) + 1<<order
	width := uint(bits.Len64(code))
	p.put(0, width-order-1)
	p.putWide(code, width)
}

// An Encoder keeps its memory from one module to the next. It is not safe for concurrent use.
type Encoder struct {
	numberer
	numbers     []uint32
	clues       program.Clues
	exceptions  Plan
	plans       [2]Plan // as spirv-opt numbers, and as spirv-remap does
	lastRest    uint32
	tries       int  // that the search for old ids has left
	toolsDiffer bool // whether the other tool could do better
}

// Plan returns the numbering that gives the ids of p their numbers. It is good until the next call.
// defines is as for Decoder.ReadNumbers.
func (e *Encoder) Plan(p *program.Program, defines, numbers []uint32, bound uint32, base program.Clues) *Plan {
	e.numbers = numbers
	stripped := e.hasStrippedNames(p, defines)
	e.toolsDiffer = false
	best := e.plan(&e.plans[0], p, defines, false, stripped, bound, base)
	if e.toolsDiffer {
		if other := e.plan(&e.plans[1], p, defines, true, stripped, bound, base); other.Bits < best.Bits {
			best = other
		}
	}
	return best
}

// hasStrippedNames guesses whether any id will need a clue. plan corrects a wrong guess.
func (e *Encoder) hasStrippedNames(p *program.Program, defines []uint32) bool {
	e.start(p, defines, false, false)
	return slices.ContainsFunc(p.Defined, func(id uint32) bool { return isName(e.numbers[id]) && e.ids[id].nameSlot == 0 })
}

func isName(number uint32) bool { return number-firstName < strippedNumbers }

func (e *Encoder) plan(plan *Plan, p *program.Program, defines []uint32, oldTool, stripped bool, bound uint32, base program.Clues) *Plan {
	e.start(p, defines, oldTool, stripped)
	e.planIDs(stripped)
	if stripped && len(e.clues.Stripped) == 0 {
		return e.plan(plan, p, defines, oldTool, false, bound, base)
	}
	e.planRest()
	e.exceptions.putNumber(format.Zigzag(bound-e.highest-1), boundOrder)

	*plan = Plan{Fields: plan.Fields[:0]}
	plan.putList(e.clues.OldIDs, base.OldIDs, func(clue, previous uint32) {
		plan.putNumber(format.Zigzag(clue-previous), oldIDOrder)
	})
	plan.putList(e.clues.Stripped, base.Stripped, func(clue, _ uint32) {
		if slot := clue - firstName; slot < shortStripped {
			plan.put(slot, strippedBits)
		} else {
			plan.put(slot+shortStripped, strippedBits+1)
		}
	})
	plan.putFlag(oldTool)
	plan.Fields = append(plan.Fields, e.exceptions.Fields...)
	plan.Bits += e.exceptions.Bits
	return plan
}

func (p *Plan) putFlag(flag bool) {
	if flag {
		p.put(1, 1)
	} else {
		p.put(0, 1)
	}
}

func (p *Plan) putList(list, base []uint32, spell func(clue, previous uint32)) {
	p.putNumber(uint32(len(list)), countOrder)
	next, previous := 0, uint32(0)
	for _, clue := range list {
		found := nearestIndex(base, clue, next)
		if len(base) > 0 {
			p.putFlag(found == next)
		}
		if len(base) > 0 && found != next {
			p.putFlag(found >= 0)
		}
		switch {
		case found < 0:
			spell(clue, previous)
		case found != next:
			p.putNumber(format.Zigzag(uint32(found-next)), skipOrder)
			fallthrough
		default:
			next = found + 1
		}
		previous = clue
	}
}

// nearestIndex returns the index of clue that is nearest to from, or -1.
func nearestIndex(list []uint32, clue uint32, from int) int {
	for distance := range min(clueReach, len(list)+1) {
		for _, i := range [...]int{from + distance, from - distance} {
			if i >= 0 && i < len(list) && list[i] == clue {
				return i
			}
		}
	}
	return -1
}

func (e *Encoder) planIDs(stripped bool) {
	e.clues = program.Clues{OldIDs: e.clues.OldIDs[:0], Stripped: e.clues.Stripped[:0]}
	e.exceptions = Plan{Fields: e.exceptions.Fields[:0]}
	e.lastRest = 0
	e.tries = firstTries + triesPerID*int(min(int64(len(e.ids)), maxTriedIDs))
	run := uint32(1)
	for i, id := range e.program.Defined {
		in := e.instructionAt(e.defines[id])
		if oldID := e.wantsOldID(in); oldID != nil {
			*oldID = e.findOldID(in, e.program.Defined[i:])
			e.clues.OldIDs = append(e.clues.OldIDs, *oldID)
		}
		def := e.look(id, in)
		s := e.chooseSource(def, stripped)
		if s != def.source {
			e.exceptions.putNumber(run, runOrder)
			e.exceptions.put(uint32(s), sourceBits)
			e.learn(def, s)
			run = 0
		}
		if s > fromName && def.home >= firstResult && (def.place == placeFunction || len(e.marks) < len(e.program.Starts)+1) {
			e.toolsDiffer = true // they do for a function's own id, and where there are lines
		}
		e.give(def, s)
		run++
	}
	e.exceptions.putNumber(0, runOrder)
}

// chooseSource returns the predicted source if it gives the id its number, and otherwise the cheapest that does.
func (e *Encoder) chooseSource(def definition, stripped bool) source {
	number := e.numbers[def.id]
	isRest := number-e.lastRest < restReach || number < firstName && def.place >= placeGlobal
	for _, s := range [...]source{def.source, fromHash, fromName} {
		switch s {
		case fromClue:
			if isName(number) {
				return s
			}
		case fromRest:
			if isRest {
				return s
			}
		default:
			if e.hashed(def, s) == number {
				return s
			}
		}
	}
	switch {
	case format.Zigzag(number-e.hashed(def, def.source)) < 2*nearReach:
		return fromNear
	case isRest:
		return fromRest
	case stripped && isName(number):
		return fromClue
	case number>>speltBits(def) == 0 && format.Zigzag(number-e.lastLeap) >= 2*nearReach && number < firstResult+resultHomes:
		return fromBits
	}
	return fromLeap
}

// give writes what a source needs to come to the id's number.
func (e *Encoder) give(def definition, s source) {
	number := e.numbers[def.id]
	switch s {
	case fromClue:
		e.clues.Stripped = append(e.clues.Stripped, number)
	case fromRest:
		e.postpone(def.id)
		e.lastRest = number
		return
	case fromNear:
		e.exceptions.putNumber(format.Zigzag(number-e.hashed(def, def.source)), nearOrder)
	case fromBits:
		e.exceptions.put(number, speltBits(def))
	case fromLeap:
		e.exceptions.putNumber(format.Zigzag(number-e.lastLeap), leapOrder)
		e.lastLeap = number
	}
	e.take(number)
}

func (e *Encoder) planRest() {
	last, run := uint32(0), uint32(1)
	for _, ids := range e.restInOrder() {
		for _, id := range ids {
			number := e.numbers[id]
			if predicted := e.free(last + 1); number != predicted {
				e.exceptions.putNumber(run, restRunOrder)
				e.exceptions.putNumber(format.Zigzag(number-predicted), restOrder)
				run = 0
			}
			e.take(number)
			last = number
			run++
		}
	}
	e.exceptions.putNumber(0, restRunOrder)
}
