package packer

import (
	"fmt"

	"github.com/markv/markv/internal/format/packfile"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/internal/models"
	"github.com/markv/markv/model"
)

// The usual and the highest values of WithMaxDepth.
const (
	DefaultMaxDepth = 4
	HighestMaxDepth = packfile.MaxDepth
)

// An Option adjusts Write.
type Option func(*settings)

type settings struct {
	choice   models.Choice
	level    markv.Level
	maxDepth int
	training bool
	workers  int
	progress func(done, total int)
}

// WithModel codes with m in place of the built-in model. A reader will need m too.
func WithModel(m *model.Model) Option { return func(s *settings) { s.choice.Model = m } }

// WithLevel sets how hard to try, both at coding and at choosing bases.
func WithLevel(level markv.Level) Option { return func(s *settings) { s.level = level } }

// WithFormat sets the version of the format, as markv.WithFormat does. The default is 1.
func WithFormat(version int) Option { return func(s *settings) { s.choice.Version = version } }

// WithQuick codes the modules with the quick coding, as markv.WithQuick does. It implies format 2.
func WithQuick() Option { return func(s *settings) { s.choice.Quick = true } }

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

func (s *settings) check() error {
	switch {
	case s.maxDepth < 0 || s.maxDepth > HighestMaxDepth:
		return fmt.Errorf("a depth of %d is not from 0 to %d", s.maxDepth, HighestMaxDepth)
	case s.workers < 0:
		return fmt.Errorf("there cannot be %d workers", s.workers)
	}
	return nil
}
