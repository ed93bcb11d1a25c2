// Training a model of the quick coding. As for the Markov coding, the real encoder is run over the corpus several
// times, and each time the model is fitted to what it wrote with the one before. The first model has no symbols at all,
// so it spells every step out.

package train

import (
	"slices"

	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/coding/quick"
	"github.com/markv/markv/internal/coding/quick/search"
	"github.com/markv/markv/internal/format/modelfile"
)

// The most that a quick model gets of each kind of symbol. Each costs cache as well as bytes.
const (
	maxQuickShapes = 1500
	maxSlots       = 200
)

var quickSettings = coding.Settings{Version: 2}

type quickTrainer struct {
	*trainer
	draft  *modelfile.Quick
	widths []uint8 // by table: the longest code word that it may have
	model  *coding.Model
}

// trainQuick returns the file of a quick model for the present options.
func (t *trainer) trainQuick() ([]byte, error) {
	q := &quickTrainer{trainer: t}
	steps := [...]func() error{q.start, q.reshape, q.refitAlone, q.reshape, q.refitAlone, q.refit, q.reshape, q.refitAlone, q.refit, q.refit}
	if err := t.runPasses(steps[:]); err != nil {
		return nil, err
	}
	return withoutIdleTables(q.draft).Bytes(), nil
}

// start chooses the words and the fixed names just as for a Markov model, with one of those to survey the corpus.
func (q *quickTrainer) start() error {
	t := q.trainer
	t.draft = t.prior.start()
	t.layOutContexts(nil)
	if err := t.compileFlat(); err != nil {
		return err
	}
	t.pairBases(t.model)
	q.draft = &modelfile.Quick{Ops: t.draft.Ops, Slots: t.chooseDescriptors(maxSlots)}
	for b := range modelfile.ByteWords {
		q.draft.Words = append(q.draft.Words, modelfile.QuickWord{Text: string([]byte{byte(b)})})
	}
	for _, word := range t.chooseVocabulary(modelfile.MaxQuickWord) {
		q.draft.Words = append(q.draft.Words, modelfile.QuickWord{Text: word})
	}
	q.layOut(genericShapes())
	return q.compile(nil, false)
}

// reshape chooses the shapes anew. Their tables start empty, but for the roots of steps.
func (q *quickTrainer) reshape() error {
	patterns := count(q.corpus, func(e *coding.Encoder, s *sample, note func(chunkPattern)) {
		q.observe(e, s.module, nil, &search.Observer{
			Symbol: func(_, _ uint16) {},
			Step:   func(uint16, quick.Step) {},
			Chunk:  func(key uint32, steps []quick.Step) { note(patternOf(key, steps)) },
		})
	})
	roots := slices.Clone(q.draft.Tables[:modelfile.Roots])
	q.layOut(growQuickShapes(patterns, max(q.least(12), 3*unit)))
	fitQuick(q.draft, q.widths, nil, q.price(), false)
	copy(q.draft.Tables[modelfile.QuickTextRoot:], roots[modelfile.QuickTextRoot:])
	return q.recompile()
}

// refitAlone fits the tables to a model that has no copies, and makes one that has.
func (q *quickTrainer) refitAlone() error { return q.refitWith(false) }

func (q *quickTrainer) refit() error { return q.refitWith(true) }

// A quickOccurrence is a symbol or a step in the table that was asked for it.
type quickOccurrence struct {
	table uint16
	what  uint64
}

func (q *quickTrainer) refitWith(bases bool) error {
	counts := count(q.corpus, func(e *coding.Encoder, s *sample, note func(quickOccurrence)) {
		observer := &search.Observer{
			Symbol: func(table, symbol uint16) { note(quickOccurrence{table, uint64(symbol)}) },
			Step:   func(table uint16, step quick.Step) { note(quickOccurrence{table, uint64(step)}) },
			Chunk:  func(uint32, []quick.Step) {},
		}
		q.observe(e, s.module, nil, observer)
		if bases && s.base != nil {
			e.Quick.Observer = nil
			base, err := e.TrialBase(q.model, s.base, quickSettings)
			if err != nil {
				q.fault.Store(&err)
			}
			q.observe(e, s.module, base, observer)
		}
	})
	return q.compile(counts, true)
}

func (q *quickTrainer) observe(e *coding.Encoder, module []byte, base *coding.Base, observer *search.Observer) {
	e.Quick.Observer = observer
	if _, _, err := e.AppendBody(nil, q.model, module, base, quickSettings); err != nil {
		q.fault.Store(&err)
	}
}

// price is what an entry has to save to be kept. Each costs a decoder cache, so it is near the Markov coding's
// although an entry takes fewer bytes.
func (q *quickTrainer) price() int64 { return int64(q.options.Pruning) * unit * 7 / 8 }

// compile chooses the symbols for counts, fits the tables to them, and makes the model ready for coding.
func (q *quickTrainer) compile(counts map[quickOccurrence]tally, copies bool) error {
	fitQuick(q.draft, q.widths, chooseSymbols(q.draft, counts, q.least(8)), q.price(), copies)
	return q.recompile()
}

func (q *quickTrainer) recompile() (err error) {
	snapshot := *q.draft
	snapshot.Words = slices.Clone(snapshot.Words)
	q.model, err = coding.CompileQuick(&snapshot)
	return err
}

// withoutIdleTables returns the model with only the tables that have a code.
func withoutIdleTables(draft *modelfile.Quick) *modelfile.Quick {
	m := *draft
	m.Tables = nil
	places := make([]uint16, len(draft.Tables))
	for i, table := range draft.Tables {
		places[i] = places[table.Parent]
		if len(table.Code) > 0 {
			places[i] = uint16(len(m.Tables))
			m.Tables = append(m.Tables, modelfile.Table{Parent: places[table.Parent], Code: table.Code})
		}
	}
	for i := range m.Contexts {
		m.Contexts[i] = places[m.Contexts[i]]
	}
	for i := range m.Words {
		m.Words[i].Next = places[m.Words[i].Next]
	}
	for i := range m.Shapes {
		shape := &m.Shapes[i]
		shape.Next = places[shape.Next]
		for j := range shape.Steps {
			shape.Steps[j].Table = places[shape.Steps[j].Table]
		}
	}
	return &m
}
