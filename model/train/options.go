package train

import (
	"errors"
	"fmt"
	"math"

	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/model"
)

// A Set is the modules of one project. However many it has, it cannot drown the other sets.
type Set struct {
	Name    string // for errors alone
	Modules [][]byte
	// Weight multiplies the set's influence, up to MaxWeight times. 0 means 1.
	Weight int
}

// Options adjusts training. The zero value gives the defaults.
type Options struct {
	// From, if set, is a model to start from. A few modules are then enough. The new model learns the corpus,
	// but holds back so that other modules code nearly as well as they did. It does not keep From's bases.
	From *model.Model
	// Budget is the most bytes that the model's file may have. 0 means 128,000, and as many more as From has.
	Budget int
	// Pruning is how many bits, over the whole corpus, an entry of a table has to save.
	// 0 means 1 for each 512 KiB of the corpus, from 1 to 24: a small corpus has little evidence to spare.
	Pruning int
	// Context says what chooses the table for an instruction's shape.
	Context Context

	// Quick trains a model of the quick coding. It cannot be combined with From, Context or the switches below.
	Quick bool

	// Bases is the most modules of the corpus that the model holds, for like modules to be coded against.
	// They are not counted against the Budget.
	Bases int

	// Each switch leaves the symbols of one feature out of the model.
	NoDescriptors, NoInference, NoCopies, NoRanks bool

	// Workers is the number of threads. 0 means one for each processor.
	Workers int
	// Progress, if set, is told how many of the passes over the corpus are done.
	Progress func(done, total int)
	// Tried, if set, is called for each model that training makes, with its Pruning and its bytes without bases.
	// Training prunes harder until a model fits the Budget, so this shows which of the two limited the size.
	Tried func(pruning, size int)
}

// Context is the depth of the Markov chain.
type Context int

// The contexts, from the deepest.
const (
	ContextShape  Context = iota // the whole shape of the instruction before
	ContextOpcode                // its opcode
	ContextNone                  // nothing
)

func (o *Options) contextDepth() int { return int(ContextNone - o.Context) }

// The most that Set.Weight and Options.Pruning can be.
const (
	MaxWeight  = 1000
	MaxPruning = 1 << 20
)

func (o *Options) check(sets []Set) error {
	if o.From != nil && (o.Quick || o.From.IsQuick()) {
		return errors.New("training can start from another model only for the Markov coding")
	}
	if o.Quick && (o.Context != ContextShape || o.NoDescriptors || o.NoInference || o.NoCopies || o.NoRanks) {
		return errors.New("only the Markov coding has parts that can be left out")
	}
	for _, set := range sets {
		if set.Weight < 0 || set.Weight > MaxWeight {
			return fmt.Errorf("set %q: weight %d is not from 0 to %d", set.Name, set.Weight, MaxWeight)
		}
	}
	for _, option := range []struct {
		name        string
		value, most int
	}{
		{"Budget", o.Budget, math.MaxInt},
		{"Pruning", o.Pruning, MaxPruning},
		{"Context", int(o.Context), int(ContextNone)},
		{"Bases", o.Bases, modelfile.MaxBases},
		{"Workers", o.Workers, math.MaxInt},
	} {
		if option.value < 0 || option.value > option.most {
			return fmt.Errorf("option %s is out of range: %d", option.name, option.value)
		}
	}
	return nil
}
