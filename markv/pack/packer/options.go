package packer

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"

	"github.com/markv/markv/internal/format/packfile"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/internal/models"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/model"
)

// The usual and the highest values of WithMaxDepth. An overlay may go deeper, since an entry's old self is its best
// base, and that may be at the end of a chain already.
const (
	DefaultMaxDepth     = 4
	DefaultOverlayDepth = 8
	HighestMaxDepth     = packfile.MaxDepth
)

// An Option adjusts Write or Merge.
type Option func(*settings)

type settings struct {
	choice      models.Choice
	level       markv.Level
	maxDepth    int
	hasMaxDepth bool
	training    bool
	workers     int
	progress    func(done, total int)
	report      func(Summary)
	previous    *pack.Reader
	over        *pack.Reader
	adding      bool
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
// In format 2 it also bounds the chains of dictionaries of entries that are not SPIR-V.
func WithMaxDepth(n int) Option {
	return func(s *settings) {
		s.maxDepth = n
		s.hasMaxDepth = true
	}
}

// WithTraining trains a model on the inputs, and puts it in the pack if the pack is then smaller.
func WithTraining() Option { return func(s *settings) { s.training = true } }

// WithWorkers sets the number of threads. The default, and 0, is one for each processor.
func WithWorkers(n int) Option { return func(s *settings) { s.workers = n } }

// WithProgress has report told, on the goroutine that called Write, what share of the work is done.
func WithProgress(report func(done, total int)) Option {
	return func(s *settings) { s.progress = report }
}

// WithPrevious keeps the base and the coded bytes of each entry that an earlier build, old, has with the same content.
// Only what has changed is coded, with what that forces, so the two packs differ little. The bytes then depend on old.
//
// If old is damaged, or has another model, coding or format, the pack is made afresh, and Summary.Afresh says why.
// old may be nil. With WithTraining, the model that old has is kept and none is trained.
func WithPrevious(old *pack.Reader) Option { return func(s *settings) { s.previous = old } }

// WithOver writes an overlay: only what turns the pack or stack that base reads into the inputs. It implies format 2,
// and the model and the coding of base. A fault in base is a *PackError. Read the overlay with pack.WithOver.
func WithOver(base *pack.Reader) Option { return func(s *settings) { s.over = base } }

// WithAdd makes an overlay that removes nothing. Readers may also put it on top of other overlays of the same base.
func WithAdd() Option { return func(s *settings) { s.adding = true } }

// A Summary tells what became of the entries. A duplicate counts as its original does.
type Summary struct {
	Kept      int   // have coded bytes from an existing pack
	Coded     int   // have new ones
	Unchanged int   // are left out of an overlay, since the packs below have them
	Removed   int   // by an overlay
	Afresh    error // why the previous pack was of no use, or nil
}

// WithSummary has report told what was done, once the pack is written.
func WithSummary(report func(Summary)) Option { return func(s *settings) { s.report = report } }

// settle fills in the defaults, and refuses what is impossible.
func (s *settings) settle() error {
	if !s.hasMaxDepth {
		s.maxDepth = DefaultMaxDepth
		if s.over != nil {
			s.maxDepth = DefaultOverlayDepth
		}
	}
	s.workers = cmp.Or(s.workers, runtime.GOMAXPROCS(0))
	switch {
	case s.maxDepth < 0 || s.maxDepth > HighestMaxDepth:
		return fmt.Errorf("a depth of %d is not from 0 to %d", s.maxDepth, HighestMaxDepth)
	case s.workers < 0:
		return fmt.Errorf("there cannot be %d workers", s.workers)
	case s.adding && s.over == nil:
		return errors.New("only an overlay can add to a pack")
	}
	return nil
}
