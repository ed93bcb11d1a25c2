package markv_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/streamfile"
	"github.com/markv/markv/internal/program"
	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/internal/testkit/awkward"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/pack/packer"
	"github.com/markv/markv/model"
	"github.com/markv/markv/model/train"
	"github.com/markv/markv/spirv"
	"github.com/markv/markv/spirv/spirvfuzz"
)

func newQuickCoders() *coders { return newCodersIn(2, model.BuiltinQuick()) }

// quickModels returns the built-in quick model, and one with bases that is trained on generated modules.
func quickModels(t testing.TB) []*coders {
	set := train.Set{Modules: [][]byte{spirvfuzz.Generate(0), spirvfuzz.Mutate(spirvfuzz.Generate(1), 0), spirvfuzz.Generate(2)}}
	m, err := train.Train([]train.Set{set}, train.Options{Quick: true, Bases: 2})
	assert.NoError(t, err)
	return []*coders{newQuickCoders(), newCodersIn(2, m)}
}

// bodyOf encodes a module at the default level.
func (c *coders) bodyOf(t testing.TB, module []byte) (streamfile.Header, format.Body) {
	header, body, err := streamfile.Open(assert.Must(c.encoders[0].Encode(nil, module)))
	assert.NoError(t, err)
	return header, body
}

// wantCoded is roundTrip for a module that must not be stored, as the encoder stores what it fails to code.
func (c *coders) wantCoded(t *testing.T, name string, module []byte) {
	t.Helper()
	if size := c.roundTrip(t, name, module); size >= len(module) {
		t.Errorf("%s: %d bytes became %d", name, len(module), size)
	}
}

func TestQuickCodesRealModules(t *testing.T) {
	t.Parallel()
	check := func(t *testing.T, modules []testkit.Module) {
		c := newQuickCoders()
		for _, module := range modules {
			c.wantCoded(t, module.Name, module.Data)
		}
	}
	t.Run("samples", func(t *testing.T) { check(t, testkit.Samples(t)) })
	t.Run("corpus", func(t *testing.T) {
		testkit.Slow(t, "codes the whole corpus at every level")
		check(t, testkit.Modules(t, testkit.Corpus(t, "train")))
		check(t, testkit.Modules(t, testkit.Corpus(t, "test")))

		// Damaged modules must come back too, but one whose words are out of step may be smaller stored.
		c := newQuickCoders()
		for _, module := range testkit.Modules(t, testkit.Corpus(t, "damaged")) {
			c.roundTrip(t, module.Name, module.Data)
		}
	})
	t.Run("libclc", func(t *testing.T) { check(t, libclc(t)) })
}

func TestQuickCodesAwkwardModules(t *testing.T) {
	t.Parallel()
	all := quickModels(t)
	for i, module := range awkward.Modules() {
		for _, c := range all {
			c.roundTrip(t, module.Name, module.Data)
			c.roundTripOn(t, module.Data, module.Data, coding.Level(i%3))
		}
		_, body := all[0].bodyOf(t, module.Data)
		if halves := 2*len(encode(t, module.Data)) < len(module.Data); halves && body.Coding != format.Quick {
			t.Errorf("%s is stored, though the Markov coding halves it", module.Name)
		}
	}
}

func TestQuickGeneratedModules(t *testing.T) {
	t.Parallel()
	all := quickModels(t)
	sources := slices.Concat(testkit.Samples(t), remapped(t))
	for seed := range uint64(3 * len(sources)) {
		c := all[seed%2]
		module := spirvfuzz.Generate(seed)
		if seed%3 == 0 {
			module = sources[seed/3].Data
		}
		all[0].wantCoded(t, fmt.Sprint("seed ", seed), module)
		mutant := spirvfuzz.Mutate(module, seed)
		c.roundTrip(t, fmt.Sprint("mutant ", seed), mutant)
		level := coding.Level(seed / 6 % 3)
		c.roundTripOn(t, module, mutant, level)
		c.roundTripOn(t, mutant, module, level)
		c.roundTripOn(t, mutant, spirvfuzz.Mutate(module, ^seed), level)
	}
}

func TestQuickCutAndSwappedModules(t *testing.T) {
	t.Parallel()
	const everyCutUpTo, stride = 60, 211
	c := newQuickCoders()
	for _, module := range []testkit.Module{testkit.Samples(t)[0], remapped(t)[0]} {
		swapped := slices.Clone(module.Data)
		program.SwapWords(swapped)
		c.wantCoded(t, module.Name+", swapped", swapped)
		c.roundTripOn(t, module.Data, swapped, coding.Default)
		for n := 4; n < len(swapped); n++ {
			if n < everyCutUpTo || n%stride == 0 {
				cut := [][]byte{module.Data, swapped}[n/4%2][:n]
				c.roundTrip(t, fmt.Sprint(module.Name, " cut to ", n), cut)
			}
		}
	}
}

// Words that are wholly random would only be stored, so these are mostly small, or headers, and come three times.
func TestQuickRandomWords(t *testing.T) {
	t.Parallel()
	all := quickModels(t)
	random := rand.New(rand.NewPCG(7, 8))
	const modules = 200
	coded := 0
	for i := range modules {
		var words []uint32
		for range random.IntN(300) {
			header := random.Uint32N(12)<<16 | random.Uint32N(90)
			words = append(words, [...]uint32{header, header, random.Uint32N(20), random.Uint32N(20), random.Uint32()}[random.IntN(5)])
		}
		module := assert.Must(binary.Append(nil, binary.LittleEndian, slices.Concat([]uint32{spirv.Magic}, words, words, words)))
		all[i%2].roundTrip(t, fmt.Sprint("module ", i), module)
		all[i%2].roundTripOn(t, spirvfuzz.Mutate(module, uint64(i)), module, coding.Level(i%3))
		if _, body := all[i%2].bodyOf(t, module); body.Coding == format.Quick {
			coded++
		}
	}
	if coded < modules*3/4 {
		t.Errorf("only %d of %d modules are coded", coded, modules)
	}
}

func TestQuickNumbersRemappedModulesCanonically(t *testing.T) {
	t.Parallel()
	c := newQuickCoders()
	modules := remapped(t)
	for i, module := range modules {
		c.wantCoded(t, module.Name, module.Data)
		if _, body := c.bodyOf(t, module.Data); body.Numbering != format.Canonical {
			t.Errorf("%s has its own numbering", module.Name)
		}
		for j, base := range modules {
			c.roundTripOn(t, base.Data, module.Data, coding.Level((i+j)%3))
		}
	}
	c.roundTrip(t, "any numbers", manyFunctions(300, rand.New(rand.NewPCG(3, 4)).Uint32))
}

// The fast level finds names and classes by passes of its own. A slip there stays exact, and only shows in the size.
func TestQuickFastLevelIsNearTheDefault(t *testing.T) {
	t.Parallel()
	total := func(level markv.Level) (size int) {
		encoder := markv.NewEncoder(markv.WithQuick(), markv.WithLevel(level))
		for _, module := range testkit.Samples(t) {
			size += len(assert.Must(encoder.Encode(nil, module.Data)))
		}
		return size
	}
	if fast, usual := total(markv.LevelFast), total(markv.LevelDefault); fast > usual*112/100 {
		t.Errorf("the fast level writes %d bytes, and the default %d", fast, usual)
	}
}

func TestQuickOptions(t *testing.T) {
	t.Parallel()
	module := testkit.Samples(t)[0].Data
	with := func(options ...markv.Option) ([]byte, error) { return markv.NewEncoder(options...).Encode(nil, module) }
	quick, itsModel := markv.WithQuick(), markv.WithModel(model.BuiltinQuick())

	stream := assert.Must(with(quick))
	assert.Equal(t, assert.Must(markv.Decode(nil, stream)), module)
	assert.Equal(t, assert.Must(with(itsModel)), stream)
	assert.Equal(t, assert.Must(with(itsModel, quick, markv.WithFormat(2))), stream)

	if _, err := with(quick, markv.WithModel(model.Builtin())); !errors.Is(err, markv.ErrWrongModel) {
		t.Errorf("with a Markov model: %v", err)
	}
	for name, option := range map[string]markv.Option{"format 1": markv.WithFormat(1), "format 3": markv.WithFormat(3), "level 3": markv.WithLevel(3)} {
		for _, choice := range []markv.Option{quick, itsModel} {
			if _, err := with(choice, option); err == nil {
				t.Errorf("%s is accepted", name)
			}
		}
	}
}

func TestCodingMustBeTheModels(t *testing.T) {
	t.Parallel()
	module := testkit.Samples(t)[0].Data
	for c, other := range map[*coders]*model.Model{newQuickCoders(): model.Builtin(), newCodersIn(2, nil): model.BuiltinQuick()} {
		header, body := c.bodyOf(t, module)
		header.Model = other.ID()
		if _, err := markv.Decode(nil, forge(header, body.Bytes)); !errors.Is(err, markv.ErrCorrupt) {
			t.Errorf("got %v", err)
		}
	}
}

func TestQuickStreamDoesNotDependOnEarlierModules(t *testing.T) {
	t.Parallel()
	for _, level := range []markv.Level{markv.LevelFast, markv.LevelDefault} {
		used := markv.NewEncoder(markv.WithQuick(), markv.WithLevel(level))
		for _, module := range slices.Concat(remapped(t), awkward.Modules(), testkit.Samples(t)) {
			fresh := markv.NewEncoder(markv.WithQuick(), markv.WithLevel(level))
			if !bytes.Equal(assert.Must(used.Encode(nil, module.Data)), assert.Must(fresh.Encode(nil, module.Data))) {
				t.Errorf("%s, level %d: a used encoder writes other bytes", module.Name, level)
			}
		}
	}
}

// quickSeeds returns modules that reach all of a quick decoder: with text, with canonical numbering, and like a base.
func quickSeeds(t testing.TB) [][]byte {
	seeds := [][]byte{spirvfuzz.Generate(2), spirvfuzz.Mutate(spirvfuzz.Generate(0), 1)}
	for _, module := range slices.Concat(remapped(t), testkit.Samples(t)[:12]) {
		seeds = append(seeds, module.Data)
	}
	return seeds
}

func TestQuickDamageBehindAGoodChecksum(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(9, 10))
	for _, c := range quickModels(t) {
		for _, module := range quickSeeds(t) {
			header, body := c.bodyOf(t, module)
			for range 60 {
				damaged := slices.Clone(body.Bytes)
				damaged[random.IntN(len(damaged))] ^= 1 << random.IntN(8)
				checkBody(t, c, header, damaged)
			}
			checkBody(t, c, header, body.Bytes[:random.IntN(len(body.Bytes))])
			header.Size += random.IntN(64) - 32
			checkBody(t, c, header, body.Bytes)
		}
	}
}

func FuzzDecodeQuick(f *testing.F) {
	all := quickModels(f)
	for i, c := range all {
		for _, module := range quickSeeds(f) {
			header, body := c.bodyOf(f, module)
			f.Add(body.Bytes, uint16(header.Size), uint8((int(header.Base)+header.Link)*2+i), body.Numbering == format.Canonical)
		}
	}
	f.Fuzz(func(t *testing.T, body []byte, size uint16, which uint8, canonical bool) {
		base := int(which / 2 % 3)
		form := format.Form{Coding: format.Quick, Base: format.BaseKind(min(base, 1))}
		if canonical {
			form.Numbering = format.Canonical
		}
		checkBody(t, all[which%2], streamfile.Header{Version: 2, Size: int(size), Form: form, Link: max(base-1, 0)}, body)
	})
}

// The encoder takes a module of over a million words in windows. Copies from a base have to go on across them.
func TestQuickModulesOfSeveralWindows(t *testing.T) {
	t.Parallel()
	testkit.Slow(t, "codes modules of 5 MB")
	module := largeModule(largeKinds[len(largeKinds)-1].define, 5_000_000)
	newQuickCoders().wantCoded(t, "alone", module)

	variant := slices.Clone(module)
	variant[len(variant)/8*4]++
	inputs := []packer.Input{
		{Name: "module", Read: func() ([]byte, error) { return module, nil }},
		{Name: "variant", Read: func() ([]byte, error) { return variant, nil }},
	}
	for _, level := range []markv.Level{markv.LevelFast, markv.LevelDefault} {
		var file bytes.Buffer
		assert.NoError(t, packer.Write(&file, inputs, packer.WithQuick(), packer.WithLevel(level)))
		alone := len(assert.Must(markv.NewEncoder(markv.WithQuick(), markv.WithLevel(level)).Encode(nil, module)))
		if file.Len() > alone*101/100 {
			t.Errorf("level %d: the pack has %d bytes, and one module alone %d", level, file.Len(), alone)
		}
		r := assert.Must(pack.NewReader(bytes.NewReader(file.Bytes()), int64(file.Len())))
		for _, input := range inputs {
			if !bytes.Equal(assert.Must(r.ReadFile(input.Name)), assert.Must(input.Read())) {
				t.Errorf("level %d: %s came back changed", level, input.Name)
			}
		}
	}
}
