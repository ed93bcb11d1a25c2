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
	"sync/atomic"

	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/model"
)

const (
	defaultBudget  = 128_000
	defaultPruning = 24
	// bytesPerPruning is how much corpus it takes to raise the default pruning by a bit.
	bytesPerPruning = 512 << 10
	// hopelessPruning leaves nothing that could still be pruned.
	hopelessPruning = 1 << 24
)

type trainer struct {
	*corpus
	options Options
	prior   prior
	draft   *modelfile.Model      // what the passes have chosen so far
	model   *coding.Model         // the draft as last fitted and compiled
	fault   atomic.Pointer[error] // of the encoder, on any worker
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
	t.options.Pruning = cmp.Or(options.Pruning, int(min(max(t.bytes/bytesPerPruning, 1), defaultPruning)))
	budget = min(budget, modelfile.MaxFileSize)
	train := t.train
	if options.Quick {
		train = t.trainQuick
	}
	for attempt := 0; ; attempt++ {
		file, err := train()
		if err != nil {
			return nil, err
		}
		if options.Tried != nil {
			options.Tried(t.options.Pruning, len(file))
		}
		if len(file) <= budget && entriesOf(t.draft) <= modelfile.MaxEntries {
			return t.withBases(file)
		}
		if t.options.Pruning > hopelessPruning {
			return nil, fmt.Errorf("no model fits in %d bytes: the smallest takes %d", budget, len(file))
		}
		t.options.Pruning = harderPruning(t.options.Pruning, len(file)-floor, budget-floor, attempt)
	}
}

func entriesOf(m *modelfile.Model) (entries int) {
	for _, table := range m.Tables {
		entries += len(table.Code)
	}
	return entries
}

// harderPruning returns the pruning to try after one that gave size bytes where there is room for fewer.
// Size falls about as the square root of the pruning until little is left to prune, so later attempts step further.
func harderPruning(pruning, size, room, attempt int) int {
	sixteenths := int64(min(16*size/max(room, 1)+1, 256))
	return int(min(int64(pruning)*max(sixteenths*sixteenths, 256<<(attempt/2))/256+1, 2*hopelessPruning))
}
