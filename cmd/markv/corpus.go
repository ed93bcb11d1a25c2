package main

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/corpus"
	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/markv"
)

// corpusFlags are the flags of a command that takes FOLDER...
type corpusFlags struct {
	moduleFlags
	coding codingFlags
}

func (f *corpusFlags) register(c *cli, command *cobra.Command) {
	f.unwrap.register(c, command, unwrapUsage)
	f.moduleFlags.register(command)
	f.registerRewrites(command)
	f.coding.register(command)
}

// registerForTraining leaves out --format, since a model serves every format that has its coding.
func (f *corpusFlags) registerForTraining(c *cli, command *cobra.Command) {
	f.unwrap.register(c, command, unwrapUsage)
	f.moduleFlags.register(command)
	f.registerRewrites(command)
	f.coding.level.register(command)
	f.coding.registerQuick(command, "train a model of the quick coding")
}

// looseFiles is the name of the set of all files that are named themselves.
const looseFiles = "(files)"

// read returns a set for each folder.
func (f *corpusFlags) read(c *cli, args []string) ([]corpus.Set, error) {
	reader, err := f.reader()
	if err != nil {
		return nil, err
	}
	return f.readFiles(c, reader, c.find(args, f.search()))
}

// readFiles is read for files that have been found already.
func (f *corpusFlags) readFiles(c *cli, reader input.Reader, files []input.File) ([]corpus.Set, error) {
	var sets []corpus.Set
	places := map[string]int{}
	for file, module := range eachModule(c, "reading", files, f.workers, reader, func() func(input.File, input.Module) (corpus.Module, error) {
		return func(file input.File, module input.Module) (corpus.Module, error) {
			original, err := module, error(nil)
			if reader.Strip || reader.Renumber {
				original, err = input.Reader{MaxSize: reader.MaxSize}.Read(file)
			}
			return corpus.Module{Path: file.Name, Data: module.Data, Hash: corpus.Hash(original.Data)}, err
		}
	}) {
		name := cmp.Or(file.Folder, looseFiles)
		if _, known := places[name]; !known {
			places[name], sets = len(sets), append(sets, corpus.Set{Name: name})
		}
		sets[places[name]].Modules = append(sets[places[name]].Modules, module)
	}
	if len(sets) == 0 {
		return nil, errors.New("no modules to work on")
	}
	return sets, nil
}

// runner shows each step of the work as a progress bar.
func (f *corpusFlags) runner(c *cli) corpus.Runner {
	var bar *progress
	var label string
	runner := corpus.Runner{Level: markv.Level(f.coding.level), Options: f.coding.encoderOptions(), Workers: int(f.workers)}
	runner.Progress = func(step string, done, total int) {
		if step != label {
			bar, label = c.startProgress(step, int64(total)), step
		}
		bar.set(done, total)
	}
	return runner
}
