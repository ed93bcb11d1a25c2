// Package packer writes packs, which package pack reads.
//
// It reads its inputs when it needs them, and holds little more than the finished pack in memory.
// The same inputs and options give the same bytes, in any order and with any number of workers.
package packer

import (
	"cmp"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"

	"github.com/markv/markv/internal/codec"
	"github.com/markv/markv/internal/packfile"
	"github.com/markv/markv/internal/stream"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/model"
)

// An Input is one entry of a pack to be.
type Input struct {
	// Name is a relative path with forward slashes. See pack.ErrName.
	Name       string
	Attributes []pack.Attribute
	// Read returns the entry's bytes, which need not be SPIR-V and will not be modified. It may be called
	// several times, from several goroutines at once, and has to return the same bytes each time.
	Read func() ([]byte, error)
}

// The usual and the highest values of WithMaxDepth.
const (
	DefaultMaxDepth = 4
	HighestMaxDepth = packfile.MaxDepth
)

// An Option adjusts Write.
type Option func(*settings)

type settings struct {
	model    *model.Model
	level    markv.Level
	maxDepth int
	training bool
	workers  int
	progress func(done, total int)
}

// WithModel codes with m in place of the built-in model. A reader will need m too.
func WithModel(m *model.Model) Option { return func(s *settings) { s.model = m } }

// WithLevel sets how hard to try, both at coding and at choosing bases.
func WithLevel(level markv.Level) Option { return func(s *settings) { s.level = level } }

// WithMaxDepth bounds how many other entries a reader has to decode for one. With 0 they are independent.
func WithMaxDepth(n int) Option { return func(s *settings) { s.maxDepth = n } }

// WithTraining trains a model on the inputs, and puts it in the pack if the pack is then smaller.
func WithTraining() Option { return func(s *settings) { s.training = true } }

// WithWorkers sets the number of threads. The default, and 0, is one for each processor.
func WithWorkers(n int) Option { return func(s *settings) { s.workers = n } }

// WithProgress has report told, on the goroutine that called Write, what share of the work is done.
func WithProgress(report func(done, total int)) Option {
	return func(s *settings) { s.progress = report }
}

// Write writes a pack of the inputs to w. It writes nothing until it has read and coded them all.
// An error of an Input's Read is returned as it is.
func Write(w io.Writer, inputs []Input, options ...Option) error {
	p := &packer{settings: settings{maxDepth: DefaultMaxDepth}}
	for _, option := range options {
		option(&p.settings)
	}
	if err := p.check(); err != nil {
		return err
	}
	p.workers = cmp.Or(p.workers, runtime.GOMAXPROCS(0))
	if err := p.admit(inputs); err != nil {
		return err
	}
	c := stream.CodecOf(p.model)
	if err := p.survey(c); err != nil {
		return err
	}
	bases, err := p.chooseBases(c)
	if err != nil {
		return err
	}
	coded, err := p.encode(c, bases, encoding)
	if err == nil && p.training {
		coded, err = p.withTrainedModel(coded, bases)
	}
	if err != nil {
		return err
	}
	return p.write(w, coded)
}

// A packer is the state of one Write.
type packer struct {
	settings
	entries  []entry   // in order of name
	modules  []*module // the distinct ones
	sketches []codec.Sketch
	meter    meter
}

func (s *settings) check() error {
	switch {
	case s.level < 0 || s.level >= markv.Level(codec.Levels):
		return fmt.Errorf("there is no level %d", s.level)
	case s.maxDepth < 0 || s.maxDepth > HighestMaxDepth:
		return fmt.Errorf("a depth of %d is not from 0 to %d", s.maxDepth, HighestMaxDepth)
	case s.workers < 0:
		return fmt.Errorf("there cannot be %d workers", s.workers)
	}
	return nil
}

// admit sorts the inputs and checks their names, before any is read.
func (p *packer) admit(inputs []Input) error {
	if len(inputs) > packfile.MaxEntries {
		return fmt.Errorf("%d entries are %w of %d", len(inputs), pack.ErrTooLarge, packfile.MaxEntries)
	}
	sorted := make([]*Input, len(inputs))
	for i := range inputs {
		sorted[i] = &inputs[i]
	}
	slices.SortFunc(sorted, func(a, b *Input) int { return strings.Compare(a.Name, b.Name) })
	var order packfile.Order
	p.entries = make([]entry, len(inputs))
	for i, input := range sorted {
		if err := cmp.Or(packfile.CheckName(input.Name), order.Add(input.Name)); err != nil {
			return err
		}
		e := entry{Input: input}
		for _, attribute := range input.Attributes {
			e.attributes = packfile.AppendAttribute(e.attributes, attribute.Key, attribute.Value)
		}
		if e.row.Attributes = len(e.attributes); e.row.Attributes > codec.MaxSize {
			return fmt.Errorf("%s: its attributes are %w of the format", input.Name, pack.ErrTooLarge)
		}
		p.entries[i] = e
	}
	return nil
}
