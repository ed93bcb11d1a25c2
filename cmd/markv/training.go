package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/markv/markv/cmd/markv/internal/corpus"
	"github.com/markv/markv/cmd/markv/internal/modelinfo"
	"github.com/markv/markv/cmd/markv/internal/paths"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/model/train"
)

// trainingFlags say how to train. train has them, and eval for its folds.
type trainingFlags struct {
	set      *pflag.FlagSet
	settings modelinfo.Settings
	budget   sizeFlag
	from     string
	weights  []string

	budgetUse budgetUse
}

// A budgetUse watches training, to tell whether --budget had any effect.
type budgetUse struct {
	budget  int // or 0 if none was given
	size    int // of the largest model tried
	pruning int // of that model
}

func (b *budgetUse) note(pruning, size int) {
	if size > b.size {
		b.size = size
		b.pruning = pruning
	}
}

// idle returns a warning if every model was within the budget at the first try.
func (b *budgetUse) idle() error {
	if b.budget == 0 || b.size == 0 || b.size > b.budget {
		return nil
	}
	advice := "lower it for a larger model"
	if b.pruning == 1 {
		advice = "it goes no lower, so a larger model needs more modules"
	}
	return fmt.Errorf("--budget pruned nothing: the model takes %s of its %s bytes. The limit is --pruning %d; %s",
		report.Number(b.size), report.Number(b.budget), b.pruning, advice)
}

var contextNames = []string{train.ContextShape: "shape", train.ContextOpcode: "opcode", train.ContextNone: "none"}

// markovOnlyFlags are those that the quick coding's trainer has no use for.
var markovOnlyFlags = []string{"from", "context", "no-descriptors", "no-inference", "no-copies", "no-ranks"}

func (f *trainingFlags) register(command *cobra.Command) {
	flags, s := pflag.NewFlagSet("training", pflag.ContinueOnError), &f.settings
	flags.StringVar(&f.from, "from", "", "start from `MODEL`, or from \""+builtinName+"\", so that a few modules are enough")
	flags.Var(&f.budget, "budget", "the most bytes for the model, bases apart (default 125K more than --from)")
	flags.IntVar(&s.Pruning, "pruning", 0, "keep a table entry only if it saves this many `BITS` (default 1 to 24, by the corpus's size)")
	flags.StringVar(&s.Context, "context", contextNames[0], "`WHAT` of an instruction predicts the next: shape, opcode or none")
	flags.IntVar(&s.Bases, "bases", 0, "keep up to `N` of the modules in the model, to code like ones against")
	flags.StringArrayVar(&f.weights, "weight", nil, "count a folder up to 1000 times, as `FOLDER=N`; may be repeated")
	flags.BoolVar(&s.NoDescriptors, "no-descriptors", false, "leave out id descriptors")
	flags.BoolVar(&s.NoInference, "no-inference", false, "leave out type inference")
	flags.BoolVar(&s.NoCopies, "no-copies", false, "leave out copies")
	flags.BoolVar(&s.NoRanks, "no-ranks", false, "leave out move-to-front ranks")
	f.set = flags
	command.Flags().AddFlagSet(flags)
	completeWith(command, "context", contextNames...)
}

// A training is what the flags come to.
type training struct {
	options  train.Options
	settings modelinfo.Settings
	prior    *modelinfo.Provenance // of options.From, if it has one
}

func (f *trainingFlags) resolve(c *cli, modules *corpusFlags) (training, error) {
	s := f.settings
	s.Quick = modules.coding.quick
	for _, name := range markovOnlyFlags {
		if s.Quick && f.set.Changed(name) {
			return training{}, usagef("--%s is only for the Markov coding, so it cannot go with --quick", name)
		}
	}
	s.Budget, s.Context, s.Strip, s.Renumber = int(f.budget), strings.ToLower(s.Context), modules.strip, modules.renumber
	context := slices.Index(contextNames, s.Context)
	switch {
	case context < 0:
		return training{}, usagef("--context: want shape, opcode or none, not %q", s.Context)
	case f.set.Changed("pruning") && (s.Pruning < 1 || s.Pruning > train.MaxPruning):
		return training{}, usagef("--pruning: want from 1 to %d bits", train.MaxPruning)
	case s.Bases < 0 || s.Bases > modelfile.MaxBases:
		return training{}, usagef("--bases: want from 0 to %d", modelfile.MaxBases)
	case s.Bases > 0 && s.NoCopies:
		return training{}, usagef("--bases has no use with --no-copies")
	}
	t := training{settings: s, options: train.Options{
		Quick: s.Quick, Budget: s.Budget, Pruning: s.Pruning, Context: train.Context(context), Bases: s.Bases,
		NoDescriptors: s.NoDescriptors, NoInference: s.NoInference, NoCopies: s.NoCopies, NoRanks: s.NoRanks,
		Tried: f.budgetUse.note,
	}}
	f.budgetUse.budget = s.Budget
	if f.set.Changed("from") {
		var err error
		if t.options.From, t.prior, err = c.studiedModel(f.from); err != nil {
			return training{}, err
		}
		if t.options.From.IsQuick() {
			return training{}, usagef("--from: %s is a quick model, and training can start only from a Markov one", f.from)
		}
		t.prior = modelinfo.OrBuiltin(t.prior, t.options.From)
		t.settings.From = report.ModelID(t.options.From.ID())
	}
	return t, nil
}

// weigh applies --weight. A folder is known by its path, or else by its last element.
func (f *trainingFlags) weigh(sets []corpus.Set) error {
	for _, flag := range f.weights {
		at := strings.LastIndexByte(flag, '=')
		weight, err := strconv.Atoi(flag[at+1:])
		if at < 1 || err != nil || weight < 1 || weight > train.MaxWeight {
			return usagef("--weight %s: want FOLDER=N, with N from 1 to %d", flag, train.MaxWeight)
		}
		folder := flag[:at]
		found := false
		for i := range sets {
			if paths.Canonical(sets[i].Name) == paths.Canonical(folder) || filepath.Base(sets[i].Name) == paths.Join(folder, "") {
				sets[i].Weight, found = weight, true
			}
		}
		if !found {
			return usagef("--weight %s: %s is not among the folders given", flag, folder)
		}
	}
	return nil
}
