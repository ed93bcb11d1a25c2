package markv

import (
	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/markv/internal/models"
	"github.com/markv/markv/model"
)

// DefaultMaxSize is the most bytes that a module may have unless WithMaxSize says otherwise.
const DefaultMaxSize = 256 << 20

// A Level trades the encoder's speed for size. All levels write the same format, which decodes about as fast.
type Level int

// The levels.
const (
	LevelDefault = Level(coding.Default)
	LevelFast    = Level(coding.Fast) // quicker, and a little larger
	LevelBest    = Level(coding.Best) // much slower, and a little smaller
)

// An Option adjusts an Encoder or a Decoder.
type Option func(*settings)

type settings struct {
	choice  models.Choice
	level   Level
	maxSize int
}

// WithModel codes with m, or with the built-in model if m is nil. A decoder still opens streams of the built-in ones.
// The model decides the coding: one that was trained for the quick coding needs no WithQuick.
func WithModel(m *model.Model) Option { return func(s *settings) { s.choice.Model = m } }

// WithLevel sets an encoder's level. A decoder has no use for it.
func WithLevel(level Level) Option { return func(s *settings) { s.level = level } }

// WithFormat sets the version of the format that an encoder writes. A decoder reads them all.
// The default is 1, which every release of markv and of markv.h reads. Format 2 about halves modules
// that went through spirv-remap or spirv-opt --canonicalize-ids, and adds a byte to others.
func WithFormat(version int) Option { return func(s *settings) { s.choice.Version = version } }

// WithQuick has an encoder write the quick coding, which is somewhat larger and decodes up to twice as fast.
// It implies format 2, and its own built-in model unless WithModel gives another for it. A decoder has no use for it.
func WithQuick() Option { return func(s *settings) { s.choice.Quick = true } }

// WithMaxSize refuses modules of more than n bytes, a model's bases among them, before allocating for them.
// The format's own limit is 1 GiB.
func WithMaxSize(n int) Option { return func(s *settings) { s.maxSize = min(n, format.MaxSize) } }

func newSettings(options []Option) settings {
	s := settings{maxSize: DefaultMaxSize}
	for _, option := range options {
		option(&s)
	}
	return s
}
