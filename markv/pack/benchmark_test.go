package pack_test

import (
	"bytes"
	"math"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/markv/markv/internal/testenv"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/pack"
)

// A set is one project's modules, both as a pack and as loose streams.
type set struct {
	name    string
	modules []testenv.Module
	pack    []byte
	streams [][]byte

	packTime, looseTime time.Duration // the fastest passes
}

func testSets(b *testing.B) (sets []*set) {
	root := testenv.Corpus(b, "test")
	folders, err := os.ReadDir(root)
	check(b, err)
	for _, folder := range folders {
		s := &set{name: folder.Name(), modules: testenv.Modules(b, filepath.Join(root, folder.Name()))}
		s.pack, s.packTime, s.looseTime = write(b, inputsOf(s.modules)), math.MaxInt64, math.MaxInt64
		for _, module := range s.modules {
			stream, err := markv.Encode(nil, module.Data)
			check(b, err)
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
					check(b, err)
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
		check(b, open(b, s.pack).Walk(func(_ pack.Entry, _ []byte, err error) error { return err }))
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
			check(b, err)
			readInto(b, r, module.Name, room)
		}
	})
}

func readInto(b *testing.B, r *pack.Reader, name string, room []byte) {
	e, err := r.Find(name)
	check(b, err)
	_, err = e.Append(room)
	check(b, err)
}
