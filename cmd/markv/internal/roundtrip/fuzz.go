package roundtrip

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/markv/markv/spirv/spirvfuzz"
)

// A Check says what goes wrong with a module, if anything. It may keep scratch memory, panic or hang.
type Check func(module []byte) error

// A FuzzRun tries a check on a sequence of modules.
type FuzzRun struct {
	Sequence
	NewCheck func() Check
	Workers  int
	// Patience is how long a check may take for each megabyte begun, and how long shrinking may take.
	Patience time.Duration
}

// A Failure is a module that fails a check.
type Failure struct {
	Module []byte
	Shrunk []byte // a smaller module that fails too, or nil
	Cause  error
}

var errHang = errors.New("it does not finish")

// Search tries modules, at least one, until one fails or ctx is done. The error is that of reading a sample.
func (r FuzzRun) Search(ctx context.Context) (tried int64, failure *Failure, err error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var next atomic.Int64
	var first sync.Once
	var workers sync.WaitGroup
	for range r.Workers {
		workers.Go(func() {
			for check := r.NewCheck(); ctx.Err() == nil || next.Load() == 0; {
				module, readErr := r.Module(next.Add(1) - 1)
				if readErr != nil {
					first.Do(func() { err = readErr })
					stop()
				} else if cause := r.try(check, module); cause != nil {
					first.Do(func() { failure = &Failure{Module: module, Cause: cause} })
					stop()
				}
			}
		})
	}
	workers.Wait()
	if failure != nil && !errors.Is(failure.Cause, errHang) {
		failure.Shrunk = r.shrink(failure.Module)
	}
	return next.Load(), failure, err
}

// try turns a panic or a hang into an error. After an error, check must not be used again.
func (r FuzzRun) try(check Check, module []byte) error {
	outcome := make(chan error, 1)
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				outcome <- fmt.Errorf("panic: %v", cause)
			}
		}()
		outcome <- check(module)
	}()
	limit := r.Patience * time.Duration(1+len(module)>>20)
	select {
	case err := <-outcome:
		return err
	case <-time.After(limit):
		return fmt.Errorf("%w in %v", errHang, limit)
	}
}

func (r FuzzRun) shrink(module []byte) []byte {
	deadline := time.Now().Add(r.Patience)
	shrunk := spirvfuzz.Shrink(module, func(candidate []byte) bool {
		return time.Now().Before(deadline) && r.try(r.NewCheck(), candidate) != nil
	})
	if len(shrunk) >= len(module) {
		return nil
	}
	return shrunk
}
