package codec

import (
	"bytes"
	"math/bits"

	"github.com/markv/markv/internal/tables"
)

// Estimates, in bits, by which copies are compared.
const (
	copyCost    = 10 // a copy's symbol and its last run, apart from its source
	patchedCost = 6  // a patched instruction's run and mask
	patchCost   = 6  // a patched id
	giveUpLoss  = 30 // how far a candidate may fall below its best before it is dropped
)

// A candidate is a copy that could start at some instruction.
type candidate struct {
	kind   uint // CopyBack, CopyOnward or CopyBase
	from   uint32
	length int
	saving int // in bits
}

// matcher finds copies. It works on the target, which has the instructions to come as well as those coded.
type matcher struct {
	index instructionIndex
	costs []uint16 // by instruction: bits without a copy

	// A trial binds ids without touching the state's map: a binding holds only while its stamp is the present one.
	trial []binding
	stamp uint32
}

type binding struct{ stamp, id uint32 }

func (e *Encoder) prepareCopies() {
	m, t := &e.matcher, &e.target
	if !e.encoding.hasCopies {
		return
	}
	m.index.build(e.codec, &t.program)
	ids := len(t.numbers)
	if base := e.base; base != nil {
		base.indexOnce.Do(func() { base.index.build(e.codec, &base.program) })
		ids = max(ids, len(base.numbers))
	}
	m.trial, m.stamp = zeroed(m.trial, ids), 0
	m.costs = sized(m.costs, t.instructions())
	if !e.effort.measure {
		for i := range m.costs {
			m.costs[i] = uint16(min(e.estimate(i), 0xFFFF))
		}
		return
	}
	e.begin(true)
	for i := range m.costs {
		if i == t.bodyInstructions {
			e.endBody()
		}
		before := e.spent
		e.writeInstruction()
		m.costs[i] = uint16(min(e.spent-before, 0xFFFF))
	}
}

// estimate returns about how many bits an instruction of the target takes without a copy.
func (e *Encoder) estimate(i int) int {
	words, tags := e.target.instruction(i)
	cost := 2
	for j, word := range words {
		switch tags[j] {
		case tagID:
			cost += 3
		case tagLiteral:
			cost += 1 + bits.Len32(word)/2
		case tagText:
			cost += e.texts.estimate(word)
		}
	}
	return cost
}

func (e *Encoder) sourceOf(kind uint) (*source, *program) {
	if kind == tables.CopyBase {
		return &e.other, &e.base.program
	}
	return &e.own, &e.target.program
}

// compare returns the positions at which a source's instruction has to be patched to give instruction i of
// the target, and about what that costs. It binds ids for the present trial. ok is false if no patches will do.
func (e *Encoder) compare(from *source, p *program, original uint32, i int) (mask uint32, cost int, ok bool) {
	if int(original) >= p.instructions() {
		return 0, 0, false
	}
	t, m := &e.target, &e.matcher
	start, at := p.starts[original], t.starts[i]
	if p.words[start] != t.words[at] || p.tags[start] != t.tags[at] {
		return 0, 0, false
	}
	words := p.words[start:p.starts[original+1]]
	tags, wanted, wantedTags := p.tags[start:][:len(words)], t.words[at:][:len(words)], t.tags[at:][:len(words)]
	for j := 1; j < len(words); j++ {
		word, same := words[j], tags[j] == wantedTags[j]
		switch {
		case tags[j] == tagLiteral:
			same = same && word == wanted[j]
		case tags[j] == tagText:
			same = same && bytes.Equal(p.stringAt(word), t.stringAt(wanted[j]))
		case wantedTags[j] >= tagID:
			bound := &m.trial[word]
			if tags[j] == tagID {
				if bound.stamp != m.stamp {
					bound.id = from.mapped(word)
				}
				same = same && bound.id == wanted[j]
			}
			*bound = binding{m.stamp, wanted[j]}
		}
		if same {
			continue
		}
		if j >= maxPatched {
			return 0, 0, false
		}
		mask |= 1 << (j - 1)
		switch wantedTags[j] {
		case tagLiteral:
			cost += patchCost + bits.Len32(wanted[j])/2
		case tagText:
			cost += e.texts.estimate(wanted[j])
		default:
			cost += patchCost
		}
	}
	if mask != 0 {
		cost += patchedCost
	}
	return mask, cost, true
}

// try follows a copy from instruction i towards end, and replaces best if some length of it saves more.
func (e *Encoder) try(best *candidate, kind uint, original uint32, i, end, startCost int) {
	from, p := e.sourceOf(kind)
	e.matcher.stamp++
	saving, peak := -startCost, -startCost
	for n := range min(end-i, e.effort.horizon) {
		_, cost, ok := e.compare(from, p, original+uint32(n), i+n)
		saving += int(e.matcher.costs[i+n]) - cost
		if !ok || saving < peak-giveUpLoss {
			return
		}
		if peak = max(peak, saving); saving > best.saving {
			*best = candidate{kind, original, n + 1, saving}
		}
	}
}

// where returns the kind of copy, and the number, that say most briefly where a copy starts.
func (e *Encoder) where(kind uint, original uint32, i int) (uint, uint32) {
	if kind == tables.CopyBase {
		return kind, zigzag(original - e.other.cursor)
	}
	back, onward := uint32(i)-1-original, zigzag(original-e.own.cursor)
	if onward < back/2 {
		return tables.CopyOnward, onward
	}
	return tables.CopyBack, back
}

// consider tries a new copy, if its first instruction is of the right opcode and length.
func (e *Encoder) consider(best *candidate, kind uint, original uint32, i, end int) {
	_, p := e.sourceOf(kind)
	limit := i
	if kind == tables.CopyBase {
		limit = p.instructions()
	}
	if original >= uint32(limit) || p.words[p.starts[original]] != e.target.words[e.target.starts[i]] {
		return
	}
	kind, where := e.where(kind, original, i)
	cost := copyCost + bits.Len32(where)
	if kind == tables.CopyBase {
		cost += bits.Len32(where)/2 - 3
	}
	e.try(best, kind, original, i, end, cost)
}

// search improves on best with the copies that could start at instruction i, passed instructions after the last one ended.
func (e *Encoder) search(best *candidate, i, end, passed int) {
	index := &e.matcher.index
	if e.base != nil {
		e.searchNear(best, tables.CopyBase, e.other.cursor, i, end, passed)
	}
	if e.own.cursor != 0 {
		e.searchNear(best, tables.CopyOnward, e.own.cursor, i, end, passed)
	}
	for which := range index.chains {
		place := uint32(i + 1)
		for range e.effort.candidates {
			if place = index.chains[which].previous[place]; place == 0 || best.length == e.effort.horizon {
				break
			}
			e.consider(best, tables.CopyBack, place-1, i, end)
		}
		if e.base == nil {
			continue
		}
		chain := &e.base.index.chains[which]
		place = *chain.head(index.key(&e.target.program, which, i))
		for n := 2 * e.effort.candidates; n > 0 && place != 0 && best.length < e.effort.horizon; n-- {
			e.consider(best, tables.CopyBase, place-1, i, end)
			place = chain.previous[place]
		}
	}
}

// searchNear tries to take up a source again after an edit: an insertion, a replacement or a short deletion.
func (e *Encoder) searchNear(best *candidate, kind uint, cursor uint32, i, end, passed int) {
	reach := min(e.effort.candidates, 16)
	if kind == tables.CopyBase {
		reach = 4 + 2*reach
	}
	for skip := range uint32(reach) {
		e.consider(best, kind, cursor+skip, i, end)
	}
	if passed >= reach {
		e.consider(best, kind, cursor+uint32(passed), i, end)
	}
}
