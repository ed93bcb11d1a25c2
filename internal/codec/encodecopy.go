package codec

import "github.com/markv/markv/internal/tables"

// An openCopy is a copy that is being written. Its run is written once it is known to have ended.
type openCopy struct {
	*Encoder
	kind      uint
	from      *source
	run       uint32
	patched   bool
	patchMask uint32
}

// writeInstructions writes the target's instructions up to end, by copies where those save bits.
func (e *Encoder) writeInstructions(end int) {
	passed := 0
	var next candidate
	for e.instructions() < end && !e.failed {
		if next.length == 0 && e.encoding.hasCopies {
			next = e.findCopy(end, passed)
		}
		if next.length == 0 {
			e.writeInstruction()
			passed++
			continue
		}
		next, passed = e.writeCopy(next, end), 0
	}
}

func (e *Encoder) findCopy(end, passed int) candidate {
	i := e.instructions()
	var best candidate
	e.search(&best, i, end, passed)
	if best.length > 0 && best.length < e.effort.commit && e.effort.lazy && i+1 < end {
		later := candidate{saving: best.saving}
		if e.search(&later, i+1, end, passed+1); later.length > 0 {
			return candidate{}
		}
	}
	return best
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
		c.repeat(c.from, nil)
		c.run++
	} else {
		c.putRun(1)
		c.run, c.patched, c.patchMask = 0, true, mask
		c.repeat(c.from, c)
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

func (c *openCopy) patch(op *tables.Op, position uint32, table uint16) {
	chosen := c.chooseOperand(op, position, true)
	c.place(op, position, chosen)
	c.writeOperand(op, position, table, chosen)
}
