// Package bench measures markv's size and speed beside zstd's, on one thread and with modules in random order.
package bench

import (
	"bytes"
	"cmp"
	"fmt"
	"runtime"
	"time"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/model"
)

// Options adjusts Measure.
type Options struct {
	// Models has at most one model for each coding. Each is measured at every level, and in a pack.
	Models []*model.Model
	// Version is the format for the Markov coding, or 0 for the default.
	Version int
	// Dictionary is for zstd. If it is nil, each half of a set is coded with one trained on the other half.
	Dictionary *Dictionary
	// Time is about how long to spend on a set, though every method gets one whole pass each way.
	Time time.Duration
	// Progress, if set, is told what share of the set is done.
	Progress func(done, total int)
}

func (o *Options) versionFor(m *model.Model) int {
	if m.IsQuick() {
		return 2
	}
	return cmp.Or(o.Version, format.DefaultVersion)
}

// Measure measures each method on a set of at least one module, and checks that all come back.
func Measure(name string, modules [][]byte, options Options) (Set, error) {
	set := Set{Name: name, Modules: len(modules), Bytes: size(modules)}
	rivals, note, err := zstdMethods(modules, options.Dictionary)
	if err != nil {
		return set, err
	}
	set.Dictionary = note
	var steps []func() (*trial, error)
	alone := func(methods []method) {
		for _, m := range methods {
			steps = append(steps, func() (*trial, error) { return m.prepare(modules) })
		}
	}
	for _, m := range options.Models {
		alone(markvMethods(m, options.versionFor(m)))
		steps = append(steps, func() (*trial, error) { return preparePack(m, options.versionFor(m), modules) })
	}
	alone(rivals)
	progress := func(done int) {
		if options.Progress != nil {
			options.Progress(done, len(steps)+turns)
		}
	}

	var trials []*trial
	var timers []*timer
	for i, step := range steps {
		progress(i)
		t, err := step()
		if err != nil {
			return set, err
		}
		trials = append(trials, t)
		timers = append(timers, t.encoding, t.decoding)
	}
	// Methods take turns, so that a busy spell on the machine falls on them all.
	for turn := range turns {
		progress(len(steps) + turn)
		runtime.GC()
		for _, t := range timers {
			for t.spent < options.Time/time.Duration(len(timers)*turns)*time.Duration(turn+1) {
				if err := t.pass(nil); err != nil {
					return set, err
				}
			}
		}
	}
	for _, t := range trials {
		set.Results = append(set.Results, Result{
			Codec: t.codec, Method: t.name, Bytes: t.bytes, Share: float64(t.bytes) / float64(set.Bytes),
			Encode: t.encoding.speed(set.Bytes), Decode: t.decoding.speed(set.Bytes),
		})
	}
	return set, nil
}

const turns = 5

// A trial is a method that has made its first pass each way over a set.
type trial struct {
	codec, name        string
	bytes              int64 // that it coded the set in
	encoding, decoding *timer
}

// prepare makes the first pass each way, which also gives the streams and checks them.
func (m method) prepare(modules [][]byte) (*trial, error) {
	streams := make([][]byte, len(modules))
	t := &trial{codec: m.codec, name: m.name, encoding: newTimer(m.encode, modules), decoding: newTimer(m.decode, streams)}
	if err := t.encoding.pass(func(i int, stream []byte) { streams[i] = bytes.Clone(stream) }); err != nil {
		return nil, fmt.Errorf("%s %s: %w", t.codec, t.name, err)
	}
	t.bytes = size(streams)
	return t, t.check(modules)
}

// check makes the first pass of decoding, and compares what it gives with the modules.
func (t *trial) check(modules [][]byte) error {
	wrong := false
	if err := t.decoding.pass(func(i int, module []byte) { wrong = wrong || !bytes.Equal(module, modules[i]) }); err != nil {
		return fmt.Errorf("%s %s: %w", t.codec, t.name, err)
	}
	if wrong {
		return fmt.Errorf("%s %s: a module does not come back", t.codec, t.name)
	}
	return nil
}

func size(files [][]byte) (total int64) {
	for _, file := range files {
		total += int64(len(file))
	}
	return total
}
