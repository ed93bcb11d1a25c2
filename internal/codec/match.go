package codec

import (
	"bytes"
	"math/bits"

	"github.com/markv/markv/internal/format/modelfile"
)

// Estimates, in bits, by which copies are compared.
const (
	copyCost    = 18 // a copy's symbol and its last run, apart from its source
	baseBonus   = 3  // less for a copy from the base, which tends to lead to more
	patchedCost = 8  // a patched instruction's run and mask
	patchCost   = 6  // a patched id
	giveUpLoss  = 24 // how far a candidate may fall below its best before it is dropped
	repeatCost  = 20 // the most that an instruction is expected to take the second time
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
	tried [triedSlots]trialRecord
}

// A trialRecord says until which instruction a copy from some distance is known not to pay.
type trialRecord struct{ distance, until uint32 }

const triedSlots = 64

type binding struct{ stamp, id uint32 }

func (e *Encoder) prepareCopies() {
	m, t := &e.matcher, &e.target
	if !e.encoding.hasCopies {
		return
	}
	m.index.build(&t.program, e.effort.chains)
	ids := len(t.numbers)
	if base := e.base; base != nil {
		base.indexOnce.Do(func() { base.index.build(&base.program, len(base.index.chains)) })
		ids = max(ids, len(base.numbers))
	}
	m.trial, m.stamp, m.tried = zeroed(m.trial, ids), 0, [triedSlots]trialRecord{}
	m.costs = zeroed(m.costs, t.instructions())
	if !e.effort.measure {
		return
	}
	e.begin(true)
	for i := range m.costs {
		if i == t.bodyInstructions {
			e.endBody()
		}
		before := e.spent()
		e.writeInstruction()
		m.costs[i] = uint16(min(e.spent()-before, 0xFFFF))
	}
}

// costAlone returns about how many bits instruction i of the target takes without a copy.
// Short of measuring, the best guide is what an instruction that it could be a copy of has taken.
func (e *Encoder) costAlone(i int, like uint32) int {
	costs := e.matcher.costs
	if e.effort.measure {
		return int(costs[i])
	}
	if uint(like) < uint(len(costs)) && costs[like] != 0 {
		return int(costs[like])
	}
	return e.estimate(i)
}

func (e *Encoder) estimate(i int) int {
	t, cost := &e.target, 3
	for at := t.starts[i] + 1; at < t.starts[i+1]; at++ {
		switch t.tags[at] {
		case tagID:
			cost += 3
		case tagLiteral:
			cost += 1 + bits.Len32(t.words[at])/2
		case tagText:
			cost += e.texts.estimate(t.words[at])
		}
	}
	return cost
}

func (e *Encoder) sourceOf(kind uint) (*source, *program) {
	if kind == modelfile.CopyBase {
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
	t := &e.target
	start, at := uint(p.starts[original]), uint(t.starts[i])
	first := p.words[start]
	if first != t.words[at] || p.tags[start] != t.tags[at] {
		return 0, 0, false
	}
	for j, n := uint(1), uint(p.starts[original+1])-start; j < n; j++ {
		word, wanted, kind, wantedKind := p.words[start+j], t.words[at+j], p.tags[start+j], t.tags[at+j]
		same := kind == wantedKind
		if kind&wantedKind >= tagID {
			bound := &e.matcher.trial[word]
			if kind == tagID {
				id := bound.id
				if bound.stamp != e.matcher.stamp {
					id = from.mapped(word)
				}
				same = same && id == wanted
			}
			*bound = binding{e.matcher.stamp, wanted}
		} else if kind == tagText {
			same = same && bytes.Equal(p.stringAt(word), t.stringAt(wanted))
		} else {
			same = same && word == wanted
		}
		if same {
			continue
		}
		if j >= maxPatched {
			return 0, 0, false
		}
		mask |= 1 << (j - 1)
		cost += e.costOfPatch(wanted, wantedKind)
	}
	if mask != 0 {
		cost += patchedCost
	}
	return mask, cost, true
}

func (e *Encoder) costOfPatch(word uint32, t tag) int {
	switch t {
	case tagLiteral:
		return patchCost + bits.Len32(word)/2
	case tagText:
		return e.texts.estimate(word)
	}
	return patchCost
}

// try follows a copy from instruction i towards end, and replaces best if some length of it saves more.
// It returns how many instructions on it could next be worth starting the same copy.
func (e *Encoder) try(best *candidate, kind uint, original uint32, i, end, startCost int) (wait int) {
	from, p := e.sourceOf(kind)
	if e.matcher.stamp++; e.matcher.stamp == 0 { // old bindings must not hold again
		clear(e.matcher.trial)
		e.matcher.stamp = 1
	}
	saving, peak, trough, troughAt := -startCost, -startCost, -startCost, 0
	n, limit := 0, min(end-i, e.effort.horizon)
	for wait = limit; n < limit && saving >= peak-giveUpLoss; n++ {
		_, cost, ok := e.compare(from, p, original+uint32(n), i+n)
		if !ok {
			break
		}
		saving += e.costAlone(i+n, original+uint32(n)|from.origin) - cost
		if peak = max(peak, saving); saving > best.saving {
			*best = candidate{kind, original, n + 1, saving}
		}
		if saving < trough {
			trough, troughAt = saving, n+1
		} else if saving-trough > startCost {
			wait = min(wait, troughAt)
		}
	}
	return min(wait, n)
}

// where returns the kind of copy, and the number, that say most briefly where a copy starts.
func (e *Encoder) where(kind uint, original uint32, i int) (uint, uint32) {
	if kind == modelfile.CopyBase {
		return kind, zigzag(original - e.other.cursor)
	}
	back, onward := uint32(i)-1-original, zigzag(original-e.own.cursor)
	if onward < back/2 {
		return modelfile.CopyOnward, onward
	}
	return modelfile.CopyBack, back
}

// consider tries a new copy, unless its first instruction has another opcode or length, or it has lately been tried.
func (e *Encoder) consider(best *candidate, kind uint, original uint32, i, end int) {
	from, p := e.sourceOf(kind)
	limit := i
	if kind == modelfile.CopyBase {
		limit = p.instructions()
	}
	if original >= uint32(limit) || p.words[p.starts[original]] != e.target.words[e.target.starts[i]] {
		return
	}
	distance := (uint32(i) - original) ^ from.origin // the origin keeps the two sources apart
	tried := &e.matcher.tried[distance%triedSlots]
	if tried.distance == distance && uint32(i) < tried.until {
		return
	}
	kind, where := e.where(kind, original, i)
	cost := copyCost + bits.Len32(where)
	if kind == modelfile.CopyBase {
		cost += bits.Len32(where)/2 - baseBonus
	}
	*tried = trialRecord{distance, uint32(i + max(e.try(best, kind, original, i, end, cost), 1))}
}

// search improves on best with the copies that could start at instruction i, passed instructions after the last one ended.
func (e *Encoder) search(best *candidate, i, end, passed int) {
	index := &e.matcher.index
	if e.base != nil {
		e.searchNear(best, modelfile.CopyBase, e.other.cursor, i, end, passed)
	}
	if e.own.cursor != 0 && passed <= e.effort.patience {
		e.searchNear(best, modelfile.CopyOnward, e.own.cursor, i, end, passed)
	}
	for which := range e.effort.chains {
		place := uint32(i + 1)
		for range e.effort.candidates {
			if place = index.chains[which].previous[place]; place == 0 || best.length == e.effort.horizon {
				break
			}
			e.consider(best, modelfile.CopyBack, place-1, i, end)
		}
		if e.base == nil {
			continue
		}
		chain := &e.base.index.chains[which]
		place = *chain.head(index.key(&e.target.program, which, i))
		for n := 4 * e.effort.candidates; n > 0 && place != 0 && best.length < e.effort.horizon; n-- {
			e.consider(best, modelfile.CopyBase, place-1, i, end)
			place = chain.previous[place]
		}
	}
}

// searchNear tries to take up a source again after an edit: an insertion, a replacement or a short deletion.
func (e *Encoder) searchNear(best *candidate, kind uint, cursor uint32, i, end, passed int) {
	reach := min(e.effort.candidates, 16)
	if kind == modelfile.CopyBase {
		reach = 4 + 4*reach
	}
	for skip := range uint32(reach) {
		e.consider(best, kind, cursor+skip, i, end)
	}
	if passed >= reach {
		e.consider(best, kind, cursor+uint32(passed), i, end)
	}
}
