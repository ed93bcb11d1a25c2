package search

import (
	"bytes"
	"math/bits"

	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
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
	index program.Index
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
	m.index.Build(&t.Program, e.effort.chains)
	ids := len(t.Numbers)
	if base := e.Base; base != nil {
		ids = max(ids, len(base.Numbers))
	}
	m.trial, m.stamp, m.tried = program.Zeroed(m.trial, ids), 0, [triedSlots]trialRecord{}
	m.costs = program.Zeroed(m.costs, t.Instructions())
	if !e.effort.measure {
		return
	}
	e.begin(true)
	for i := range m.costs {
		if i == t.MainInstructions {
			e.EndMain()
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
	for at := t.Starts[i] + 1; at < t.Starts[i+1]; at++ {
		switch t.Tags[at] {
		case program.Known:
			cost += 3
		case program.Literal:
			cost += 1 + bits.Len32(t.Words[at])/2
		case program.Text:
			cost += e.texts.estimate(t.Words[at])
		}
	}
	return cost
}

func (e *Encoder) sourceOf(kind uint) (*markov.Source, *program.Program) {
	if kind == modelfile.CopyBase {
		return &e.Other, &e.Base.Program
	}
	return &e.Own, &e.target.Program
}

// compare returns the positions at which a source's instruction has to be patched to give instruction i of
// the target, and about what that costs. It binds ids for the present trial. ok is false if no patches will do.
func (e *Encoder) compare(from *markov.Source, p *program.Program, original uint32, i int) (mask uint32, cost int, ok bool) {
	if int(original) >= p.Instructions() {
		return 0, 0, false
	}
	t := &e.target
	start, at := uint(p.Starts[original]), uint(t.Starts[i])
	first := p.Words[start]
	if first != t.Words[at] || p.Tags[start] != t.Tags[at] {
		return 0, 0, false
	}
	for j, n := uint(1), uint(p.Starts[original+1])-start; j < n; j++ {
		word, wanted, kind, wantedKind := p.Words[start+j], t.Words[at+j], p.Tags[start+j], t.Tags[at+j]
		same := kind == wantedKind
		if kind&wantedKind >= program.Known {
			bound := &e.matcher.trial[word]
			if kind == program.Known {
				id := bound.id
				if bound.stamp != e.matcher.stamp {
					id = from.Mapped(word)
				}
				same = same && id == wanted
			}
			*bound = binding{e.matcher.stamp, wanted}
		} else if kind == program.Text {
			same = same && bytes.Equal(p.StringAt(word), t.StringAt(wanted))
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

func (e *Encoder) costOfPatch(word uint32, t program.Tag) int {
	switch t {
	case program.Literal:
		return patchCost + bits.Len32(word)/2
	case program.Text:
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
		saving += e.costAlone(i+n, original+uint32(n)|from.Origin) - cost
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
		return kind, program.Zigzag(original - e.Other.Place)
	}
	back, onward := uint32(i)-1-original, program.Zigzag(original-e.Own.Place)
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
		limit = p.Instructions()
	}
	if original >= uint32(limit) || p.Words[p.Starts[original]] != e.target.Words[e.target.Starts[i]] {
		return
	}
	distance := (uint32(i) - original) ^ from.Origin // the origin keeps the two sources apart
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
	if e.Base != nil {
		e.searchNear(best, modelfile.CopyBase, e.Other.Place, i, end, passed)
	}
	if e.Own.Place != 0 && passed <= e.effort.patience {
		e.searchNear(best, modelfile.CopyOnward, e.Own.Place, i, end, passed)
	}
	for which := range e.effort.chains {
		place := uint32(i + 1)
		for range e.effort.candidates {
			if place = index.Recent[which].Previous[place]; place == 0 || best.length == e.effort.horizon {
				break
			}
			e.consider(best, modelfile.CopyBack, place-1, i, end)
		}
		if e.Base == nil {
			continue
		}
		chain := &e.Base.Index().Recent[which]
		place = *chain.Head(index.Key(&e.target.Program, which, i))
		for n := 4 * e.effort.candidates; n > 0 && place != 0 && best.length < e.effort.horizon; n-- {
			e.consider(best, modelfile.CopyBase, place-1, i, end)
			place = chain.Previous[place]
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
