package c_test

import (
	"bytes"
	"crypto/subtle"
	"encoding/binary"
	"hash/crc32"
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
		reports = append(reports, entryOutcome(entry))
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

// twinOf returns another model with the same id, and with which some module does not come back.
func twinOf(t *testing.T, w writer, files []testkit.Module) *model.Model {
	t.Helper()
	polynomial := []byte{0x41, 0x06, 0x71, 0xDB, 0x01} // of CRC-32, so adding it anywhere leaves the checksum as it was
	streams := w.streams(t, files)
	for _, at := range rand.New(rand.NewPCG(8, 8)).Perm(len(w.model.Bytes()) - len(polynomial) - 4) {
		file := slices.Clone(w.model.Bytes())
		subtle.XORBytes(file[at:], file[at:], polynomial)
		twin, err := model.Load(file)
		if err != nil {
			continue
		}
		decoder := markv.NewDecoder(markv.WithModel(twin))
		for i, stream := range streams {
			if got, _ := decoder.Decode(nil, stream); !bytes.Equal(got, files[i].Data) {
				return twin
			}
		}
	}
	t.Fatal("the model has no twin")
	return nil
}

// withModelInside puts a model into a pack that names it, which the packer does only with one that it has trained.
func withModelInside(t *testing.T, file []byte, m *model.Model) []byte {
	const modelSizeAt = 14
	header, _ := indexSpans(t, file)
	sealed := binary.LittleEndian.AppendUint32(slices.Clone(m.Bytes()), crc32.ChecksumIEEE(m.Bytes()))
	file = slices.Insert(slices.Clone(file), header.end+4, sealed...)
	binary.LittleEndian.PutUint32(file[modelSizeAt:], uint32(len(sealed)))
	return header.repair(file)
}

// Two packs take turns at one address, and their models have one id.
func TestPackIsReadWithItsOwnModel(t *testing.T) {
	t.Parallel()
	files := everyNth(smallModules(t), 20)
	eachEncoding(t, func(t *testing.T, e encoding) {
		original := writer{e, e.trained(t, 0)}
		twin := writer{e, twinOf(t, original, files)}
		assert.Equal(t, twin.model.ID(), original.model.ID())
		ofTwin := withModelInside(t, twin.pack(t, files), twin.model)
		ofOriginal := withModelInside(t, original.pack(t, files), original.model)
		streams := original.streams(t, files)
		after := func(given *model.Model, packs ...[]byte) *driver {
			d := startReader(t, given)
			for _, file := range packs {
				d.expectContents(release{[][]byte{file}, files}, original.model)
			}
			return d
		}

		// The twin does not take the place of a pack's model, whether it was in another pack or given.
		d := after(e.withBases(t).model, ofTwin, ofOriginal, ofTwin, ofOriginal)
		after(twin.model, ofOriginal)

		// A pack's model serves nothing else.
		if got := d.stream(streams[0]); got != (report{labelFailed, "made with another model"}) {
			t.Errorf("a stream, with only the models of packs: %v", got)
		}
		d = after(original.model, ofTwin, original.pack(t, files))
		for i, stream := range streams {
			d.expect(files[i].Name, stream, files[i].Data)
		}
	})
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

// A context with one coding reads that one, and says why it cannot read the other, wherever its model would come from.
func TestContextWithOneCoding(t *testing.T) {
	t.Parallel()
	testkit.Slow(t, "builds the library twice more")
	leftOut := report{labelFailed, "of a coding that this build leaves out"}
	files := everyNth(smallModules(t), 20)
	for _, c := range []struct {
		selection
		kept, other encoding
	}{{markovAlone, encodings[1], quickEncoding}, {quickAlone, quickEncoding, encodings[0]}} {
		t.Run(c.name, func(t *testing.T) {
			d := startProgram(t, build{"cc", "-std=c99"}.with(c.selection).compile(t, "test/reader.c"), c.kept.withBases(t).model)
			builtin, trained := c.other.withBuiltin(), c.other.withBases(t)
			for what, got := range map[string]report{
				"a model":               d.model(trained.model.Bytes()),
				"a stream":              d.stream(builtin.streams(t, files[:1])[0]),
				"a pack":                d.stack([][]byte{builtin.pack(t, files)})[0],
				"a pack with its model": d.stack([][]byte{withModelInside(t, trained.pack(t, files), trained.model)})[0],
			} {
				if got != leftOut {
					t.Errorf("%s of the other coding: %v", what, got)
				}
			}
			w := c.kept.withBuiltin()
			d.expectContents(w.firstRelease(t, files), w.model)
		})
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
