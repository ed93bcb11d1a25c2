package c_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/pack/packer"
	"github.com/markv/markv/model"
	"github.com/markv/markv/spirv/spirvfuzz"
)

// A release is a stack that the packer wrote, and the files that it holds.
type release struct {
	packs [][]byte
	files []testkit.Module
}

// edited removes every seventh file, changes every third, and renames every fifth.
func edited(files []testkit.Module, round int) (next []testkit.Module) {
	for i, file := range files {
		switch turn := i + round; {
		case turn%7 == 0:
			continue
		case turn%3 == 0:
			file.Data = spirvfuzz.Mutate(file.Data, uint64(turn))
		case turn%5 == 0:
			file.Name += ".moved"
		}
		next = append(next, file)
	}
	return next
}

func (w writer) firstRelease(t *testing.T, files []testkit.Module) release {
	return release{[][]byte{w.pack(t, files)}, files}
}

func (w writer) overlay(t *testing.T, below release, files []testkit.Module, options ...packer.Option) []byte {
	return packOf(t, files, append(options, packer.WithOver(assert.Must(openStack(below.packs, w.model))))...)
}

func (w writer) updated(t *testing.T, below release, files []testkit.Module) release {
	return release{append(slices.Clone(below.packs), w.overlay(t, below, files)), files}
}

// addition returns only the overlay that adds a folder of modules like those below, and that folder's files.
func (w writer) addition(t *testing.T, below release, folder string) release {
	var files []testkit.Module
	for i, file := range everyNth(below.files, 4) {
		files = append(files, testkit.Module{Name: fmt.Sprint(folder, "/", i), Data: spirvfuzz.Mutate(file.Data, uint64(folder[0]))})
	}
	return release{[][]byte{w.overlay(t, below, files, packer.WithAdd())}, files}
}

func (r release) with(addition release) release {
	return release{slices.Concat(r.packs, addition.packs), slices.Concat(r.files, addition.files)}
}

// releases returns a whole pack, that with one update and with two, and then those with an addition to the first.
func (w writer) releases(t *testing.T, files []testkit.Module) []release {
	first := w.firstRelease(t, files)
	second := w.updated(t, first, edited(first.files, 0))
	third := w.updated(t, second, edited(second.files, 1))
	return []release{first, second, third, third.with(w.addition(t, first, "extra"))}
}

func (d *driver) expectRelease(r release, m *model.Model) {
	d.expectFiles(d.stack(r.packs), readStack(r.packs, m), r.files)
}

func TestStacks(t *testing.T) {
	t.Parallel()
	files := smallPack(t)
	for i := range 300 { // so that a pack of format 1 has several blocks, and so several marks
		files = append(files, testkit.Module{Name: fmt.Sprintf("%c/note%d", 'a'+i%26, i), Data: fmt.Append(nil, "note ", i)})
	}
	eachEncoding(t, func(t *testing.T, e encoding) {
		w := e.withBases(t)
		d := startDriver(t, sanitized, w.model)
		all := w.releases(t, files)
		for _, r := range all {
			d.expectRelease(r, w.model)
		}

		last := all[len(all)-1]
		stack := assert.Must(openStack(last.packs, w.model))
		var merged bytes.Buffer
		must(t, packer.Merge(&merged, []*pack.Reader{stack}))
		d.expectPack(merged.Bytes(), w.model, last.files)

		// Agreeing proves little unless entries are coded against those of other packs.
		links := 0
		for entry := range stack.Entries() {
			if base, ok, _ := entry.Base(); ok && entry.Method == pack.MethodOnEntry && base.Layer() < entry.Layer() {
				links++
			}
		}
		if links == 0 {
			t.Error("no entry has a base in a pack below")
		}
	})
}

// Additions to one pack go on it in any order, and an update can be made over them all.
func TestSiblings(t *testing.T) {
	t.Parallel()
	eachEncoding(t, func(t *testing.T, e encoding) {
		w := e.withBases(t)
		d := startDriver(t, sanitized, w.model)
		first := w.firstRelease(t, smallPack(t))
		maps, units := w.addition(t, first, "maps"), w.addition(t, first, "units")
		both := first.with(maps).with(units)
		for _, r := range []release{first.with(units), first.with(units).with(maps), both, w.updated(t, both, edited(both.files, 0))} {
			d.expectRelease(r, w.model)
		}
	})
}

// One module is edited in more updates than a chain may have bases.
func TestDeepStack(t *testing.T) {
	t.Parallel()
	eachEncoding(t, func(t *testing.T, e encoding) {
		w := e.withBases(t)
		d := startDriver(t, sanitized, w.model)
		r := w.firstRelease(t, smallModules(t)[:2])
		original := r.files[1]
		for round := range 70 {
			changed := testkit.Module{Name: original.Name, Data: spirvfuzz.Mutate(original.Data, uint64(round))}
			r = w.updated(t, r, []testkit.Module{r.files[0], changed})
		}
		d.expectRelease(r, w.model)
	})
}

func TestWrongBases(t *testing.T) {
	t.Parallel()
	eachEncoding(t, func(t *testing.T, e encoding) {
		w := e.withBases(t)
		d := startDriver(t, sanitized, w.model)

		// The twin has the same names and sizes, so in format 1 only its records tell it apart.
		withNote := func(note string) []testkit.Module {
			return append(smallPack(t), testkit.Module{Name: "note", Data: []byte(note)})
		}
		packs := w.releases(t, withNote("one"))[3].packs
		whole, first, second, addition := packs[0], packs[1], packs[2], packs[3]
		twin := w.pack(t, withNote("two"))

		want := refusal(pack.ErrWrongBase)
		for name, stack := range map[string][][]byte{
			"no base":                {first},
			"an update left out":     {whole, second},
			"an update twice":        {whole, first, first},
			"an update on a sibling": {whole, addition, first},
			"two whole packs":        {whole, twin},
			"an update on a twin":    {twin, first},
			"an addition on a twin":  {twin, addition},
		} {
			if got := d.stack(stack); !slices.Equal(got, []report{want}) {
				t.Errorf("%s: listing gives %v", name, got)
			}
			if got := d.find("note", stack...)[0]; got != want {
				t.Errorf("%s: finding gives %v", name, got)
			}
		}
	})
}

func TestCutStacks(t *testing.T) {
	t.Parallel()
	eachEncoding(t, func(t *testing.T, e encoding) {
		w := e.withBases(t)
		d := startDriver(t, sanitized, w.model)
		first := w.firstRelease(t, smallModules(t)[:4])
		sound := w.updated(t, first, edited(first.files, 0)).packs
		for layer, file := range sound {
			for size := 0; size < len(file); size += 1 + size/64 {
				packs := slices.Clone(sound)
				packs[layer] = file[:size]
				if got := likeGo(d.stack(packs)...); !slices.Equal(got, []report{failure}) {
					t.Fatalf("pack %d, cut to %d bytes: %v", layer, size, got)
				}
			}
		}
	})
}

// findInStack reports in Go what the driver reports first for a name.
func findInStack(r *pack.Reader, name string) report {
	entry, err := r.Find(name)
	if err != nil {
		return refusal(err)
	}
	data, err := entry.Append(nil)
	if err != nil {
		return refusal(err)
	}
	return report{labelData, string(data)}
}

// isMisordered reports whether names break a rule that only Go checks: their order across blocks, or that on folders.
func isMisordered(packs [][]byte, m *model.Model) bool {
	r, err := openStack(packs, m)
	if err != nil {
		return false
	}
	for _, err := range r.Entries() {
		if err != nil {
			return errors.Is(err, pack.ErrName)
		}
	}
	return false
}

func TestDamagedStacks(t *testing.T) {
	t.Parallel()
	eachEncoding(t, func(t *testing.T, e encoding) {
		w := e.withBases(t)
		d := startDriver(t, sanitized, w.model)
		sound := w.releases(t, smallPack(t))[3].packs
		random := rand.New(rand.NewPCG(5, 5))
		var count tally
		for round := range 300 * *damageTimes {
			packs := slices.Clone(sound)
			file := &packs[round%len(packs)]
			header, blocks := indexSpans(t, *file)
			block := blocks[random.IntN(len(blocks))]
			records := recordSpans(*file, blocks[len(blocks)-1].end+4)
			parts := []span{header, block, block, block, records[random.IntN(len(records))]}
			*file = parts[round%len(parts)].damage(*file, random)

			got, want := d.stack(packs), readStack(packs, w.model)
			difference := firstDifference(likeGo(withoutZstd(got, want)...), want)
			if difference != "" && !isMisordered(packs, w.model) {
				t.Fatalf("round %d: %s", round, difference)
			}
			count.add(slices.Contains(want, failure))
		}
		count.check(t)
	})
}

// Where no seal is repaired, a name gives what it did or a refusal, and Go gives the same refusal.
func TestFindInDamagedStacks(t *testing.T) {
	t.Parallel()
	eachEncoding(t, func(t *testing.T, e encoding) {
		w := e.withBases(t)
		d := startDriver(t, sanitized, w.model)
		all := w.releases(t, smallPack(t))
		last := all[len(all)-1]
		sound := assert.Must(openStack(last.packs, w.model))
		random := rand.New(rand.NewPCG(6, 6))
		var count tally
		for round := range 40 * *damageTimes {
			packs := slices.Clone(last.packs)
			file := slices.Clone(packs[round%len(packs)])
			packs[round%len(packs)] = file
			_, blocks := indexSpans(t, file)
			end := []int{len(file), blocks[len(blocks)-1].end}[random.IntN(2)]
			file[random.IntN(end)] ^= 1 << random.IntN(8)

			r, err := openStack(packs, w.model)
			for _, f := range slices.Concat(all[0].files, everyNth(last.files, 3)) {
				want := refusal(err)
				if err == nil {
					want = findInStack(r, f.Name)
				}
				got := d.find(f.Name, packs...)[0]
				if got.label == labelZstd {
					got = likeGo(got)[0]
				}
				refused := got.label == labelFailed && got != noEntry
				if got != want || !refused && got != findInStack(sound, f.Name) {
					t.Fatalf("round %d: %s: C gives %v and Go %v", round, f.Name, got, want)
				}
				count.add(refused)
			}
		}
		count.check(t)
	})
}
