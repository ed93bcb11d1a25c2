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

const (
	defaultBudget  = 128_000
	defaultPruning = 24
	passes         = 8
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
