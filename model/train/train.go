// Package train builds markv models from a corpus of SPIR-V modules.
//
// Training is deterministic: the same sets and options give the same model on every machine and with any
// number of workers. It runs the real encoder over the corpus several times, and each time fits the model
// to what the encoder wrote with the one before.
package train

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"

	"github.com/markv/markv/internal/codec"
	"github.com/markv/markv/internal/tables"
	"github.com/markv/markv/model"
)

// A Set is the modules of one project. However many it has, it cannot drown the other sets.
type Set struct {
	Name    string
	Modules [][]byte
	// Weight multiplies the set's influence, up to MaxWeight times. 0 means 1.
	Weight int
}

// Options adjusts training. The zero value gives the defaults.
type Options struct {
	// From, if set, is a model to start from. The new one keeps what it knows, apart from its bases, and
	// learns from the corpus where the two differ. A few modules are then enough.
	From *model.Model
	// Budget is the most bytes that the model's file may have. 0 means 128,000, and as many more as From has.
	Budget int
	// Pruning is how many bits, over the whole corpus, an entry of a table has to save.
	// 0 means 1 for each 512 KiB of the corpus, from 1 to 24: a small corpus has little evidence to spare.
	Pruning int
	// Context says what chooses the table for an instruction's shape.
	Context Context

	// Bases is the most modules of the corpus that the model holds, for like modules to be coded against.
	// They are not counted against the Budget.
	Bases int

	// Each switch leaves the symbols of one feature out of the model.
	NoDescriptors, NoInference, NoCopies, NoRanks bool

	// Workers is the number of threads. 0 means one for each processor.
	Workers int
	// Progress, if set, is told how many of the passes over the corpus are done.
	Progress func(done, total int)
}

// Context is the depth of the Markov chain.
type Context int

// The contexts, from the deepest.
const (
	ContextShape  Context = iota // the whole shape of the instruction before
	ContextOpcode                // its opcode
	ContextNone
)

func (o *Options) contextDepth() int { return int(ContextNone - o.Context) }

// The most that Set.Weight and Options.Pruning can be.
const (
	MaxWeight  = 1000
	MaxPruning = 1 << 20
)

const (
	defaultBudget  = 128_000
	defaultPruning = 24
	passes         = 8
)

// The most that a model gets of each kind of symbol. More would cost load time and save next to nothing.
const (
	maxShapes       = 3000
	maxSharedShapes = 1000 // for many projects, whose rarer shapes do not recur in new ones
	maxDescriptors  = 128
	maxCommon       = 400
	maxWords        = 2000
)

type trainer struct {
	*corpus
	options Options
	prior   prior
	model   *tables.Model
	codec   *codec.Codec // of the model as last fitted
	done    int
}

// Train returns a model of the sets. Modules that do not start with the SPIR-V magic, and repeats, are passed over.
func Train(sets []Set, options Options) (*model.Model, error) {
	if err := options.check(sets); err != nil {
		return nil, err
	}
	t := &trainer{corpus: newCorpus(sets, cmp.Or(options.Workers, runtime.GOMAXPROCS(0))), options: options, prior: newPrior(options.From)}
	if len(t.samples) == 0 {
		return nil, errors.New("no SPIR-V modules to train on")
	}
	floor := t.prior.size()
	budget := cmp.Or(options.Budget, defaultBudget+floor)
	if budget < floor {
		return nil, fmt.Errorf("no model fits in %d bytes: the one to start from takes %d", budget, floor)
	}
	t.options.Pruning = cmp.Or(options.Pruning, int(min(max(t.bytes>>19, 1), defaultPruning)))
	for attempt := 0; ; attempt++ {
		file, err := t.train()
		if err != nil {
			return nil, err
		}
		if len(file) <= budget {
			return t.withBases(file)
		}
		if t.options.Pruning > 1<<24 {
			return nil, fmt.Errorf("no model fits in %d bytes: the smallest takes %d", budget, len(file))
		}
		// Size falls about as the square root of the pruning, until little is left to prune.
		excess := int64(min(16*(len(file)-floor)/max(budget-floor, 1)+1, 256))
		t.options.Pruning = int(min(int64(t.options.Pruning)*max(excess*excess, 256<<(attempt/2))/256+1, 1<<25))
	}
}

func (o *Options) check(sets []Set) error {
	for _, set := range sets {
		if set.Weight < 0 || set.Weight > MaxWeight {
			return fmt.Errorf("set %q: weight %d is not from 0 to %d", set.Name, set.Weight, MaxWeight)
		}
	}
	if o.Budget < 0 || o.Pruning < 0 || o.Pruning > MaxPruning || o.Workers < 0 || o.Bases < 0 || o.Bases > tables.MaxBases || o.Context < ContextShape || o.Context > ContextNone {
		return errors.New("an option is out of range")
	}
	return nil
}

// train returns the file of a model for the present options.
func (t *trainer) train() ([]byte, error) {
	t.model, t.codec, t.done = t.prior.start(), t.prior.codec, 0
	t.layOutContexts(t.shapesWithPrior(nil))
	steps := [passes]func() error{
		func() error {
			if err := t.compile(nil, false); err != nil {
				return err
			}
			t.pairBases(t.codec)
			t.model.Vocabulary = t.chooseVocabulary()
			if !t.options.NoDescriptors && t.options.From == nil {
				t.model.Descriptors = t.chooseDescriptors()
			}
			return t.compile(nil, false)
		},
		func() error {
			t.model.Common = extend(t.prior.Common, t.chooseCommon(), tables.MaxCommon)
			return t.compile(nil, false)
		},
		t.reshape, t.refit, t.refit, t.reshape, t.refit, t.refit,
	}
	for _, step := range steps {
		if err := step(); err != nil {
			return nil, err
		}
		if t.done++; t.options.Progress != nil {
			t.options.Progress(t.done, passes)
		}
	}
	compact(t.model)
	return t.model.Bytes(), nil
}

// least returns a threshold of n occurrences at the default pruning, scaled to the pruning asked for.
func (t *trainer) least(n uint64) uint64 {
	return max(n*unit*uint64(t.options.Pruning)/defaultPruning, 1)
}

// reshape chooses the shapes anew. Their tables start flat.
func (t *trainer) reshape() error {
	patterns := t.countPatterns()
	least := max(t.least(24), 4*unit) // rarer shapes split the evidence for their contexts
	shapes := t.growShapes(patterns, least)
	for len(shapes) > maxShapes || t.sets >= fewSets && len(shapes) > maxSharedShapes {
		least += least/4 + 1
		shapes = t.growShapes(patterns, least)
	}
	t.layOutContexts(t.shapesWithPrior(shapes))
	return t.compile(nil, false)
}

// refit fits the tables to what the encoder writes with the present ones.
func (t *trainer) refit() error {
	return t.compile(count(t.corpus, func(e *codec.Encoder, s *sample, note func(occurrence)) {
		visit := func(event codec.Event) {
			if event.Table != codec.NoTable {
				note(occurrence{event.Table, event.Index})
			}
		}
		t.trace(e, s.module, nil, visit)
		if s.base != nil && !t.options.NoCopies {
			t.trace(e, s.module, e.Base(t.codec, s.base), visit)
		}
	}), true)
}

// compile fits the model to counts, and makes its codec. Copies are chosen by their cost, so they wait
// for tables that are not flat.
func (t *trainer) compile(counts map[occurrence]tally, copies bool) error {
	operands := t.model.Alphabets()[tables.OperandRoot].Symbols
	fit(t.model, counts, &t.prior, int64(t.options.Pruning)*unit, func(root, symbol int) bool {
		switch root {
		case tables.ShapeRoot:
			return symbol < tables.CopyBack || symbol >= tables.FirstShape || copies && !t.options.NoCopies
		case tables.OperandRoot:
			kind := operands[symbol].Kind
			return (kind != tables.Inferred || !t.options.NoInference) && (kind != tables.Rank || !t.options.NoRanks) &&
				(kind != tables.Descriptor || !t.options.NoDescriptors)
		}
		return true
	})
	snapshot := *t.model
	var err error
	t.codec, err = codec.New(&snapshot)
	return err
}

// trace shows visit all that the encoder writes for a module, even if it would then store the module instead.
func (t *trainer) trace(e *codec.Encoder, module []byte, base *codec.Base, visit func(codec.Event)) {
	e.Trace = visit
	e.AppendBody(nil, t.codec, module, base, codec.Default)
}
