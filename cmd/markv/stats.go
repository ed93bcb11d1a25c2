package main

import (
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/breakdown"
	"github.com/markv/markv/cmd/markv/internal/corpus"
	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/internal/format/packfile"
	"github.com/markv/markv/markv/pack"
)

type statsFlags struct {
	corpus corpusFlags
	model  string
	over   overFlag
	top    uint
	format pageFlags
}

func statsCommand(c *cli) *cobra.Command {
	var f statsFlags
	command := &cobra.Command{
		Use:   "stats FOLDER|PACK...",
		Short: "Show what a corpus or a pack is made of, and where its bits go",
		Long: `Encode every module, and sum up: sizes by folder, producer, version and stage;
bits by kind and by opcode; transitions, escapes and ranks; and for each table,
the bits that it spent against the entropy of its symbols in this corpus.

A pack is not encoded again. Its figures are of that very file, index and all.`,
		Example: `  markv stats shaders
  markv stats --model engine.mvm --html stats.html shaders
  markv stats game.mvp
  markv stats --over v1.mvp hotfix.mvp`,
		Args: needInputs,
		RunE: func(_ *cobra.Command, args []string) error { return f.run(c, args) },
	}
	(*modelFlag)(&f.model).register(command)
	command.Flags().UintVar(&f.top, "top", 15, "show `N` rows of each long table, or 0 for all; JSON and CSV have all")
	f.over.register(command, "read an overlay on the pack `BASE`")
	f.corpus.register(c, command)
	f.format.register(c, command)
	return command
}

func (f *statsFlags) run(c *cli, args []string) error {
	m, err := f.corpus.coding.loadModel(c, modelFlag(f.model))
	if err != nil {
		return err
	}
	packFiles, others := f.sortInputs(c, args)
	switch {
	case len(packFiles) == 0 && len(f.over) > 0:
		return usagef("--over is for a pack, and none is given")
	case len(others) == 0 && (f.corpus.strip || f.corpus.renumber || f.corpus.coding.given()):
		return codedAlready(packFiles[0], "a pack")
	}
	var sets []corpus.Set
	if len(others) > 0 {
		if sets, err = f.corpus.read(c, others); err != nil {
			return err
		}
	}
	below, err := f.over.files(c)
	if err != nil {
		return err
	}
	packs := make([]breakdown.Pack, len(packFiles))
	for i, file := range packFiles {
		p, err := openStack(stackUpTo(below, file), pack.WithModel(m), pack.WithMaxSize(int(f.corpus.maxSize)))
		if err != nil {
			return err
		}
		defer p.Close()
		if packs[i], err = p.forStats(); err != nil {
			return err
		}
	}
	if err := f.format.check(c); err != nil {
		return err
	}
	for _, set := range sets {
		for _, module := range set.Modules {
			limitGarbage(len(module.Data))
		}
	}
	stats, err := breakdown.CollectStats(f.corpus.runner(c), m, sets, packs...)
	if err != nil {
		return err
	}
	stats.Top = int(f.top)
	return f.format.print(c, stats)
}

// sortInputs picks out the files that are packs, each once. With --unwrap, a pack is a file of modules like any other.
// A pipe is left alone, as looking at its start would take that away from the reader of modules.
func (f *statsFlags) sortInputs(c *cli, args []string) (packs []input.File, others []string) {
	if f.corpus.unwrap.all || f.corpus.unwrap.zlib {
		return nil, args
	}
	for _, path := range args {
		file, err := c.named(path)
		var head []byte
		if err == nil && path != input.Stdin && file.Info.Mode().IsRegular() {
			head, _ = file.Head(input.HeadSize) // reading it as a module will say what is wrong
		}
		switch {
		case !input.IsPack(head):
			others = append(others, path)
		case !slices.ContainsFunc(packs, func(known input.File) bool { return os.SameFile(known.Info, file.Info) }):
			packs = append(packs, file)
		}
	}
	return packs, others
}

// forStats describes the top of the stack.
func (p *openPack) forStats() (breakdown.Pack, error) {
	head, err := p.top().Head(input.HeadSize)
	if err != nil {
		return breakdown.Pack{}, err
	}
	header, err := packfile.ParseHeader(head)
	return breakdown.Pack{Name: p.top().Path, Header: header, Reader: p.Reader, Layer: len(p.files) - 1, Wrap: p.wrap}, p.wrap(err)
}
