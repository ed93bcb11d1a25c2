package main

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/markv/markv/cmd/markv/internal/evaluate"
	"github.com/markv/markv/cmd/markv/internal/modelinfo"
)

type evalFlags struct {
	corpus   corpusFlags
	training trainingFlags
	format   pageFlags
	models   []string
	folds    int
	curve    bool
}

func evalCommand(c *cli) *cobra.Command {
	var f evalFlags
	command := &cobra.Command{
		Use:   "eval [--model MODEL]... FOLDER...",
		Short: "Compare models, or cross-validate a way of training",
		Long: `Code each folder with each model, and give each model's difference from the
first, with a 95% interval. One model alone is compared with the built-in one
of its coding. It names the modules that a model was trained on, if the model is
built in or has its provenance file.

--folds and --curve train models too, and take the flags of markv train. Folds
are split by the folders given, or if those are too few, by the folders in them.`,
		Example: `  markv eval --model engine.mvm new-shaders
  markv eval --model a.mvm --model b.mvm --model builtin set1 set2
  markv eval --model builtin --model builtin-quick shaders
  markv eval --folds 5 --curve --from builtin --html eval.html shaders`,
		Args: needInputs,
		RunE: func(command *cobra.Command, args []string) error {
			if command.Flags().Changed("folds") && f.folds < 2 {
				return usagef("--folds: want 2 or more")
			}
			return f.run(c, args)
		},
	}
	flags := command.Flags()
	flags.StringArrayVar(&f.models, "model", nil, "evaluate the model in `FILE`, "+builtinName+" or "+builtinQuickName+"; may be repeated")
	flags.IntVar(&f.folds, "folds", 0, "train and test by cross-validation, in `K` folds")
	flags.BoolVar(&f.curve, "curve", false, "give the held-out size against the amount of training data")
	f.training.register(command)
	f.corpus.register(c, command)
	f.format.register(c, command)
	return command
}

func (f *evalFlags) plan(c *cli) (evaluate.Plan, error) {
	var idle error
	f.training.set.VisitAll(func(flag *pflag.Flag) {
		if flag.Changed && f.folds == 0 && !f.curve {
			idle = usagef("--%s needs --folds or --curve", flag.Name)
		}
	})
	if idle != nil {
		return evaluate.Plan{}, idle
	}
	t, err := f.training.resolve(c, &f.corpus)
	if err != nil {
		return evaluate.Plan{}, err
	}
	models, err := f.contenders(c, f.models)
	return evaluate.Plan{Models: models, Folds: f.folds, Curve: f.curve, Options: t.options, Prior: t.prior}, err
}

// contenders loads the models. Where there is none to compare with, a built-in one comes first.
func (f *evalFlags) contenders(c *cli, paths []string) (models []evaluate.Contender, err error) {
	if len(paths) == 0 {
		paths = []string{builtinNameFor(f.corpus.coding.quick)}
	}
	for _, path := range paths {
		m, provenance, err := c.studiedModel(path)
		if err != nil {
			return nil, err
		}
		if err := f.corpus.coding.checkModel(path, m); err != nil {
			return nil, err
		}
		models = append(models, evaluate.Contender{Name: path, Model: m, Provenance: modelinfo.OrBuiltin(provenance, m)})
	}
	if len(paths) > 1 || modelFlag(paths[0]).isBuiltin() {
		return models, nil
	}
	name := builtinNameFor(models[0].Model.IsQuick())
	builtin, err := modelFlag(name).load(c)
	if err != nil {
		return nil, err
	}
	return []evaluate.Contender{{Name: name, Model: builtin, Provenance: modelinfo.OrBuiltin(nil, builtin)}, models[0]}, nil
}

func (f *evalFlags) run(c *cli, args []string) error {
	plan, err := f.plan(c)
	if err != nil {
		return err
	}
	sets, err := f.corpus.read(c, args)
	if err != nil {
		return err
	}
	if err := cmp.Or(f.training.weigh(sets), f.format.check(c)); err != nil {
		return err
	}
	evaluation, err := evaluate.Run(f.corpus.runner(c), plan, sets)
	if err != nil {
		return err
	}
	for _, warning := range evaluation.Warnings {
		c.warn(errors.New(warning))
	}
	c.warn(f.training.budgetUse.idle())
	return f.format.print(c, evaluation)
}
