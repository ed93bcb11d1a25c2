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
	inputs := f.sortInputs(c, args)
	switch {
	case len(inputs.packs) == 0 && len(f.over) > 0:
		return usagef("--over is for a pack that is read as it is, and none is given")
	case len(inputs.others) == 0 && (f.corpus.strip || f.corpus.renumber || f.corpus.coding.given()):
		return codedAlready(inputs.packs[0], "a pack")
	}
	sets, err := f.readSets(c, inputs)
	if err != nil {
		return err
	}
	below, err := f.over.files(c)
	if err != nil {
		return err
	}
	packs := make([]breakdown.Pack, len(inputs.packs))
	for i, file := range inputs.packs {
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

// statsInputs are the arguments, sorted by how they are read.
type statsInputs struct {
	packs  []input.File
	others []string
	// pipes are those of the others that can be read only once, by path. Each File holds the bytes that were looked at.
	pipes map[string]input.File
}

// sortInputs picks out the files that are packs, each once. With --unwrap, a pack is a file of modules like any other.
func (f *statsFlags) sortInputs(c *cli, args []string) statsInputs {
	if f.corpus.unwrap.opensAll() {
		return statsInputs{others: args}
	}
	inputs := statsInputs{pipes: map[string]input.File{}}
	for _, path := range args {
		inputs.add(c, path)
	}
	return inputs
}

// add leaves a file that cannot be read among the others. Reading it as a module will say what is wrong.
func (in *statsInputs) add(c *cli, path string) {
	file, err := c.named(path)
	if _, seen := in.pipes[path]; seen || err != nil {
		in.others = append(in.others, path)
		return
	}
	if slices.ContainsFunc(in.packs, func(known input.File) bool { return os.SameFile(known.Info, file.Info) }) {
		return
	}
	if head, _ := file.Head(input.HeadSize); input.IsPack(head) {
		in.packs = append(in.packs, file)
		return
	}
	in.others = append(in.others, path)
	if path == input.Stdin || !file.Info.Mode().IsRegular() {
		in.pipes[path] = file
	}
}

// readSets reads the inputs that are not packs, if there are any.
func (f *statsFlags) readSets(c *cli, inputs statsInputs) ([]corpus.Set, error) {
	if len(inputs.others) == 0 {
		return nil, nil
	}
	reader, err := f.corpus.reader()
	if err != nil {
		return nil, err
	}
	var files []input.File
	for _, path := range inputs.others {
		if pipe, ok := inputs.pipes[path]; ok {
			files = append(files, pipe)
			delete(inputs.pipes, path) // two workers must not share it
		} else {
			files = append(files, c.find([]string{path}, f.corpus.search())...)
		}
	}
	return f.corpus.readFiles(c, reader, files)
}

// forStats describes the top of the stack.
func (p *openPack) forStats() (breakdown.Pack, error) {
	head, err := p.top().Head(input.HeadSize)
	if err != nil {
		return breakdown.Pack{}, err
	}
	header, err := packfile.ParseHeader(head)
	if err != nil {
		return breakdown.Pack{}, p.wrap(err)
	}
	return breakdown.Pack{Name: p.top().String(), Header: header, Reader: p.Reader, Layer: len(p.files) - 1, Wrap: p.wrap}, nil
}
