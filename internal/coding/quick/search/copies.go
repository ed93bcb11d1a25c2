// The third pass: finding copies. Places worth trying come from where the last copy left off, and from an index of
// chunks that look alike. Each is followed for as long as the chunks that it spares outweigh the patches that it needs.
// A source's step does not have to be the one chosen for a word: any that makes the word will do, and then replaces it.

package search

import (
	"slices"

	"github.com/markv/markv/internal/coding/quick"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// A candidate is a copy that could start at some chunk.
type candidate struct {
	fromBase bool
	from     uint32 // the source's first step
	chunks   int    // 0 for no copy
	saving   int    // in bits
}

type copyFinder struct {
	index     quick.Index // of the module itself
	baseIndex *quick.Index
	allowance int64
	waiting   candidate // found while looking ahead
	lookedAt  int       // the chunk that it is for

	baseChunk int // the chunk of the base that starts where the last copy from it ended
	patches   []uint32
}

// The kinds of key by which an index finds chunks.
const (
	bySteps    = iota // of two chunks
	byHeaders         // of more
	headerSpan = 4
)

// keyOf hashes the chunks from the i-th on. starts has the place of each chunk among steps.
func keyOf(kind int, steps []quick.Step, starts []uint32, i int) uint32 {
	hash := uint64(0)
	last := len(starts) - 1
	if kind == byHeaders {
		for _, at := range starts[i:min(i+headerSpan, last)] {
			hash = (hash + uint64(steps[at])) * golden64
		}
		return uint32(hash >> 32)
	}
	for _, step := range steps[starts[i]:starts[min(i+2, last)]] {
		if step.Tag()&quick.TagSpecial == 0 { // numbers differ more often than all else
			hash = (hash + uint64(step)) * golden64
		}
	}
	return uint32(hash >> 32)
}

func fillIndex(x *quick.Index, steps []quick.Step) {
	for kind := range x.Recent {
		recent := &x.Recent[kind]
		recent.Reset(len(x.Starts))
		for i := range len(x.Starts) - 1 {
			recent.Add(i+1, keyOf(kind, steps, x.Starts, i))
		}
	}
}

// indexBase cuts a base's steps as its own encoder is likely to have done.
func indexBase(x *quick.Index, steps []quick.Step) {
	for at := 0; at < len(steps); {
		end := min(at+max(int(program.Length(steps[at].Value())), 1), len(steps))
		for ; at < end; at = min(at+modelfile.MaxQuickSteps, end) {
			x.Starts = append(x.Starts, uint32(at))
		}
	}
	x.Starts = append(x.Starts, uint32(len(steps)))
	fillIndex(x, steps)
}

// resetCopies readies the finder for a module.
func (e *Encoder) resetCopies() {
	f := &e.finder
	*f = copyFinder{index: f.index, patches: f.patches, allowance: firstAllowance}
	if e.base != nil && e.tables.hasCopies() {
		f.baseIndex = e.base.Index(indexBase)
	}
}

// prepareCopies indexes a window, once its shapes are chosen.
func (e *Encoder) prepareCopies() {
	f := &e.finder
	f.lookedAt = -1
	if !e.tables.hasCopies() {
		return
	}
	f.index.Starts = program.Sized(f.index.Starts, len(e.chunks))
	for i, c := range e.chunks {
		f.index.Starts[i] = c.at
	}
	fillIndex(&f.index, e.steps)
}

// hasCopies is false for a model in training that cannot price them yet.
func (t *Tables) hasCopies() bool {
	return t.model.Tables[modelfile.QuickShapeRoot].Code[0].Symbol < modelfile.FirstQuickShape
}

// nextCopy returns the copy to take at chunk i, if any. It passes over a short one if the next chunk starts a better.
func (e *Encoder) nextCopy(i int) candidate {
	f := &e.finder
	if !e.tables.hasCopies() {
		return candidate{}
	}
	best := f.waiting
	if f.lookedAt != i {
		best = e.findCopy(i)
	}
	if best.chunks > 0 && best.chunks < longCopy && i+2 < len(e.chunks) {
		f.waiting = e.findCopy(i + 1)
		f.lookedAt = i + 1
		if f.waiting.saving > best.saving {
			return candidate{}
		}
		f.lookedAt = -1
	}
	return best
}

// findCopy returns the best copy that starts at chunk i.
func (e *Encoder) findCopy(i int) (best candidate) {
	f := &e.finder
	at := e.chunks[i].at
	if f.baseIndex != nil {
		starts := f.baseIndex.Starts
		e.try(&best, i, true, e.baseEnd+at-e.ownEnd)
		for _, from := range starts[f.baseChunk:min(f.baseChunk+e.effort.near, len(starts))] {
			e.try(&best, i, true, from)
		}
	}
	if e.distance != 0 {
		e.try(&best, i, false, at-e.distance)
	}
	for kind := range f.index.Recent {
		recent := &f.index.Recent[kind]
		place := recent.Previous[i+1]
		for tried := 0; place != 0 && e.mayTry(&best, tried); tried++ {
			e.try(&best, i, false, f.index.Starts[place-1])
			place = recent.Previous[place]
		}
		if f.baseIndex == nil {
			continue
		}
		recent = &f.baseIndex.Recent[kind]
		place = *recent.Head(keyOf(kind, e.steps, f.index.Starts, i))
		for tried := 0; place != 0 && e.mayTry(&best, tried/2); tried++ {
			e.try(&best, i, true, f.baseIndex.Starts[place-1])
			place = recent.Previous[place]
		}
	}
	return best
}

// mayTry reports whether to try another place after so many of its list, and if so pays for it.
func (e *Encoder) mayTry(best *candidate, tried int) bool {
	if tried >= e.effort.candidates || best.chunks >= horizon || tried >= freeTries && e.finder.allowance <= 0 {
		return false
	}
	if tried >= freeTries {
		e.finder.allowance--
	}
	return true
}

// source returns the steps that a copy to a word repeats. One within the module goes round them again and again,
// and does not see its own patches.
func (e *Encoder) source(fromBase bool, from, at uint32) []quick.Step {
	if fromBase {
		return e.base.Steps[min(from, uint32(len(e.base.Steps))):]
	}
	return e.steps[min(from, at):at]
}

// try follows a copy from chunk i, and replaces best if some length of it saves more.
func (e *Encoder) try(best *candidate, i int, fromBase bool, from uint32) {
	at := e.chunks[i].at
	source := e.source(fromBase, from, at)
	if len(source) == 0 || !e.words[at].isMadeBy(source[0]) {
		return
	}
	_, _, placeCost := e.place(fromBase, from, at)
	saving := -copyCost - placeCost
	peak := saving
	next, patched := 0, false
	for j := i; j+1 < len(e.chunks) && saving > peak-giveUpLoss && (j-i < horizon || !patched); j++ {
		saving += int(e.chunks[j].cost)
		for end := e.chunks[j+1].at; at < end; at++ {
			if next == len(source) {
				if fromBase {
					return
				}
				next = 0
			}
			step, w := source[next], &e.words[at]
			next++
			if w.isMadeBy(step) {
				continue
			}
			if !canPatch(step, w.plain()) {
				return
			}
			patched = true
			saving -= patchCost + e.patchEstimate(step, at)
		}
		peak = max(peak, saving)
		if saving > best.saving {
			*best = candidate{fromBase, from, j + 1 - i, saving}
		}
	}
}

// canPatch reports whether one step could well be patched to the other: a header only to one of the same length,
// a definition only in its number, and a string not at all.
func canPatch(a, b quick.Step) bool {
	if quick.Kept(a) != quick.Kept(b) {
		return false
	}
	const header = quick.LastUsed + classHeader
	if a.Write() == header || b.Write() == header {
		const opcodeBits = 16
		return a>>opcodeBits == b>>opcodeBits
	}
	return a.Tag() != quick.TagString && b.Tag() != quick.TagString
}

func (e *Encoder) patchEstimate(source quick.Step, at uint32) int {
	return e.stepCost(e.tables.model.Contexts[quick.PatchContext(source)], e.steps[at]&^quick.Kept(source))
}

// writeCopy writes the copy that starts at chunk i, and returns the table for the next shape.
func (e *Encoder) writeCopy(table uint16, i int, c candidate) uint16 {
	f := &e.finder
	model := e.tables.model
	start, end := e.chunks[i].at, e.chunks[i+c.chunks].at
	source := e.source(c.fromBase, c.from, start)
	f.patches = f.patches[:0]
	for at, next := start, 0; at < end; at++ {
		if e.words[at].isMadeBy(source[next]) {
			e.steps[at] = source[next]
		} else {
			f.patches = append(f.patches, at)
		}
		next++
		if next == len(source) {
			next = 0
		}
	}

	kind := e.putCopy(table, c.fromBase, c.from, start, end-start, len(f.patches) > 0)
	for n, at := range f.patches {
		e.putGap(kind, start, f.patches, n)
		original := source[int(at-start)%len(source)]
		patchTable := model.Contexts[quick.PatchContext(original)]
		e.steps[at], _ = e.cheapest(patchTable, &e.words[at], quick.Kept(original))
		e.putStep(&e.details, patchTable, e.steps[at]&^quick.Kept(original))
	}

	if len(f.patches) == 0 {
		f.allowance += earnedByCopy * int64(end-start)
	}
	if c.fromBase {
		f.baseChunk, _ = slices.BinarySearch(f.baseIndex.Starts, e.baseEnd)
	}
	return model.Contexts[modelfile.AfterCopy+kind]
}
