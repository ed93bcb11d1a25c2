package markv_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/internal/testkit/awkward"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/internal/models"
	"github.com/markv/markv/model"
	"github.com/markv/markv/model/train"
	"github.com/markv/markv/spirv/spirvfuzz"
)

// coders holds an encoder for each level and a decoder. Reusing them also tests that nothing is left over.
type coders struct {
	model    *model.Model
	version  int
	encoders []*markv.Encoder
	decoder  *markv.Decoder
	bodies   coding.Encoder
	modules  coding.Decoder
}

func newCoders(m *model.Model) *coders { return newCodersIn(1, m) }

func newCodersIn(version int, m *model.Model) *coders {
	c := &coders{model: m, version: version, decoder: markv.NewDecoder(markv.WithModel(m))}
	for _, level := range []markv.Level{markv.LevelDefault, markv.LevelFast, markv.LevelBest} {
		c.encoders = append(c.encoders, markv.NewEncoder(markv.WithModel(m), markv.WithLevel(level), markv.WithFormat(version)))
	}
	return c
}

// roundTrip returns the size of the largest stream.
func (c *coders) roundTrip(t testing.TB, name string, module []byte) (size int) {
	t.Helper()
	for level, encoder := range c.encoders {
		coded, err := encoder.Encode(nil, module)
		if err != nil {
			t.Fatalf("%s, level %d: %v", name, level, err)
		}
		if back, err := c.decoder.Decode(nil, coded); err != nil || !bytes.Equal(back, module) {
			t.Fatalf("%s, level %d, does not come back: %v", name, level, err)
		}
		size = max(size, len(coded))
	}
	return size
}

// roundTripOn codes a module against a base as a pack does, the encoder and the decoder each making their own.
func (c *coders) roundTripOn(t testing.TB, base, module []byte, level coding.Level) {
	t.Helper()
	with := models.Of(c.model)
	settings := coding.Settings{Version: c.version, Level: level}
	encode := func(module []byte, base *coding.Base) format.Body {
		body, form, err := c.bodies.AppendBody(nil, with, module, base, settings)
		assert.NoError(t, err)
		return format.Body{Form: form, Bytes: body, Size: len(module)}
	}
	if decoded := assert.Must(c.modules.DecodeBase(with, encode(base, nil), nil)); decoded != nil {
		body := encode(module, assert.Must(c.bodies.TrialBase(with, base, settings)))
		if back, err := c.modules.AppendModule(nil, with, body, decoded); err != nil || !bytes.Equal(back, module) {
			t.Fatalf("level %d does not come back from its base: %v", level, err)
		}
	}
}

func TestAwkwardModules(t *testing.T) {
	t.Parallel()
	c := newCoders(nil)
	for _, module := range awkward.Modules() {
		c.roundTrip(t, module.Name, module.Data)
	}
}

// The encoder stores what it fails to code, so only the size shows that it has not failed.
func TestRealModulesAreCoded(t *testing.T) {
	t.Parallel()
	check := func(t *testing.T, modules []testkit.Module) {
		c := newCoders(nil)
		for _, module := range modules {
			if size := c.roundTrip(t, module.Name, module.Data); size >= len(module.Data) {
				t.Errorf("%s: %d bytes became %d", module.Name, len(module.Data), size)
			}
		}
	}
	t.Run("samples", func(t *testing.T) { check(t, testkit.Samples(t)) })
	t.Run("corpus", func(t *testing.T) {
		testkit.Slow(t, "codes the whole corpus at every level")
		check(t, testkit.Modules(t, testkit.Corpus(t, "")))
	})
	t.Run("libclc", func(t *testing.T) { check(t, libclc(t)) })
}

func libclc(t testing.TB) (modules []testkit.Module) {
	testkit.Slow(t, "codes the 2.5 MB modules of libclc")
	for _, name := range []string{"spirv-mesa3d-.spv", "spirv64-mesa3d-.spv"} {
		data, err := os.ReadFile(testkit.Installed(t, filepath.Join("/usr/lib/clc", name)))
		if err != nil {
			t.Fatal(err)
		}
		modules = append(modules, testkit.Module{Name: name, Data: data})
	}
	return modules
}

// randomModels returns the built-in model, and others trained on generated modules with each switch.
func randomModels(t testing.TB) []*coders {
	all := []*coders{newCoders(nil)}
	for i, options := range []train.Options{
		{Bases: 2}, {NoCopies: true, NoRanks: true}, {NoDescriptors: true, NoInference: true, Context: train.ContextNone},
	} {
		seed := uint64(i) << 32
		set := train.Set{Modules: [][]byte{spirvfuzz.Generate(seed), spirvfuzz.Mutate(spirvfuzz.Generate(seed+1), seed), spirvfuzz.Generate(seed + 2)}}
		m, err := train.Train([]train.Set{set}, options)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, newCoders(m))
	}
	return all
}

func TestGeneratedModules(t *testing.T) {
	t.Parallel()
	models, samples := randomModels(t), testkit.Samples(t)
	for seed := range uint64(400) {
		c, module := models[seed%4], spirvfuzz.Generate(seed)
		if seed%3 == 0 {
			module = samples[int(seed)%len(samples)].Data
		}
		if size := c.roundTrip(t, fmt.Sprint("seed ", seed), module); size >= len(module) {
			t.Errorf("seed %d was stored", seed)
		}
		mutant := spirvfuzz.Mutate(module, seed)
		c.roundTrip(t, fmt.Sprint("mutant ", seed), mutant)
		c.roundTripOn(t, module, mutant, coding.Level(seed/4%3))
		c.roundTripOn(t, mutant, module, coding.Level(seed/4%3))
	}
}

func FuzzRoundTrip(f *testing.F) {
	models := randomModels(f)
	for i, module := range awkward.Modules() {
		if len(module.Data) < 2000 {
			f.Add(module.Data[4:], uint64(i))
		}
	}
	for _, c := range models {
		models = append(models, newCodersIn(2, c.model))
	}
	inFormat2 := len(models) / 2
	firstQuick := len(models)
	models = append(models, quickModels(f)...)
	for _, module := range remapped(f) {
		f.Add(module.Data[4:], uint64(inFormat2))
		f.Add(module.Data[4:], uint64(firstQuick))
	}
	f.Fuzz(func(t *testing.T, words []byte, seed uint64) {
		c := models[seed%uint64(len(models))]
		module := append([]byte("\x03\x02\x23\x07"), words...)
		if len(words) == 0 || seed&0x30 == 0x30 {
			module = spirvfuzz.Generate(seed)
		}
		mutant := spirvfuzz.Mutate(module, seed)
		c.roundTrip(t, "the module", module)
		c.roundTrip(t, "its mutant", mutant)
		c.roundTripOn(t, mutant, module, coding.Level(seed/4%3))
	})
}

func TestAppendsFromManyGoroutines(t *testing.T) {
	t.Parallel()
	samples := testkit.Samples(t)
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			for _, module := range samples {
				coded, _ := markv.Encode([]byte("before"), module.Data)
				alone, _ := markv.NewEncoder().Encode([]byte("before"), module.Data)
				back, err := markv.Decode([]byte("kept"), bytes.TrimPrefix(coded, []byte("before")))
				if err != nil || !bytes.Equal(coded, alone) || string(back) != "kept"+string(module.Data) {
					t.Errorf("%s: the stream or the module differs: %v", module.Name, err)
				}
			}
		})
	}
	group.Wait()
}

func TestWarmDecoderAllocatesNothing(t *testing.T) {
	decoder, room := markv.NewDecoder(), make([]byte, 0, 1<<20)
	quick := markv.NewEncoder(markv.WithQuick())
	for _, module := range testkit.Samples(t) {
		for _, coded := range [][]byte{encode(t, module.Data), assert.Must(quick.Encode(nil, module.Data))} {
			var err error
			if n := testing.AllocsPerRun(3, func() { _, err = decoder.Decode(room, coded) }); n != 0 || err != nil {
				t.Errorf("%s: %v allocations, %v", module.Name, n, err)
			}
		}
	}
}
