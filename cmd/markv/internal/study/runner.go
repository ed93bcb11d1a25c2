package study

import (
	"iter"

	"github.com/markv/markv/cmd/markv/internal/display"
	"github.com/markv/markv/internal/codec"
	"github.com/markv/markv/internal/parallel"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/model"
	"github.com/markv/markv/model/train"
)

// A Runner says how to do long work.
type Runner struct {
	Level   markv.Level
	Workers int
	// Progress, if set, is told how far a step has come.
	Progress func(step string, done, total int)
}

// An outcome is the result of work on a member.
type outcome[T any] struct {
	result T
	err    error
}

// each works on the members in parallel, and yields the outcomes in order.
func each[T any](r Runner, step string, members []member, newWorker func() func(member) (T, error)) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		done := 0
		for m, o := range parallel.Map(members, r.Workers, func() func(member) outcome[T] {
			work := newWorker()
			return func(m member) outcome[T] {
				result, err := work(m)
				return outcome[T]{result, err}
			}
		}) {
			if done++; r.Progress != nil {
				r.Progress(step, done, len(members))
			}
			if !yield(o.result, display.InFile(m.Path, o.err)) {
				return
			}
		}
	}
}

// streamSizes returns the size of each member's stream with a model.
func (r Runner) streamSizes(step string, m *model.Model, members []member) ([]int64, error) {
	var sizes []int64
	for size, err := range each(r, step, members, func() func(member) (int, error) {
		encoder := markv.NewEncoder(markv.WithModel(m), markv.WithLevel(r.Level), markv.WithMaxSize(codec.MaxSize))
		return func(module member) (int, error) {
			encoded, err := encoder.Encode(nil, module.Data)
			return len(encoded), err
		}
	}) {
		if err != nil {
			return nil, err
		}
		sizes = append(sizes, int64(size))
	}
	return sizes, nil
}

// trainOn trains on some members of sets.
func (r Runner) trainOn(step string, sets []Set, members []member, options train.Options) (*model.Model, error) {
	chosen := make([][][]byte, len(sets))
	for _, m := range members {
		chosen[m.set] = append(chosen[m.set], m.Data)
	}
	var input []train.Set
	for i, modules := range chosen {
		if len(modules) > 0 {
			input = append(input, train.Set{Name: sets[i].Name, Weight: sets[i].Weight, Modules: modules})
		}
	}
	if options.Workers = r.Workers; r.Progress != nil {
		options.Progress = func(done, total int) { r.Progress(step, done, total) }
	}
	return train.Train(input, options)
}

// Train returns a model of all the sets.
func (r Runner) Train(sets []Set, options train.Options) (*model.Model, error) {
	return r.trainOn("training", sets, membersOf(sets), options)
}
