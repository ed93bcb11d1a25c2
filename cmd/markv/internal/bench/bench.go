// Package bench measures markv's size and speed beside zstd's, each module on its own and on one thread.
package bench

import (
	"bytes"
	"errors"
	"fmt"
	"runtime"
	"time"

	"github.com/markv/markv/markv"
	"github.com/markv/markv/model"
)

// Options adjusts Measure.
type Options struct {
	Model *model.Model // nil for the built-in one
	// Encoding has further options for the encoders, such as their format. Each level is measured, whatever they say.
	Encoding []markv.Option
	// Dictionary is for zstd. If it is nil, each half of a set is coded with one trained on the other half.
	Dictionary *Dictionary
	// Time is about how long to spend on a set, though every method gets one whole pass each way.
	Time time.Duration
	// Progress, if set, is told what share of the set is done.
	Progress func(done, total int)
}

// Measure measures each method on a set of at least one module, and checks that all come back.
func Measure(name string, modules [][]byte, options Options) (Set, error) {
	set := Set{Name: name, Modules: len(modules), Bytes: size(modules)}
	rivals, note, err := zstdMethods(modules, options.Dictionary)
	if err != nil {
		return set, err
	}
	set.Dictionary = note
	methods := append(markvMethods(options.Model, options.Encoding), rivals...)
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

func size(files [][]byte) (total int64) {
	for _, file := range files {
		total += int64(len(file))
	}
	return total
}
