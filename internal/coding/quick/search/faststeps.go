// The Fast level's third pass: writing each chunk as part of a copy, or else by its shape.
//
// Looking up prices is what makes the other levels slow. Here the first copy that pays by fixed estimates is taken,
// only a chunk that no copy covers gets a shape, and an open step's options are seldom compared.

package search

import (
	"math/bits"

	"github.com/markv/markv/internal/coding/quick"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

func (f *fastEncoder) writeSteps() {
	f.steps = program.Sized(f.steps, len(f.module)/4+modelfile.MaxQuickSteps) // with room for a whole template
	f.latest.ResetHeads(len(f.module) / 16)
	hasCopies := f.tables.hasCopies()
	table := f.tables.model.Contexts[modelfile.AtFirstShape]
	for f.startListing(); f.listWindow(); {
		for i := 0; i < len(f.chunks)-1 && !f.uncodable; {
			var found candidate
			if hasCopies {
				found = f.findCopy(i)
			}
			if found.chunks > 0 {
				table = f.writeCopy(table, i, found)
				i += found.chunks
			} else {
				table = f.writeShape(table, i)
				i++
			}
		}
	}
}

// writeShape writes chunk i by its shape, and returns the table for the next.
func (f *fastEncoder) writeShape(table uint16, i int) uint16 {
	c := f.chunks[i]
	words := f.words[c.at:f.chunks[i+1].at]
	shape, ok := f.tables.findShape(c.key, words)
	if !ok {
		if shape = f.genericShape(words); f.uncodable {
			return table
		}
	}
	f.putSymbol(table, modelfile.FirstQuickShape+shape)
	t := &f.tables.templates[shape]
	steps := (*[modelfile.MaxQuickSteps]quick.Step)(f.steps[f.first+c.at:])
	fixed := t.fixed // through a local, or the compiler would fear an overlap and call memmove
	*steps = fixed
	for opens := t.opens; opens != 0; opens &= opens - 1 {
		j := bits.TrailingZeros8(opens)
		steps[j] = f.putUsualStep(&f.backward, t.tables[j], &words[j], steps[j])
	}
	return t.next
}

// putUsualStep writes the step for a word that the table is used to, or the cheapest if that is dear, and returns it.
func (f *fastEncoder) putUsualStep(out *program.BitWriter, table uint16, w *word, known quick.Step) quick.Step {
	plain := w.plain()
	class := plain.Write() % quick.Classes
	step := w[f.tables.habits[table].groupOf(class)]
	if uint64(class/quick.IDClasses)<<32|uint64(plain.Value()) < quick.FirstName { // a fixed name, in one comparison
		step = plain
	}
	p := f.stepPhrase(table, step&^known)
	if int(p.length)+int(p.extra) > usualCost {
		step, _ = f.cheapest(table, w, known)
		p = f.stepPhrase(table, step&^known)
	}
	f.putSaidStep(out, table, step&^known, p)
	return step
}

// findCopy returns a copy that starts at chunk i and pays, if it finds one. That is then the last that was followed.
// It tries the last copy's distance, and then the latest pair of chunks that looked like this one and the next.
func (f *fastEncoder) findCopy(i int) candidate {
	at := f.first + f.chunks[i].at
	likeness := f.chunks[i].likeness*likenessFactor + f.chunks[i+1].likeness
	latest := f.latest.Head(likeness)
	alike := *latest
	*latest = at + 1
	if f.base != nil {
		return f.findCopyWithBase(i, alike)
	}
	if f.distance != 0 {
		if found := f.follow(i, false, at-f.distance); found.chunks > 0 {
			return found
		}
	}
	if alike != 0 {
		return f.follow(i, false, alike-1)
	}
	return candidate{}
}

// likenessFactor is any odd number but the one that made the likenesses, or their words could change places.
const likenessFactor = 0x85EBCA6B

// follow returns the best copy from a place to chunk i, or none if no length of it pays.
// It copies the steps as it goes, just as a decoder would, and lists those that need a patch.
func (f *fastEncoder) follow(i int, fromBase bool, from uint32) candidate {
	start := f.chunks[i].at
	source := f.steps
	if fromBase {
		source = f.base.Steps
	}
	if from >= uint32(len(source)) || !f.words[start].isMadeBy(source[from]) {
		return candidate{}
	}
	source = source[from:]
	words := f.words[start:]
	words = words[:min(len(words), len(source))]
	source = source[:len(words)]
	steps := f.steps[f.first+start:][:len(words)]

	f.patches = f.patches[:0]
	length, peak := 0, 0
	for n := 0; ; n++ {
		for ; n < len(words) && words[n].isMadeBy(source[n]); n++ {
			steps[n] = source[n]
		}
		saving := fastWordCost*n - (fastWordCost+fastPatchCost)*len(f.patches)
		if saving > peak {
			length = n
			peak = saving
		}
		hopeless := saving-fastPatchCost <= peak-fastGiveUpLoss || n-length > fastReach
		if n == len(words) || hopeless || !canPatch(source[n], words[n].plain()) {
			break
		}
		steps[n] = source[n]
		f.patches = append(f.patches, uint32(n))
	}
	if peak <= fastCopyCost {
		return candidate{}
	}

	// A copy ends where a chunk does.
	end := start + uint32(length)
	last := i
	for last+1 < len(f.chunks) && f.chunks[last+1].at <= end {
		last++
	}
	saving := peak - fastCopyCost - fastWordCost*int(end-f.chunks[last].at)
	if saving <= 0 {
		return candidate{}
	}
	return candidate{fromBase, from, last - i, saving}
}

// writeCopy writes the copy that was last followed, and returns the table for the next shape.
func (f *fastEncoder) writeCopy(table uint16, i int, c candidate) uint16 {
	contexts := &f.tables.model.Contexts
	start := f.chunks[i].at
	length := f.chunks[i+c.chunks].at - start
	patches := f.patches
	for len(patches) > 0 && patches[len(patches)-1] >= length {
		patches = patches[:len(patches)-1]
	}
	kind := f.putCopy(table, c.fromBase, c.from, f.first+start, length, len(patches) > 0)
	for n, at := range patches {
		f.putGap(kind, 0, patches, n)
		step := &f.steps[f.first+start+at]
		*step = f.putUsualStep(&f.details, contexts[quick.PatchContext(*step)], &f.words[start+at], quick.Kept(*step))
	}
	return contexts[modelfile.AfterCopy+kind]
}
