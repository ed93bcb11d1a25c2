package c_test

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/pack/packer"
	"github.com/markv/markv/model"
	"github.com/markv/markv/model/train"
)

// startReader starts test/reader.c, whose contexts have been given one model.
func startReader(t *testing.T, m *model.Model) *driver {
	t.Helper()
	b := optimised
	if testkit.SlowWanted() {
		b = sanitized
	}
	return startProgram(t, b.compile(t, "test/reader.c"), m)
}

func numberIn(r report) int { return int(binary.LittleEndian.Uint32([]byte(r.data))) }

// contents reports a stack as test/reader.c does.
func contents(packs [][]byte, m *model.Model) (reports []report) {
	r, err := openStack(packs, m)
	if err != nil {
		return []report{failure}
	}
	for entry, err := range r.Entries() {
		if err != nil {
			return []report{failure}
		}
		reports = append(reports, outcome(entry.Append(nil)))
	}
	return reports
}

func (d *driver) expectContents(r release, m *model.Model) {
	d.expectFiles(d.stack(r.packs), contents(r.packs, m), r.files)
}

// The contexts are not given the built-in models, and have to load each when a stream names it.
func TestContextReadsStreams(t *testing.T) {
	t.Parallel()
	all := slices.Concat(everyNth(modules(t), 3), remappedVariants(t))
	eachEncoding(t, func(t *testing.T, e encoding) {
		d := startReader(t, e.withBases(t).model)
		for _, w := range []writer{e.withBuiltin(), e.withBases(t)} {
			for i, stream := range w.streams(t, all) {
				d.expect(all[i].Name, stream, all[i].Data)
			}
		}
		unknown := e.withRemappedBases(t).streams(t, all[:1])[0]
		if got := d.stream(unknown); got != (report{labelFailed, "made with another model"}) {
			t.Errorf("with a model that it was not given: %v", got)
		}
	})
}

func TestContextFindsTheModelOfAPack(t *testing.T) {
	t.Parallel()
	e, samples := encodings[0], testkit.Samples(t)
	poor := writer{e, assert.Must(e.train(samples[:1], train.Options{}))}
	file := poor.pack(t, samples, packer.WithTraining(), packer.WithMaxDepth(0))
	if _, embedded := assert.Must(pack.NewReader(bytes.NewReader(file), int64(len(file)))).Model(); !embedded {
		t.Fatal("the pack holds no model")
	}
	startReader(t, e.withBases(t).model).expectContents(release{[][]byte{file}, samples}, poor.model)
}

// Releases that are much alike take turns at one address. A base that is kept serves every later read.
func TestCacheTellsStacksApart(t *testing.T) {
	t.Parallel()
	eachEncoding(t, func(t *testing.T, e encoding) {
		w := e.withBases(t)
		d := startReader(t, w.model)
		all := w.releases(t, slices.Concat(smallPack(t), everyNth(remappedModules(t), 8)))
		first := all[0]
		maps, units := w.addition(t, first, "maps"), w.addition(t, first, "units")
		all = append(all, first.with(maps), first.with(units), first.with(units).with(maps),
			w.updated(t, first, edited(first.files, 1)), w.firstRelease(t, edited(first.files, 2)))
		var kept [2]int
		for round := range kept {
			for _, r := range all {
				d.expectContents(r, w.model)
			}
			kept[round] = numberIn(d.ask('k', nil)[0])
		}
		if kept[0] == 0 || kept[1] != kept[0] {
			t.Errorf("%d bases are kept after one round, and %d after two", kept[0], kept[1])
		}
	})
}

// Each damaged stack lies where the sound one did, and has its header and its id. Seals are repaired in most rounds.
func TestCacheAfterDamage(t *testing.T) {
	t.Parallel()
	eachEncoding(t, func(t *testing.T, e encoding) {
		w := e.withBases(t)
		d := startReader(t, w.model)
		sound := w.releases(t, smallPack(t))[1]
		d.expectContents(sound, w.model)
		random := rand.New(rand.NewPCG(7, 7))
		var count tally
		for round := range 50 * *damageTimes {
			packs := slices.Clone(sound.packs)
			file := &packs[round%len(packs)]
			_, blocks := indexSpans(t, *file)
			records := recordSpans(*file, blocks[len(blocks)-1].end+4)
			part := records[random.IntN(len(records))]
			if round%5 == 0 {
				part = blocks[random.IntN(len(blocks))]
			}
			*file = part.damage(*file, random)
			if round%7 == 0 {
				(*file)[part.end] ^= 1
			}

			got, want := d.stack(packs), contents(packs, w.model)
			difference := firstDifference(likeGo(withoutZstd(got, want)...), want)
			if difference != "" && !isMisordered(packs, w.model) {
				t.Fatalf("round %d: %s", round, difference)
			}
			count.add(slices.Contains(want, failure))
		}
		count.check(t)
		d.expectContents(sound, w.model)
	})
}

func TestEveryAllocationMayFail(t *testing.T) {
	t.Parallel()
	eachEncoding(t, func(t *testing.T, e encoding) {
		d := startReader(t, e.withBases(t).model)
		for _, w := range []writer{e.withBuiltin(), e.withBases(t)} {
			const contextModelScratchAndBase = 4
			if got := numberIn(d.ask('a', joined(w.releases(t, smallPack(t))[1].packs...))[0]); got < contextModelScratchAndBase {
				t.Errorf("only %d allocations", got)
			}
		}
	})
}

func TestContextHasGosSizeLimit(t *testing.T) {
	t.Parallel()
	files := everyNth(smallModules(t), 20)
	limit := len(files[1].Data)
	file := packOf(t, files)
	r := assert.Must(pack.NewReader(bytes.NewReader(file), int64(len(file)), pack.WithMaxSize(limit)))
	var want []report
	for entry, err := range r.Entries() {
		must(t, err)
		if data, err := entry.Append(nil); err == nil {
			want = append(want, outcome(data, nil))
		} else {
			want = append(want, report{labelFailed, "too large"})
		}
	}
	if !slices.Contains(want, report{labelFailed, "too large"}) {
		t.Fatal("no entry is over the limit")
	}

	got := startReader(t, trainedModel(t, 12)).ask('l', append(binary.LittleEndian.AppendUint32(nil, uint32(limit)), joined(file)...))
	if numberIn(got[0]) != markv.DefaultMaxSize {
		t.Errorf("the default limit is %d", numberIn(got[0]))
	}
	if difference := firstDifference(got[1:], want); difference != "" {
		t.Error(difference)
	}
}

func TestContextReadsTheCorpus(t *testing.T) {
	t.Parallel()
	testkit.Slow(t, "packs one set of the corpus in each encoding")
	files := testkit.Modules(t, testkit.Corpus(t, "test/kaiju"))
	eachEncoding(t, func(t *testing.T, e encoding) {
		w := e.withBuiltin()
		startReader(t, trainedModel(t, 12)).expectContents(w.firstRelease(t, files), w.model)
	})
}
