package markv_test

import (
	"testing"
	"time"

	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/markv"
)

// BenchmarkFormat2 gives the speeds of format 2 as ratios to those of format 1, on the test corpus.
func BenchmarkFormat2(b *testing.B) {
	kinds := map[bool][][]byte{}
	for _, module := range testkit.Modules(b, testkit.Corpus(b, "test")) {
		const largest = 32 << 10 // so that a few huge modules do not decide the result
		if isRemapped := coding.IsRemapped(module.Data); len(module.Data) <= largest {
			kinds[isRemapped] = append(kinds[isRemapped], module.Data)
		}
	}
	b.Run("remapped", func(b *testing.B) { raceFormats(b, kinds[true]) })
	b.Run("others", func(b *testing.B) { raceFormats(b, kinds[false]) })
}

// A stopwatch has the shortest time of each module, which a busy machine disturbs less than that of a whole pass.
type stopwatch map[int]time.Duration

func (s stopwatch) time(module int, do job, dst, src []byte) []byte {
	start := time.Now()
	dst = assert.Must(do(dst[:0], src))
	if took := time.Since(start); s[module] == 0 || took < s[module] {
		s[module] = took
	}
	return dst
}

func (s stopwatch) total() (seconds float64) {
	for _, took := range s {
		seconds += took.Seconds()
	}
	return seconds
}

func raceFormats(b *testing.B, modules [][]byte) {
	encoders := []*markv.Encoder{markv.NewEncoder(), markv.NewEncoder(markv.WithFormat(2))}
	decoder := markv.NewDecoder()
	encoding := []stopwatch{{}, {}}
	decoding := []stopwatch{{}, {}}
	var stream, back []byte
	for b.Loop() {
		for format, encoder := range encoders {
			for i, module := range modules {
				stream = encoding[format].time(i, encoder.Encode, stream, module)
				back = decoding[format].time(i, decoder.Decode, back, stream)
			}
		}
	}
	b.ReportMetric(encoding[0].total()/encoding[1].total(), "encode-ratio")
	b.ReportMetric(decoding[0].total()/decoding[1].total(), "decode-ratio")
}
