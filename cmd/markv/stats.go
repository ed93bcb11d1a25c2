package main

import (
	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/breakdown"
)

type statsFlags struct {
	corpus corpusFlags
	model  string
	top    uint
	format pageFlags
}

func statsCommand(c *cli) *cobra.Command {
	var f statsFlags
	command := &cobra.Command{
		Use:   "stats FOLDER...",
		Short: "Show what a corpus is made of, and where its bits go",
		Long: `Encode every module, and sum up: sizes by folder, producer, version and stage;
bits by kind and by opcode; transitions, escapes and ranks; and for each table,
the bits that it spent against the entropy of its symbols in this corpus.`,
		Example: `  markv stats shaders
  markv stats --model engine.mvm --html stats.html shaders`,
		Args: needInputs,
		RunE: func(_ *cobra.Command, args []string) error { return f.run(c, args) },
	}
	(*modelFlag)(&f.model).register(command)
	command.Flags().UintVar(&f.top, "top", 15, "show `N` rows of each long table, or 0 for all; JSON and CSV have all")
	f.corpus.register(c, command)
	f.format.register(c, command)
	return command
}

func (f *statsFlags) run(c *cli, args []string) error {
	m, err := f.corpus.coding.loadModel(c, modelFlag(f.model))
	if err != nil {
		return err
	}
	sets, err := f.corpus.read(c, args)
	if err != nil {
		return err
	}
	if err := f.format.check(c); err != nil {
		return err
	}
	for _, set := range sets {
		for _, module := range set.Modules {
			limitGarbage(len(module.Data))
		}
	}
	stats, err := breakdown.CollectStats(f.corpus.runner(c), m, sets)
	if err != nil {
		return err
	}
	stats.Top = int(f.top)
	return f.format.print(c, stats)
}
