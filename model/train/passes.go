package train

import (
	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/format/modelfile"
)

// The most that a model gets of each kind of symbol. More would cost load time and save next to nothing.
const (
	maxShapes         = 3000
	maxSharedShapes   = 1000 // for many projects, whose rarer shapes do not recur in new ones
	maxUnknownOpcodes = 128  // that get shapes
	maxDescriptors    = 128
	maxCommon         = 400
	maxWords          = 2000
)

// train returns the file of a model for the present options.
func (t *trainer) train() ([]byte, error) {
	t.draft, t.model = t.prior.start(), t.prior.model
	t.layOutContexts(t.shapesWithPrior(nil))
	steps := [...]func() error{t.pickWordsAndDescriptors, t.pickCommon, t.reshape, t.refit, t.refit, t.reshape, t.refit, t.refit}
	if err := t.runPasses(steps[:]); err != nil {
		return nil, err
	}
	compact(t.draft)
	return t.draft.Bytes(), nil
}

func (t *trainer) runPasses(steps []func() error) error {
	for i, step := range steps {
		if err := step(); err != nil {
			return err
		}
		if fault := t.fault.Load(); fault != nil {
			return *fault
		}
		if t.options.Progress != nil {
			t.options.Progress(i+1, len(steps))
		}
	}
	return nil
}

// least returns a threshold of n occurrences at the default pruning, scaled to the pruning asked for.
func (t *trainer) least(n uint64) uint64 {
	return max(n*unit*uint64(t.options.Pruning)/defaultPruning, 1)
}

// pickWordsAndDescriptors is the first pass, so it starts by compiling a model to survey the corpus with.
func (t *trainer) pickWordsAndDescriptors() error {
	if err := t.compileFlat(); err != nil {
		return err
	}
	t.pairBases(t.model)
	t.draft.Vocabulary = t.chooseVocabulary(longestWord)
	if !t.options.NoDescriptors && t.options.From == nil {
		t.draft.Descriptors = t.chooseDescriptors(maxDescriptors)
	}
	return t.compileFlat()
}

func (t *trainer) pickCommon() error {
	t.draft.Common = extend(t.prior.Common, t.chooseCommon(), modelfile.MaxCommon)
	return t.compileFlat()
}

// reshape chooses the shapes anew. Their tables start flat.
func (t *trainer) reshape() error {
	limit := maxShapes
	if t.sets >= fewSets {
		limit = maxSharedShapes
	}
	patterns := t.countPatterns()
	dropRareOpcodes(patterns, limit)

	// A threshold above every weight leaves one shape for each opcode, so this ends.
	least := max(t.least(24), 4*unit) // rarer shapes split the evidence for their contexts
	if t.options.From != nil {
		least *= 4 // a new shape also takes instructions of other engines away from the prior's tables
	}
	shapes := t.growShapes(patterns, least)
	for len(shapes) > limit {
		least += least/4 + 1
		shapes = t.growShapes(patterns, least)
	}
	t.layOutContexts(t.shapesWithPrior(shapes))
	return t.compileFlat()
}

// refit fits the tables to what the encoder writes with the present ones.
func (t *trainer) refit() error {
	counts := count(t.corpus, func(e *coding.Encoder, s *sample, note func(occurrence)) {
		visit := func(event markov.Event) {
			if event.Table != markov.NoTable {
				note(occurrence{event.Table, event.Index})
			}
		}
		t.trace(e, s.module, nil, visit)
		if s.base != nil && !t.options.NoCopies {
			base, _ := e.TrialBase(t.model, s.base, coding.Settings{Version: 1}) // which only parses
			t.trace(e, s.module, base, visit)
		}
	})
	return t.compile(counts, true)
}

// compileFlat compiles a model that knows no counts. Copies are chosen by their cost, so they wait for one that does.
func (t *trainer) compileFlat() error { return t.compile(nil, false) }

// compile fits the draft to counts, and makes the model of it.
func (t *trainer) compile(counts map[occurrence]tally, copies bool) error {
	operands := t.draft.Alphabets()[modelfile.OperandRoot].Symbols
	allowed := func(root, symbol int) bool {
		switch root {
		case modelfile.ShapeRoot:
			return symbol < modelfile.CopyBack || symbol >= modelfile.FirstShape || copies && !t.options.NoCopies
		case modelfile.OperandRoot:
			kind := operands[symbol].Kind
			return (kind != modelfile.Inferred || !t.options.NoInference) && (kind != modelfile.Rank || !t.options.NoRanks) &&
				(kind != modelfile.Descriptor || !t.options.NoDescriptors)
		}
		return true
	}
	if price := int64(t.options.Pruning) * unit; t.options.From == nil {
		fit(t.draft, counts, price, allowed)
	} else {
		t.blend(counts, price, allowed)
	}
	snapshot := *t.draft
	var err error
	t.model, err = coding.Compile(&snapshot)
	return err
}

// trace shows visit all that the encoder writes for a module, even if it would then store the module instead.
func (t *trainer) trace(e *coding.Encoder, module []byte, base *coding.Base, visit func(markov.Event)) {
	e.Markov.Observe = visit
	if _, _, err := e.AppendBody(nil, t.model, module, base, coding.Settings{Version: 1}); err != nil {
		t.fault.Store(&err)
	}
}
