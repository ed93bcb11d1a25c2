package pack_test

import (
	"bytes"
	"math"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/pack/packer"
)

// A set is one project's modules, both as a pack and as loose streams.
type set struct {
	name    string
	modules []testkit.Module
	pack    []byte
	streams [][]byte

	packTime, looseTime time.Duration // the fastest passes
}

func testSets(b *testing.B) (sets []*set) {
	root := testkit.Corpus(b, "test")
	folders, err := os.ReadDir(root)
	assert.NoError(b, err)
	for _, folder := range folders {
		s := &set{name: folder.Name(), modules: testkit.Modules(b, filepath.Join(root, folder.Name()))}
		s.pack, s.packTime, s.looseTime = write(b, inputsOf(s.modules)), math.MaxInt64, math.MaxInt64
		for _, module := range s.modules {
			stream, err := markv.Encode(nil, module.Data)
			assert.NoError(b, err)
			s.streams = append(s.streams, stream)
		}
		sets = append(sets, s)
	}
	return sets
}

func timed(work func()) time.Duration {
	start := time.Now()
	work()
	return time.Since(start)
}

// race takes turns between a pass over each pack and decoding its loose streams, and reports the ratio of their times.
func race(b *testing.B, sets []*set, pass func(s *set, room []byte)) {
	room, decoder := make([]byte, 0, 4<<20), markv.NewDecoder()
	for b.Loop() {
		for _, s := range sets {
			s.packTime = min(s.packTime, timed(func() { pass(s, room) }))
			s.looseTime = min(s.looseTime, timed(func() {
				for _, stream := range s.streams {
					_, err := decoder.Decode(room, stream)
					assert.NoError(b, err)
				}
			}))
		}
	}
	mean, worst := 1.0, 0.0
	for _, s := range sets {
		ratio := float64(s.packTime) / float64(s.looseTime)
		mean, worst = mean*math.Pow(ratio, 1/float64(len(sets))), max(worst, ratio)
		if testing.Verbose() {
			b.Logf("%-18s pack %12v, loose %12v: %.2f", s.name, s.packTime, s.looseTime, ratio)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(mean, "mean-pack/loose")
	b.ReportMetric(worst, "worst-pack/loose")
}

func BenchmarkRead(b *testing.B) {
	sets := testSets(b)
	run := func(name string, pass func(s *set, room []byte)) {
		b.Run(name, func(b *testing.B) {
			for _, s := range sets {
				s.packTime, s.looseTime = math.MaxInt64, math.MaxInt64
			}
			race(b, sets, pass)
		})
	}
	run("walk", func(s *set, _ []byte) {
		assert.NoError(b, open(b, s.pack).Walk(func(_ pack.Entry, _ []byte, err error) error { return err }))
	})
	run("by-name", func(s *set, room []byte) {
		r := open(b, s.pack)
		for _, module := range s.modules {
			readInto(b, r, module.Name, room)
		}
	})
	// Each read opens the pack anew, so nothing of it is cached, not even its header.
	run("cold", func(s *set, room []byte) {
		for _, module := range s.modules {
			r, err := pack.NewReader(bytes.NewReader(s.pack), int64(len(s.pack)))
			assert.NoError(b, err)
			readInto(b, r, module.Name, room)
		}
	})
}

func readInto(b *testing.B, r *pack.Reader, name string, room []byte) {
	e, err := r.Find(name)
	assert.NoError(b, err)
	_, err = e.Append(room)
	assert.NoError(b, err)
}

// BenchmarkOpenLarge opens files of 10,000 and 100,000 variants to read one entry, and reports the ratio of the times.
// Making the packs takes a minute.
func BenchmarkOpenLarge(b *testing.B) {
	g := generatorOf(b, "variants/material.bumped.frag.spv", "variants/material.cutout.frag.spv",
		"variants/material.glowing.frag.spv", "variants/material.indoor.frag.spv")
	counts := [2]int{10_000, 100_000}
	var paths [2]string
	for i, count := range counts {
		inputs := make([]packer.Input, count)
		for n := range inputs {
			inputs[n] = packer.Input{Name: g.Name(n), Read: func() ([]byte, error) { return g.Module(n) }}
		}
		paths[i] = filepath.Join(b.TempDir(), "variants.mvp")
		assert.NoError(b, os.WriteFile(paths[i], write(b, inputs), 0o666))
	}
	const reads = 100
	fastest := [2]time.Duration{math.MaxInt64, math.MaxInt64}
	for b.Loop() {
		for i, count := range counts {
			fastest[i] = min(fastest[i], timed(func() {
				for n := 0; n < count; n += count/reads + 1 {
					assert.NoError(b, openAndRead(paths[i], g.Name(n)))
				}
			}))
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(fastest[0].Microseconds())/reads, "small-µs")
	b.ReportMetric(float64(fastest[1].Microseconds())/reads, "large-µs")
	b.ReportMetric(float64(fastest[1])/float64(fastest[0]), "large/small")
}

func openAndRead(path, name string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	r, err := pack.NewReader(file, info.Size())
	if err == nil {
		_, err = r.ReadFile(name)
	}
	return err
}
