package codec

import "github.com/markv/markv/internal/format/modelfile"

// An openCopy is a copy that is being written. Its run is written once it is known to have ended.
type openCopy struct {
	*Encoder
	kind      uint
	from      *source
	run       uint32
	patched   bool
	patchMask uint32
	// The instruction being patched, which the source's is laid over.
	wanted     [maxPatched]uint32
	wantedTags [maxPatched]tag
}

// writeInstructions writes the target's instructions up to end, by copies where those save bits.
func (e *Encoder) writeInstructions(end int) {
	passed := 0
	var next candidate
	for i := e.instructions(); i < end && !e.failed; i = e.instructions() {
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
	kind, where := e.where(next.kind, next.from, e.instructions())
	e.putShape(PartCopy, uint16(kind))
	e.putNumber(PartCopy, e.sourceTable(kind), where)
	c := &e.open
	*c = openCopy{Encoder: e, kind: kind, from: e.startCopy(kind, where)}
	_, original := e.sourceOf(kind)
	committed := e.instructions() + min(next.length, e.effort.commit)
	next = candidate{}
	for i := e.instructions(); i < end && !e.failed; i++ {
		e.matcher.stamp++
		mask, _, ok := e.compare(c.from, original, c.from.cursor, i)
		if !ok {
			break
		}
		if mask != 0 && i >= committed {
			e.try(&next, kind, c.from.cursor, i, end, 0)
			goingOn := next
			if e.search(&next, i, end, 0); next != goingOn || next.length == 0 {
				break
			}
			committed, next = i+min(next.length, e.effort.commit), candidate{}
		}
		if kind != modelfile.CopyBase && !e.effort.measure {
			e.matcher.costs[i] = e.matcher.costs[c.from.cursor]
		}
		c.take(mask)
	}
	c.putRun(0)
	e.context = e.endCopy(c.from)
	return next
}

// take repeats one instruction, with patches at the positions in mask.
func (c *openCopy) take(mask uint32) {
	c.event.Copied = true
	if mask == 0 {
		if c.tracing {
			c.report(Event{Part: PartCopy, Table: NoTable})
		}
		c.repeat(c.from, 1)
		c.run++
	} else {
		c.putRun(1)
		c.run, c.patched, c.patchMask = 0, true, mask
		words, tags := c.target.instruction(c.instructions())
		copy(c.wanted[:], words)
		copy(c.wantedTags[:], tags)
		c.repeatPatched(c.from, c)
	}
	c.event.Copied = false
}

func (c *openCopy) putRun(patchFollows uint32) {
	c.putNumber(PartCopy, runTable(c.kind, c.patched), c.run<<1|patchFollows)
}

func (c *openCopy) mask(table uint16) uint32 {
	c.putNumber(PartCopy, table, c.patchMask)
	return c.patchMask
}

func (c *openCopy) patch(op *modelfile.Op, position uint32, table uint16) {
	word, t := c.wanted[position], c.wantedTags[position]
	c.words[c.at+position], c.tags[c.at+position], c.patching = word, t, true
	c.writeOperand(op, position, table, c.takeOperand(op, position, word, t))
	c.patching = false
}
