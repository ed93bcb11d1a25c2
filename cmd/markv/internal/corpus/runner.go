package corpus

import (
	"iter"
	"slices"

	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/parallel"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/model"
	"github.com/markv/markv/model/train"
)

// A Runner says how to do long work.
type Runner struct {
	Level   markv.Level
	Options []markv.Option // for an encoder, such as its format
	Workers int
	// Progress, if set, is told how far a step has come.
	Progress func(step string, done, total int)
}

// An outcome is the result of work on a member.
type outcome[T any] struct {
	result T
	err    error
}

// Each works on the members in parallel, and yields the outcomes in order.
func Each[T any](r Runner, step string, members []Member, newWorker func() func(Member) (T, error)) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		done := 0
		for m, o := range parallel.Map(members, r.Workers, func() func(Member) outcome[T] {
			work := newWorker()
			return func(m Member) outcome[T] {
				result, err := work(m)
				return outcome[T]{result, err}
			}
		}) {
			if done++; r.Progress != nil {
				r.Progress(step, done, len(members))
			}
			if !yield(o.result, report.InFile(m.Path, o.err)) {
				return
			}
		}
	}
}

// StreamSizes returns the size of each member's stream with a model.
func (r Runner) StreamSizes(step string, m *model.Model, members []Member) ([]int64, error) {
	var sizes []int64
	for size, err := range Each(r, step, members, func() func(Member) (int, error) {
		own := []markv.Option{markv.WithModel(m), markv.WithLevel(r.Level), markv.WithMaxSize(format.MaxSize)}
		encoder := markv.NewEncoder(slices.Concat(r.Options, own)...)
		return func(module Member) (int, error) {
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

// TrainOn trains on some members of sets.
func (r Runner) TrainOn(step string, sets []Set, members []Member, options train.Options) (*model.Model, error) {
	chosen := make([][][]byte, len(sets))
	for _, m := range members {
		chosen[m.Set] = append(chosen[m.Set], m.Data)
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
	return r.TrainOn("training", sets, MembersOf(sets), options)
}
