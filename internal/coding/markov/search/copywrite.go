// Deciding when to copy, and writing the copy (format.md, "Copies"). A candidate has been followed only for a few
// instructions, so a copy's length is not known when it starts. It stays open while its source fits, and where it
// would need a patch it has to win against other copies again.

package search

import (
	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// maxPatched is one more than the last position that a copy can patch, as a mask has 32 bits at most.
const maxPatched = 32

// What follows a run, as its lowest bit says.
const (
	copyEnds     = 0
	patchFollows = 1
)

// An openCopy is a copy that is being written. Its run is written once it is known to have ended.
type openCopy struct {
	encoder   *Encoder
	kind      uint
	from      *markov.Source
	run       uint32 // instructions repeated since the last patch
	patched   bool   // whether there has been one
	patchMask uint32
	// The instruction being patched, which the source's is laid over.
	wanted     [maxPatched]uint32
	wantedTags [maxPatched]program.Tag
}

// writeInstructions writes the target's instructions up to end, by copies where those save bits.
func (e *Encoder) writeInstructions(end int) {
	passed := 0 // instructions since the last copy
	var next candidate
	for i := e.Instructions(); i < end && e.sound(); i = e.Instructions() {
		if next.length == 0 && e.tables.hasCopies {
			e.findCopy(&next, i, end, passed)
		}
		// A short copy gives way to a better one that starts at the next instruction.
		later := candidate{saving: next.saving}
		if e.effort.lazy && next.length > 0 && next.length < e.effort.commit && i+1 < end {
			e.findCopy(&later, i+1, end, passed+1)
		}
		if next.length > 0 && later.length == 0 {
			next = e.writeCopy(next, end)
			passed = 0
			continue
		}
		before := e.out.spent()
		e.writeInstruction()
		e.noteCost(i, e.out.spent()-before)
		passed++
		next = later
		if next.length == 0 {
			next = candidate{}
		}
	}
}

// noteCost keeps what an instruction took, for costAlone.
func (e *Encoder) noteCost(i, cost int) {
	if e.tables.hasCopies && !e.effort.measure {
		e.finder.costs[i] = uint16(min(cost, repeatCost))
	}
}

// writeCopy writes a copy for as long as it is the best one, and returns the one to follow it, if it found any.
func (e *Encoder) writeCopy(next candidate, end int) candidate {
	kind, where := e.where(next.kind, next.from, e.Instructions())
	e.putShape(markov.PartCopy, uint16(kind))
	e.putNumber(markov.PartCopy, e.SourceTable(kind), where)
	c := &e.open
	*c = openCopy{encoder: e, kind: kind, from: e.StartCopy(kind, where)}
	_, original := e.sourceOf(kind)
	committed := e.Instructions() + min(next.length, e.effort.commit)
	next = candidate{}
	for i := e.Instructions(); i < end && e.sound(); i++ {
		e.finder.stamp++
		mask, _, ok := e.compare(c.from, original, c.from.Place, i)
		if !ok {
			break
		}
		// Before paying for a patch, see whether going on still saves bits, and more than a new copy would.
		if mask != 0 && i >= committed {
			e.tryCopy(&next, kind, c.from.Place, i, end, 0)
			goingOn := next
			e.findCopy(&next, i, end, 0)
			if next != goingOn || next.length == 0 {
				break
			}
			committed = i + min(next.length, e.effort.commit)
			next = candidate{}
		}
		if kind != modelfile.CopyBase && !e.effort.measure {
			e.finder.costs[i] = e.finder.costs[c.from.Place]
		}
		c.take(mask)
	}
	c.putRun(copyEnds)
	e.context = e.EndCopy(c.from)
	return next
}

// take repeats one instruction, with patches at the positions in mask.
func (c *openCopy) take(mask uint32) {
	e := c.encoder
	if mask == 0 {
		e.Repeat(c.from, 1)
		e.finder.allowance.earn(earnedByCopy)
		c.run++
		return
	}
	c.putRun(patchFollows)
	c.run = 0
	c.patched = true
	c.patchMask = mask
	words, tags := e.target.Instruction(e.Instructions())
	copy(c.wanted[:], words)
	copy(c.wantedTags[:], tags)
	e.RepeatPatched(c.from, c)
}

func (c *openCopy) putRun(next uint32) {
	c.encoder.putNumber(markov.PartCopy, markov.RunTable(c.kind, c.patched), c.run<<1|next)
}

// Mask writes the positions to patch. With Patch, it makes an openCopy a markov.Patcher.
func (c *openCopy) Mask(table uint16) uint32 {
	c.encoder.putNumber(markov.PartCopy, table, c.patchMask)
	return c.patchMask
}

// Patch puts the target's operand back at a position, and writes it.
func (c *openCopy) Patch(op *modelfile.Op, position uint32, table uint16) {
	e := c.encoder
	word := c.wanted[position]
	tag := c.wantedTags[position]
	e.Words[e.At+position] = word
	e.Tags[e.At+position] = tag
	e.patching = true
	e.writeOperand(op, position, table, e.takeOperand(op, position, word, tag))
	e.patching = false
}
