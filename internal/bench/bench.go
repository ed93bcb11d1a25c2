// Package bench measures markv's size and speed beside zstd's, each module on its own and on one thread.
package bench

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"runtime"
	"time"

	"github.com/markv/markv/model"
)

// A Report is what markv bench --json prints, and what the chart is drawn from.
type Report struct {
	Version string `json:"version"`
	Sets    []Set  `json:"sets"`
	// Mean is the geometric mean over the sets, for each method that they all have.
	Mean []Result `json:"geometric_mean"`
}

// A Set is the measurements of one folder.
type Set struct {
	Name    string   `json:"name"`
	Modules int      `json:"modules"`
	Bytes   int64    `json:"spirv_bytes"`
	Results []Result `json:"results"`
	// Dictionary says what zstd's dictionary was trained on, or why there is none.
	Dictionary string `json:"dictionary"`
}

// A Result is how one method did. Speeds are of SPIR-V, in millions of bytes a second.
type Result struct {
	Codec  string  `json:"codec"` // "markv" or "zstd"
	Method string  `json:"method"`
	Bytes  int64   `json:"bytes,omitempty"` // a mean has none
	Share  float64 `json:"share"`           // Bytes over those of the SPIR-V
	Encode float64 `json:"encode_mb_per_s"`
	Decode float64 `json:"decode_mb_per_s"`
}

// Options adjusts Measure.
type Options struct {
	Model *model.Model // nil for the built-in one
	// Dictionary is for zstd. If it is nil, each half of a set is coded with one trained on the other half.
	Dictionary *Dictionary
	// Time is about how long to spend on a set, though every method gets one whole pass each way.
	Time time.Duration
	// Progress, if set, is told what share of the set is done.
	Progress func(done, total int)
}

// A coder appends the output for module number i.
type coder func(i int, dst, src []byte) ([]byte, error)

type method struct {
	codec, name    string
	encode, decode coder
}

// Measure measures each method on a set of at least one module, and checks that all come back.
func Measure(name string, modules [][]byte, options Options) (Set, error) {
	set := Set{Name: name, Modules: len(modules), Bytes: size(modules)}
	rivals, note, err := zstdMethods(modules, options.Dictionary)
	if err != nil {
		return set, err
	}
	set.Dictionary = note
	methods := append(markvMethods(options.Model), rivals...)
	progress := func(done int) {
		if options.Progress != nil {
			options.Progress(done, len(methods)+turns)
		}
	}

	var timers []*timer
	for i, m := range methods {
		progress(i)
		encoding, decoding, err := m.prepare(modules)
		if err != nil {
			return set, fmt.Errorf("%s %s: %w", m.codec, m.name, err)
		}
		timers = append(timers, encoding, decoding)
	}
	// Methods take turns, so that a busy spell on the machine falls on them all.
	for turn := range turns {
		progress(len(methods) + turn)
		runtime.GC()
		for _, t := range timers {
			for t.spent < options.Time/time.Duration(len(timers)*turns)*time.Duration(turn+1) {
				if err := t.pass(nil); err != nil {
					return set, err
				}
			}
		}
	}
	for i, m := range methods {
		encoding, decoding := timers[2*i], timers[2*i+1]
		coded := size(decoding.inputs)
		set.Results = append(set.Results, Result{
			Codec: m.codec, Method: m.name, Bytes: coded, Share: float64(coded) / float64(set.Bytes),
			Encode: encoding.speed(set.Bytes), Decode: decoding.speed(set.Bytes),
		})
	}
	return set, nil
}

const turns = 5

// prepare makes the first pass each way, which also gives the streams and checks them.
func (m method) prepare(modules [][]byte) (encoding, decoding *timer, err error) {
	streams, wrong := make([][]byte, len(modules)), false
	encoding, decoding = newTimer(m.encode, modules), newTimer(m.decode, streams)
	if err := encoding.pass(func(i int, stream []byte) { streams[i] = bytes.Clone(stream) }); err != nil {
		return nil, nil, err
	}
	if err := decoding.pass(func(i int, module []byte) { wrong = wrong || !bytes.Equal(module, modules[i]) }); err != nil {
		return nil, nil, err
	}
	if wrong {
		return nil, nil, errors.New("a module does not come back")
	}
	return encoding, decoding, nil
}

// A timer keeps the fastest of its passes over a set.
type timer struct {
	code           coder
	inputs         [][]byte
	room           []byte
	spent, fastest time.Duration
}

func newTimer(code coder, inputs [][]byte) *timer {
	return &timer{code: code, inputs: inputs, fastest: math.MaxInt64}
}

// pass codes every input, and shows the outputs to see unless that is nil.
func (t *timer) pass(see func(i int, output []byte)) error {
	if t.room == nil { // the first call builds tables, which is not what we measure
		var err error
		if t.room, err = t.code(0, nil, t.inputs[0]); err != nil {
			return err
		}
	}
	var took time.Duration
	passes := 0
	for start := time.Now(); took == 0; took = time.Since(start) { // some clocks tick slower than a pass
		for i, input := range t.inputs {
			var err error
			if t.room, err = t.code(i, t.room[:0], input); err != nil {
				return err
			}
			if see != nil {
				see(i, t.room)
			}
		}
		passes++
	}
	t.spent, t.fastest = t.spent+took, min(t.fastest, took/time.Duration(passes))
	return nil
}

func (t *timer) speed(size int64) float64 { return float64(size) / 1e6 / t.fastest.Seconds() }

func size(files [][]byte) (total int64) {
	for _, file := range files {
		total += int64(len(file))
	}
	return total
}

// Mean returns the geometric mean over sets, for each method that they all have.
func Mean(sets []Set) []Result {
	means := []Result{}
	if len(sets) == 0 {
		return means
	}
	root := func(x float64) float64 { return math.Pow(x, 1/float64(len(sets))) }
	for i, first := range sets[0].Results {
		mean := Result{Codec: first.Codec, Method: first.Method, Share: 1, Encode: 1, Decode: 1}
		for _, set := range sets {
			if i >= len(set.Results) { // only the last, with a dictionary, can be missing
				return means
			}
			r := set.Results[i]
			mean.Share, mean.Encode, mean.Decode = mean.Share*root(r.Share), mean.Encode*root(r.Encode), mean.Decode*root(r.Decode)
		}
		means = append(means, mean)
	}
	return means
}
