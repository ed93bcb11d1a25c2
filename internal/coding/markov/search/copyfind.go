// Finding copies. Places worth trying come from near where the last copy ended, and from an index of instructions
// that look alike. Each is followed for a while in a trial, which maps ids as the real copy would and adds up the bits
// saved, less those of the patches. The candidate that saves the most wins.

package search

import (
	"bytes"
	"math"
	"math/bits"

	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// A candidate is a copy that could start at some instruction.
type candidate struct {
	kind   uint   // CopyBack, CopyOnward or CopyBase
	from   uint32 // the source's first instruction
	length int    // in instructions, or 0 for no copy
	saving int    // in bits
}

// A copyFinder finds copies. It works on the target, which has the instructions to come as well as those coded.
type copyFinder struct {
	index program.Index
	costs []uint16 // by instruction: bits without a copy

	// A trial binds ids without touching the state's map: a binding holds only while its stamp is the present one.
	trial []binding
	stamp uint32
	tried [triedSlots]trialRecord

	allowance allowance
}

// A trialRecord says until which instruction a copy from some distance is known not to pay.
type trialRecord struct{ distance, until uint32 }

const triedSlots = 64

type binding struct{ stamp, id uint32 }

// prepareCopies indexes the target and, if the level asks, measures each instruction in a dry run.
func (e *Encoder) prepareCopies() {
	m := &e.finder
	t := &e.target
	if !e.tables.hasCopies {
		return
	}
	m.index.Build(&t.Program, e.effort.keyKinds)
	ids := len(t.Numbers)
	if base := e.Base; base != nil {
		ids = max(ids, len(base.Numbers))
	}
	m.trial = program.Zeroed(m.trial, ids)
	m.stamp = 0
	m.allowance = firstAllowance
	m.tried = [triedSlots]trialRecord{}
	m.costs = program.Zeroed(m.costs, t.Instructions())
	if !e.effort.measure {
		return
	}
	e.begin(true)
	for i := range m.costs {
		if i == t.MainInstructions {
			e.EndMain()
		}
		before := e.out.spent()
		e.writeInstruction()
		m.costs[i] = uint16(min(e.out.spent()-before, math.MaxUint16))
	}
}

// costAlone returns about how many bits instruction i of the target takes without a copy.
// Short of measuring, the best guide is what an instruction that it could be a copy of has taken.
func (e *Encoder) costAlone(i int, like uint32) int {
	costs := e.finder.costs
	if e.effort.measure {
		return int(costs[i])
	}
	if uint(like) < uint(len(costs)) && costs[like] != 0 {
		return int(costs[like])
	}
	return e.estimate(i)
}

// estimate guesses the bits of instruction i from its operands alone.
func (e *Encoder) estimate(i int) int {
	t := &e.target
	cost := shapeCost
	for at := t.Starts[i] + 1; at < t.Starts[i+1]; at++ {
		switch t.Tags[at] {
		case program.Known:
			cost += knownIDCost
		case program.Literal:
			cost += literalCost + bits.Len32(t.Words[at])/2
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
		word := p.Words[start+j]
		wanted := t.Words[at+j]
		kind := p.Tags[start+j]
		wantedKind := t.Tags[at+j]
		same := kind == wantedKind
		if kind&wantedKind >= program.Known { // both are ids
			bound := &e.finder.trial[word]
			if kind == program.Known {
				id := bound.id
				if bound.stamp != e.finder.stamp {
					id = from.Mapped(word)
				}
				same = same && id == wanted
			}
			*bound = binding{e.finder.stamp, wanted}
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

// tryCopy follows a copy from instruction i towards end, and replaces best if some length of it saves more.
// It returns how many instructions on it could next be worth starting the same copy.
func (e *Encoder) tryCopy(best *candidate, kind uint, original uint32, i, end, startCost int) (wait int) {
	from, p := e.sourceOf(kind)
	e.finder.stamp++
	if e.finder.stamp == 0 { // old bindings must not hold again
		clear(e.finder.trial)
		e.finder.stamp = 1
	}
	// If the saving climbs from a trough by more than a copy costs to start, the trough is a better start.
	saving := -startCost
	peak := saving
	trough := saving
	troughAt := 0
	n := 0
	limit := min(end-i, e.effort.horizon)
	for wait = limit; n < limit && saving >= peak-giveUpLoss; n++ {
		_, cost, ok := e.compare(from, p, original+uint32(n), i+n)
		if !ok {
			break
		}
		saving += e.costAlone(i+n, original+uint32(n)|from.Origin) - cost
		peak = max(peak, saving)
		if saving > best.saving {
			*best = candidate{kind, original, n + 1, saving}
		}
		if saving < trough {
			trough = saving
			troughAt = n + 1
		} else if saving-trough > startCost {
			wait = min(wait, troughAt)
		}
	}
	return min(wait, n)
}

// where returns the kind of copy, and the number, that say most briefly where a copy starts.
func (e *Encoder) where(kind uint, original uint32, i int) (uint, uint32) {
	if kind == modelfile.CopyBase {
		return kind, format.Zigzag(original - e.Other.Place)
	}
	back := uint32(i) - 1 - original
	onward := format.Zigzag(original - e.Own.Place)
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
	tried := &e.finder.tried[distance%triedSlots]
	if tried.distance == distance && uint32(i) < tried.until {
		return
	}
	kind, where := e.where(kind, original, i)
	cost := copyCost + bits.Len32(where)
	if kind == modelfile.CopyBase {
		cost += bits.Len32(where)/2 - baseBonus
	}
	wait := e.tryCopy(best, kind, original, i, end, cost)
	*tried = trialRecord{distance, uint32(i + max(wait, 1))}
}

// findCopy improves on best with the copies that could start at instruction i, passed instructions after the last one ended.
func (e *Encoder) findCopy(best *candidate, i, end, passed int) {
	index := &e.finder.index
	if e.Base != nil {
		e.findCopyNear(best, modelfile.CopyBase, e.Other.Place, i, end, passed)
	}
	if e.Own.Place != 0 && passed <= e.effort.patience {
		e.findCopyNear(best, modelfile.CopyOnward, e.Own.Place, i, end, passed)
	}
	for which := range e.effort.keyKinds {
		place := uint32(i + 1)
		for tried := range e.effort.candidates {
			place = index.Recent[which].Previous[place]
			if place == 0 || best.length == e.effort.horizon || !e.finder.allowance.permits(tried) {
				break
			}
			e.consider(best, modelfile.CopyBack, place-1, i, end)
		}
		if e.Base == nil {
			continue
		}
		inBase := &e.Base.Index().Recent[which]
		place = *inBase.Head(index.Key(&e.target.Program, which, i))
		for tried := range baseCandidateFactor * e.effort.candidates {
			if place == 0 || best.length == e.effort.horizon || !e.finder.allowance.permits(tried/baseCandidateFactor) {
				break
			}
			e.consider(best, modelfile.CopyBase, place-1, i, end)
			place = inBase.Previous[place]
		}
	}
}

// findCopyNear tries to take up a source again after an edit: an insertion, a replacement or a short deletion.
func (e *Encoder) findCopyNear(best *candidate, kind uint, cursor uint32, i, end, passed int) {
	reach := min(e.effort.candidates, maxNearReach)
	if kind == modelfile.CopyBase {
		reach = baseReachFactor * (reach + 1)
	}
	for skip := range uint32(reach) {
		e.consider(best, kind, cursor+skip, i, end)
	}
	if passed >= reach {
		e.consider(best, kind, cursor+uint32(passed), i, end)
	}
}
