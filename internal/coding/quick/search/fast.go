// The Fast level's way through the chunks. It takes the place of the second and third passes, and writes as it goes.
//
// Most of what they cost is looking up prices. So here a copy is sought first and judged by fixed estimates,
// only a chunk that no copy covers gets a shape, and an open step's options are seldom compared.

package search

import (
	"math/bits"
	"slices"

	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/coding/quick"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

func (e *Encoder) writeChunksFast(table uint16) uint16 {
	e.steps = program.Sized(e.steps, len(e.words)+modelfile.MaxQuickSteps) // with room for a whole template
	e.finder.latest.Reset(len(e.chunks))
	hasCopies := e.tables.hasCopies()
	for i := 0; i < len(e.chunks)-1 && !e.uncodable; {
		var found candidate
		if hasCopies {
			found = e.findCopyFast(i)
		}
		if found.chunks > 0 {
			table = e.writeCopy(table, i, found)
			i += found.chunks
		} else {
			table = e.writeChunkFast(table, i)
			i++
		}
	}
	return table
}

// A template is a shape laid flat, so that its fixed steps take one copy and only the open ones take a loop.
type template struct {
	next   uint16
	opens  uint8 // a bit for each position
	tables [modelfile.MaxQuickSteps]uint16
	fixed  [modelfile.MaxQuickSteps]quick.Step
}

func templateOf(shape *modelfile.QuickShape) template {
	t := template{next: shape.Next}
	for position, step := range shape.Steps {
		t.fixed[position] = step.Fixed
		t.tables[position] = step.Table
		if step.Table != 0 {
			t.opens |= 1 << position
		}
	}
	return t
}

// writeChunkFast writes chunk i by its shape, and returns the table for the next.
func (e *Encoder) writeChunkFast(table uint16, i int) uint16 {
	c, end := &e.chunks[i], e.chunks[i+1].at
	words, steps := e.words[c.at:end], e.steps[c.at:end]
	index, ok := e.findShape(c.key, words)
	if !ok {
		if index = e.genericShape(words); e.uncodable {
			return table
		}
	}
	e.putSymbol(table, modelfile.FirstQuickShape+index)
	t := &e.tables.templates[index]
	fixed := t.fixed // through a local, or the compiler would fear an overlap and call memmove
	*(*[modelfile.MaxQuickSteps]quick.Step)(e.steps[c.at:]) = fixed
	for opens := t.opens; opens != 0; opens &= opens - 1 {
		j := bits.TrailingZeros8(opens)
		steps[j] = e.putUsualStep(&e.backward, t.tables[j], &words[j], steps[j])
	}
	if e.Observer != nil {
		e.Observer.Chunk(c.key, steps)
	}
	return t.next
}

// A habit has, for each class, the group of registers that a table's steps mostly read.
type habit uint64

const groupBits = 2

// habitOf weighs a table's symbols by the odds that their code words stand for. A class that has none follows the parent.
func habitOf(model *modelfile.Quick, table *modelfile.Table, parent habit) habit {
	var odds [quick.Classes][groups]uint32
	for _, entry := range table.Code {
		if entry.Symbol == modelfile.Escape {
			continue
		}
		step := model.Symbols[entry.Symbol-1].Least
		class, group := step.Write()%quick.Classes, step.Read()/quick.Classes%groups
		if class >= quick.IDClasses || group != fromNothing { // a fixed name does not go by habit
			odds[class][group] += 1 << huffman.MaxLength >> entry.Length
		}
	}
	h := parent
	for class := range odds {
		if most := slices.Max(odds[class][:]); most != 0 {
			h &^= (groups - 1) << (groupBits * class)
			h |= habit(slices.Index(odds[class][:], most)) << (groupBits * class)
		}
	}
	return h
}

// putUsualStep writes the step for a word that the table is used to, or the cheapest if that is dear, and returns it.
func (e *Encoder) putUsualStep(out *bitOutput, table uint16, w *word, known quick.Step) quick.Step {
	plain := w.plain()
	class := plain.Write() % quick.Classes
	step := w[e.tables.habits[table]>>(groupBits*class)%groups]
	if uint64(class/quick.IDClasses)<<32|uint64(plain.Value()) < quick.FirstName { // a fixed name, in one comparison
		step = plain
	}
	p := e.stepPhrase(table, step&^known)
	if int(p.length)+int(p.extra) > usualCost {
		step, _ = e.cheapest(table, w, known)
		p = e.stepPhrase(table, step&^known)
	}
	e.putSaidStep(out, table, step&^known, p)
	return step
}

// likeness hashes what the words from one on would have in common with a source. They have no steps yet, so it takes
// the class of each, and the value only of those that are not said by a difference.
func (e *Encoder) likeness(at uint32) uint32 {
	words := e.words[at:min(int(at)+likeWords, len(e.words))]
	hash := uint64(0)
	for i := range words {
		step := words[i].plain()
		if step.Write() < quick.LastUsed+classFixedConstant {
			step >>= 32
		}
		hash = (hash + uint64(step)) * golden64
	}
	return uint32(hash >> 32)
}

// findCopyFast tries the latest chunk that looked like chunk i, and the places where the last copies would go on.
func (e *Encoder) findCopyFast(i int) (best candidate) {
	f := &e.finder
	at := e.chunks[i].at
	if f.baseIndex != nil {
		e.tryBaseFast(&best, i)
	}
	if f.distance != 0 {
		e.tryFast(&best, i, false, at-f.distance)
	}
	latest := f.latest.Head(e.likeness(at))
	if *latest != 0 && *latest-1 != at-f.distance {
		e.tryFast(&best, i, false, *latest-1)
	}
	*latest = at + 1
	return best
}

// tryBaseFast tries many places, since copies from a base are long and so searches are few.
func (e *Encoder) tryBaseFast(best *candidate, i int) {
	f := &e.finder
	starts := f.baseIndex.Starts
	e.tryFast(best, i, true, f.baseEnd+e.chunks[i].at-f.ownEnd)
	for _, from := range starts[f.baseChunk:min(f.baseChunk+e.effort.near, len(starts))] {
		e.tryFast(best, i, true, from)
	}
	hash := uint64(0) // as keyOf does it: a header's step is nearly always the plain one
	for _, c := range e.chunks[i:min(i+headerSpan, len(e.chunks)-1)] {
		hash = (hash + uint64(e.words[c.at].plain())) * golden64
	}
	recent := &f.baseIndex.Recent[byHeaders]
	place := *recent.Head(uint32(hash >> 32))
	for tried := 0; place != 0 && tried < e.effort.candidates; tried++ {
		e.tryFast(best, i, true, starts[place-1])
		place = recent.Previous[place]
	}
}

// tryFast is try with fixed estimates in place of prices. It follows words, and looks for the chunks only at the end.
func (e *Encoder) tryFast(best *candidate, i int, fromBase bool, from uint32) {
	at := e.chunks[i].at
	source := e.source(fromBase, from, at)
	words := e.words[at:]
	if len(source) == 0 || !words[0].isMadeBy(source[0]) {
		return
	}
	if fromBase {
		words = words[:min(len(words), len(source))]
	}
	length, saving := follow(source, words)
	saving -= fastCopyCost
	if saving <= best.saving {
		return
	}
	end := at + uint32(length)
	last := i
	for last+1 < len(e.chunks) && e.chunks[last+1].at <= end {
		last++
	}
	saving -= fastWordCost * int(end-e.chunks[last].at)
	if saving > best.saving {
		*best = candidate{fromBase, from, last - i, saving}
	}
}

// follow returns how many of the words a source is best made to cover, going round it if need be, and the bits spared.
func follow(source []quick.Step, words []word) (length, peak int) {
	loss, next := 0, 0
	for n := 0; ; n++ {
		for ; n < len(words) && words[n].isMadeBy(source[next]); n++ {
			if next++; next == len(source) {
				next = 0
			}
		}
		saving := fastWordCost*n - loss
		if saving > peak {
			length, peak = n, saving
		}
		if n == len(words) || n >= fastHorizon || saving-fastPatchCost <= peak-fastGiveUpLoss || !canPatch(source[next], words[n].plain()) {
			return length, peak
		}
		loss += fastWordCost + fastPatchCost
		if next++; next == len(source) {
			next = 0
		}
	}
}
