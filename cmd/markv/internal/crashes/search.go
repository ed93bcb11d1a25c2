// Package crashes runs another program on module after module until it crashes, and shrinks that module.
//
// A crash is a death by a signal or an exception, a sanitizer's report, a panic or a hang.
// Any other exit code than 0 is a refusal, which a tool has every right to.
package crashes

import (
	"context"
	"os"
	"os/signal"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/markv/markv/spirv/spirvfuzz"
)

// Interrupts returns the signals that must end the context of a search, or its tools would outlive markv.
func Interrupts() []os.Signal {
	return slices.DeleteFunc(slices.Clone(endingSignals), signal.Ignored) // as under nohup
}

// A Search tries a tool on a sequence of modules.
type Search struct {
	Tool    Tool
	Module  func(n int64) ([]byte, error) // returns the nth module
	Workers int
	Time    time.Duration // after which no further module is begun
}

// A Result is what a search saw.
type Result struct {
	Tried, Accepted int64
	Refusal         string // the standard error of one run that refused its module
	Crash           *Crash // or nil
}

// A Crash is a module that a tool crashed on.
type Crash struct {
	Module []byte
	Kind   string // such as "signal 11 (segmentation fault)"
	place  int64  // in the sequence
}

// Run tries modules, at least one, until one crashes the tool, the time is up or ctx is done.
// Only the last of these cuts a run of the tool short, so the crash is the first of the
// sequence however many workers there are.
func (s Search) Run(ctx context.Context) (result Result, err error) {
	searching, stop := context.WithTimeout(ctx, s.Time)
	defer stop()
	var next atomic.Int64
	var mutex sync.Mutex // guards result and err
	var workers sync.WaitGroup
	for range s.Workers {
		workers.Go(func() {
			for searching.Err() == nil || next.Load() == 0 {
				place := next.Add(1) - 1
				module, end, runErr := s.try(ctx, place)
				mutex.Lock()
				if runErr == nil {
					result.add(place, module, end)
				} else if ctx.Err() == nil {
					err = runErr
				}
				mutex.Unlock()
				if runErr != nil || end.crash != "" {
					stop()
				}
			}
		})
	}
	workers.Wait()
	return result, err
}

func (s Search) try(ctx context.Context, place int64) (module []byte, end outcome, err error) {
	if module, err = s.Module(place); err == nil {
		end, err = s.Tool.run(ctx, module)
	}
	return module, end, err
}

func (r *Result) add(place int64, module []byte, end outcome) {
	r.Tried++
	switch {
	case end.accepted:
		r.Accepted++
	case end.crash == "":
		r.Refusal = end.stderr
	case r.Crash == nil || place < r.Crash.place:
		r.Crash = &Crash{Module: module, Kind: end.crash, place: place}
	}
}

// Shrink returns the smallest module with the same kind of crash that it finds before ctx is done.
// repeats is false if the crash did not happen again on its own module.
func (t Tool) Shrink(ctx context.Context, crash *Crash) (smallest []byte, repeats bool) {
	smallest = spirvfuzz.Shrink(crash.Module, func(candidate []byte) bool {
		if ctx.Err() != nil {
			return false
		}
		end, err := t.run(ctx, candidate)
		same := err == nil && end.crash == crash.Kind
		repeats = repeats || same
		return same
	})
	return smallest, repeats
}
