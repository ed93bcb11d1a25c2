package search

import (
	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// maxPatched is one more than the last position that a copy can patch, as a mask has 32 bits at most.
const maxPatched = 32

// An openCopy is a copy that is being written. Its run is written once it is known to have ended.
type openCopy struct {
	*Encoder
	kind      uint
	from      *markov.Source
	run       uint32
	patched   bool
	patchMask uint32
	// The instruction being patched, which the source's is laid over.
	wanted     [maxPatched]uint32
	wantedTags [maxPatched]program.Tag
}

// writeInstructions writes the target's instructions up to end, by copies where those save bits.
func (e *Encoder) writeInstructions(end int) {
	passed := 0
	var next candidate
	for i := e.Instructions(); i < end && e.sound(); i = e.Instructions() {
		if next.length == 0 && e.encoding.hasCopies {
			e.search(&next, i, end, passed)
		}
		// A short copy gives way to a better one that starts at the next instruction.
		later := candidate{saving: next.saving}
		if e.effort.lazy && next.length > 0 && next.length < e.effort.commit && i+1 < end {
			e.search(&later, i+1, end, passed+1)
		}
		if next.length > 0 && later.length == 0 {
			next, passed = e.writeCopy(next, end), 0
			continue
		}
		before := e.spent()
		e.writeInstruction()
		e.noteCost(i, e.spent()-before)
		if next, passed = later, passed+1; next.length == 0 {
			next = candidate{}
		}
	}
}

// noteCost keeps what an instruction took, for costAlone.
func (e *Encoder) noteCost(i, cost int) {
	if e.encoding.hasCopies && !e.effort.measure {
		e.matcher.costs[i] = uint16(min(cost, repeatCost))
	}
}

// writeCopy writes a copy for as long as it is the best one, and returns the one to follow it, if it found any.
func (e *Encoder) writeCopy(next candidate, end int) candidate {
	kind, where := e.where(next.kind, next.from, e.Instructions())
	e.putShape(markov.PartCopy, uint16(kind))
	e.putNumber(markov.PartCopy, e.SourceTable(kind), where)
	c := &e.open
	*c = openCopy{Encoder: e, kind: kind, from: e.StartCopy(kind, where)}
	_, original := e.sourceOf(kind)
	committed := e.Instructions() + min(next.length, e.effort.commit)
	next = candidate{}
	for i := e.Instructions(); i < end && e.sound(); i++ {
		e.matcher.stamp++
		mask, _, ok := e.compare(c.from, original, c.from.Place, i)
		if !ok {
			break
		}
		if mask != 0 && i >= committed {
			e.try(&next, kind, c.from.Place, i, end, 0)
			goingOn := next
			if e.search(&next, i, end, 0); next != goingOn || next.length == 0 {
				break
			}
			committed, next = i+min(next.length, e.effort.commit), candidate{}
		}
		if kind != modelfile.CopyBase && !e.effort.measure {
			e.matcher.costs[i] = e.matcher.costs[c.from.Place]
		}
		c.take(mask)
	}
	c.putRun(0)
	e.context = e.EndCopy(c.from)
	return next
}

// take repeats one instruction, with patches at the positions in mask.
func (c *openCopy) take(mask uint32) {
	if mask == 0 {
		c.Repeat(c.from, 1)
		c.run++
	} else {
		c.putRun(1)
		c.run, c.patched, c.patchMask = 0, true, mask
		words, tags := c.target.Instruction(c.Instructions())
		copy(c.wanted[:], words)
		copy(c.wantedTags[:], tags)
		c.RepeatPatched(c.from, c)
	}
}

func (c *openCopy) putRun(patchFollows uint32) {
	c.putNumber(markov.PartCopy, markov.RunTable(c.kind, c.patched), c.run<<1|patchFollows)
}

func (c *openCopy) Mask(table uint16) uint32 {
	c.putNumber(markov.PartCopy, table, c.patchMask)
	return c.patchMask
}

func (c *openCopy) Patch(op *modelfile.Op, position uint32, table uint16) {
	word, t := c.wanted[position], c.wantedTags[position]
	c.Words[c.At+position], c.Tags[c.At+position], c.patching = word, t, true
	c.writeOperand(op, position, table, c.takeOperand(op, position, word, t))
	c.patching = false
}
