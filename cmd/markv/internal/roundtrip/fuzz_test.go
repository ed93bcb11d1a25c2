package roundtrip

import (
	"bytes"
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/awkward"
	"github.com/markv/markv/model"
	"github.com/markv/markv/spirv"
)

func runOf(check Check, samples ...[]byte) FuzzRun {
	run := FuzzRun{Sequence: Sequence{Seed: 1}, Workers: 1, Patience: time.Minute, NewCheck: func() Check { return check }}
	for _, sample := range samples {
		run.Samples = append(run.Samples, func() ([]byte, error) { return sample, nil })
	}
	return run
}

func panicOnPhi(data []byte) error {
	if module, err := spirv.Parse(data); err == nil {
		for _, in := range module.Instructions {
			if in.Op == spirv.OpPhi {
				panic("planted")
			}
		}
	}
	return nil
}

func TestAPlantedPanicIsFoundShrunkAndRepeated(t *testing.T) {
	t.Parallel()
	tried, failure, err := runOf(panicOnPhi).Search(t.Context())
	if err != nil || !strings.Contains(failure.Cause.Error(), "planted") {
		t.Fatal(failure, err)
	}
	if shrunk, err := spirv.Parse(failure.Shrunk); err != nil || len(shrunk.Instructions) != 1 || shrunk.Instructions[0].Op != spirv.OpPhi {
		t.Errorf("shrunk to %v, %v", shrunk, err)
	}
	if again, same, _ := runOf(panicOnPhi).Search(t.Context()); again != tried || !bytes.Equal(same.Module, failure.Module) {
		t.Errorf("the same seed fails after %d modules, and then after %d", tried, again)
	}
}

func TestAHangIsAFailure(t *testing.T) {
	t.Parallel()
	run := runOf(func([]byte) error { <-t.Context().Done(); return nil })
	run.Patience = time.Millisecond
	if _, failure, _ := run.Search(t.Context()); !errors.Is(failure.Cause, errHang) {
		t.Error(failure.Cause)
	}
}

func TestASampleIsTriedAsItIsEvenWithNoTime(t *testing.T) {
	t.Parallel()
	ended, end := context.WithCancel(t.Context())
	end()
	var got []byte
	sample := testkit.Samples(t)[0].Data
	tried, _, _ := runOf(func(module []byte) error { got = module; return nil }, sample).Search(ended)
	if tried != 1 || !bytes.Equal(got, sample) {
		t.Errorf("tried %d modules, the last of %d bytes", tried, len(got))
	}
}

func TestMarkvPassesItsCheck(t *testing.T) {
	t.Parallel()
	run := runOf(nil)
	check := NewCheck(Encoding{model.Builtin(), 1}, Encoding{model.Builtin(), 2}, Encoding{model.BuiltinQuick(), 2})
	for _, module := range awkward.Modules() {
		if err := check(module.Data); err != nil {
			t.Errorf("%s: %v", module.Name, err)
		}
	}
	for n := range int64(100) {
		module, _ := run.Module(n)
		if err := check(module); err != nil {
			t.Errorf("module %d: %v", n, err)
		}
	}
}
