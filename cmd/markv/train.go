package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/evaluate"
	"github.com/markv/markv/cmd/markv/internal/modelinfo"
	"github.com/markv/markv/cmd/markv/internal/output"
)

type trainFlags struct {
	corpus    corpusFlags
	training  trainingFlags
	format    formatFlags
	output    string
	noHeldOut bool
}

func trainCommand(c *cli) *cobra.Command {
	var f trainFlags
	command := &cobra.Command{
		Use:   "train -o MODEL FOLDER...",
		Short: "Make a model from your own shaders",
		Long: `Train a model, and write beside it MODEL.provenance.json: the options, and a hash
of each module. The same modules and options give the same model on any machine.

Each folder is one set, and a large set cannot drown the small ones. Files that
are named themselves make one more set.

It then trains again without a fifth of the modules, to report how the model
does on those against the built-in one, and whether it pays for its own bytes.`,
		Example: `  markv train -o engine.mvm shaders
  markv train --quick -o engine-quick.mvm shaders
  markv train --from builtin -o small.mvm ten-shaders
  markv train --budget 32K --weight ours=4 -o both.mvm ours theirs`,
		Args: needInputs,
		RunE: func(_ *cobra.Command, args []string) error { return f.run(c, args) },
	}
	c.registerOutput(command, &f.output, "write the model to `MODEL`")
	command.Flags().BoolVar(&f.noHeldOut, "no-held-out", false, "skip the held-out report, which takes half the time")
	f.training.register(command)
	f.corpus.registerForTraining(c, command)
	f.format.register(command)
	return command
}

func (f *trainFlags) run(c *cli, args []string) error {
	if f.output == "" || f.output == output.Stdout {
		return usagef("name the model's file with -o")
	}
	t, err := f.training.resolve(c, &f.corpus)
	if err != nil {
		return err
	}
	sets, err := f.corpus.read(c, args)
	if err != nil {
		return err
	}
	if c.failed() {
		return errors.New("no model was trained, since some inputs failed")
	}
	if err := f.training.weigh(sets); err != nil {
		return err
	}
	paths := []string{f.output, modelinfo.ProvenancePath(f.output)}
	if info, err := os.Stat(f.output); err == nil && !info.Mode().IsRegular() {
		paths = paths[:1] // nothing belongs beside a device or a pipe
	}
	for _, path := range paths {
		if err := c.outputs.Check(path, output.Binary); err != nil {
			return err
		}
	}

	runner := f.corpus.runner(c)
	m, err := runner.Train(sets, t.options)
	if err != nil {
		return err
	}
	c.warn(f.training.budgetUse.idle())
	provenance := modelinfo.NewProvenance(m, t.settings, sets, t.prior)
	files := [][]byte{m.Bytes(), provenance.Bytes()}
	for i, path := range paths {
		if err := c.outputs.Write(path, output.Binary, files[i]); err != nil {
			return err
		}
	}
	trained := &evaluate.Trained{Path: f.output, Info: modelinfo.Describe(m, provenance)}
	if !f.noHeldOut {
		if trained.HeldOut, err = evaluate.HoldOut(runner, sets, t.options, trained.Size, t.prior); err != nil {
			c.warn(fmt.Errorf("no held-out report: %w", err))
		}
	}
	return f.format.print(c, trained)
}
