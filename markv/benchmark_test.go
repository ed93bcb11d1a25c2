package markv_test

import (
	"math"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/klauspost/compress/zstd"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/model"
)

type job func(dst, src []byte) ([]byte, error)

func testSets(b *testing.B) map[string][][]byte {
	root := testkit.Corpus(b, "test")
	folders, err := os.ReadDir(root)
	if err != nil {
		b.Fatal(err)
	}
	sets := map[string][][]byte{}
	for _, folder := range folders {
		for _, module := range testkit.Modules(b, filepath.Join(root, folder.Name())) {
			sets[folder.Name()] = append(sets[folder.Name()], module.Data)
		}
	}
	return sets
}

func baseline(b *testing.B) (encode, decode job) {
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBestCompression), zstd.WithEncoderConcurrency(1))
	if err != nil {
		b.Fatal(err)
	}
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1))
	if err != nil {
		b.Fatal(err)
	}
	return func(dst, src []byte) ([]byte, error) { return encoder.EncodeAll(src, dst), nil },
		func(dst, src []byte) ([]byte, error) { return decoder.DecodeAll(src, dst) }
}

// A contender does a job on each input of each set, and remembers its fastest pass over each.
type contender struct {
	do      job
	inputs  map[string][][]byte
	fastest map[string]time.Duration
}

func (c *contender) pass(b *testing.B, set string, room []byte) {
	start := time.Now()
	for _, input := range c.inputs[set] {
		if _, err := c.do(room[:0], input); err != nil {
			b.Fatal(err)
		}
	}
	if took := time.Since(start); c.fastest[set] == 0 || took < c.fastest[set] {
		c.fastest[set] = took
	}
}

// race takes turns between markv and zstd, and reports the geometric means over the sets, in MB/s of SPIR-V.
func race(b *testing.B, sets map[string][][]byte, ours, theirs contender) {
	ours.fastest, theirs.fastest = map[string]time.Duration{}, map[string]time.Duration{}
	room := make([]byte, 4<<20)
	for b.Loop() {
		for set := range sets {
			ours.pass(b, set, room)
			theirs.pass(b, set, room)
		}
	}
	ourMean, theirMean := 1.0, 1.0
	for set, modules := range sets {
		size := 0
		for _, module := range modules {
			size += len(module)
		}
		ourSpeed, theirSpeed := float64(size)/1e6/ours.fastest[set].Seconds(), float64(size)/1e6/theirs.fastest[set].Seconds()
		ourMean *= math.Pow(ourSpeed, 1/float64(len(sets)))
		theirMean *= math.Pow(theirSpeed, 1/float64(len(sets)))
		if testing.Verbose() {
			b.Logf("%-18s markv %7.1f MB/s, zstd %7.1f MB/s", set, ourSpeed, theirSpeed)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ourMean, "markv-MB/s")
	b.ReportMetric(theirMean, "zstd-MB/s")
	b.ReportMetric(ourMean/theirMean, "ratio")
}

func encoded(b *testing.B, sets map[string][][]byte, encode job) map[string][][]byte {
	streams := map[string][][]byte{}
	for set, modules := range sets {
		for _, module := range modules {
			stream, err := encode(nil, module)
			if err != nil {
				b.Fatal(err)
			}
			streams[set] = append(streams[set], stream)
		}
	}
	return streams
}

var codings = []struct {
	name  string
	model func() *model.Model
}{{"markov", model.Builtin}, {"quick", model.BuiltinQuick}}

func BenchmarkDecode(b *testing.B) {
	sets := testSets(b)
	encode, decode := baseline(b)
	for _, c := range codings {
		b.Run(c.name, func(b *testing.B) {
			streams := encoded(b, sets, markv.NewEncoder(markv.WithModel(c.model())).Encode)
			race(b, sets, contender{do: markv.NewDecoder().Decode, inputs: streams}, contender{do: decode, inputs: encoded(b, sets, encode)})
		})
	}
}

func BenchmarkEncode(b *testing.B) {
	sets := testSets(b)
	encode, _ := baseline(b)
	for _, c := range codings {
		for level, name := range []string{markv.LevelDefault: "default", markv.LevelFast: "fast", markv.LevelBest: "best"} {
			b.Run(c.name+"/"+name, func(b *testing.B) {
				encoder := markv.NewEncoder(markv.WithModel(c.model()), markv.WithLevel(markv.Level(level)))
				race(b, sets, contender{do: encoder.Encode, inputs: sets}, contender{do: encode, inputs: sets})
			})
		}
	}
}

func BenchmarkLoadModel(b *testing.B) {
	for _, c := range codings {
		b.Run(c.name, func(b *testing.B) {
			file := c.model().Bytes()
			b.ReportAllocs()
			for b.Loop() {
				if _, err := model.Load(file); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
