package main

import (
	"cmp"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/markv/markv/internal/input"
	"github.com/markv/markv/internal/output"
	"github.com/markv/markv/internal/report"
	"github.com/markv/markv/internal/study"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/model"
)

func studyCommands(c *cli) []*cobra.Command {
	return []*cobra.Command{trainCommand(c), evalCommand(c), statsCommand(c), explainCommand(c), modelCommand(c)}
}

// corpusFlags are the flags of a command that takes FOLDER...
type corpusFlags struct {
	moduleFlags
	level levelFlag
}

func (f *corpusFlags) register(command *cobra.Command) {
	f.moduleFlags.register(command)
	f.registerRewrites(command)
	f.level.register(command)
}

// looseFiles is the name of the set of all files that are named themselves.
const looseFiles = "(files)"

// read returns a set for each folder.
func (f *corpusFlags) read(c *cli, args []string) ([]study.Set, error) {
	reader, err := f.reader()
	if err != nil {
		return nil, err
	}
	var sets []study.Set
	places := map[string]int{}
	for file, module := range eachModule(c, "reading", c.find(args, f.search()), f.workers, reader, func() func(input.File, input.Module) (study.Module, error) {
		return func(file input.File, module input.Module) (study.Module, error) {
			original, err := module, error(nil)
			if reader.Strip || reader.Renumber {
				original, err = input.Reader{MaxSize: reader.MaxSize}.Read(file)
			}
			return study.Module{Path: file.Name, Data: module.Data, Hash: study.Hash(original.Data)}, err
		}
	}) {
		name := cmp.Or(file.Folder, looseFiles)
		if _, known := places[name]; !known {
			places[name], sets = len(sets), append(sets, study.Set{Name: name})
		}
		sets[places[name]].Modules = append(sets[places[name]].Modules, module)
	}
	if len(sets) == 0 {
		return nil, errors.New("no modules to work on")
	}
	return sets, nil
}

// runner shows each step of the work as a progress bar.
func (f *corpusFlags) runner(c *cli) study.Runner {
	var bar *progress
	var label string
	return study.Runner{Level: markv.Level(f.level), Workers: int(f.workers), Progress: func(step string, done, total int) {
		if step != label {
			bar, label = c.startProgress(step, int64(total)), step
		}
		bar.set(done, total)
	}}
}

// studiedModel loads a model with its provenance, which is nil if there is none that fits.
func (c *cli) studiedModel(path string) (*model.Model, *study.Provenance, error) {
	if modelFlag(path).isBuiltin() {
		return model.Builtin(), nil, nil
	}
	m, err := modelFlag(path).load(c)
	if err != nil {
		return nil, nil, err
	}
	c.protect(study.ProvenancePath(path))
	provenance, err := study.ReadProvenance(path, m)
	c.warn(err)
	return m, provenance, nil
}

// formatFlags are --json and --csv.
type formatFlags struct{ json, csv bool }

func (f *formatFlags) register(command *cobra.Command) {
	registerJSON(command, &f.json)
	command.Flags().BoolVar(&f.csv, "csv", false, "print CSV")
	command.MarkFlagsMutuallyExclusive("json", "csv")
}

// A result is what a command found. Its fields are its JSON.
type result interface {
	Report() []report.Table
	WriteText(io.Writer) error
}

func (f *formatFlags) print(c *cli, r result) error {
	c.endProgress()
	switch {
	case f.json:
		return c.printJSON(r)
	case f.csv:
		return report.WriteCSV(c.stdout(), r.Report()...)
	}
	return r.WriteText(c.stdout())
}

// pageFlags add --html.
type pageFlags struct {
	formatFlags
	html string
}

func (f *pageFlags) register(c *cli, command *cobra.Command) {
	f.formatFlags.register(command)
	command.Flags().StringVar(&f.html, "html", "", "write a self-contained web page to `REPORT`")
	c.registerForce(command)
}

// check refuses a page that could not be written, before the work is done.
func (f *pageFlags) check(c *cli) error {
	switch {
	case f.html == "":
		return nil
	case f.html == output.Stdout && (f.json || f.csv):
		return usagef("--html - leaves no room on standard output for --json or --csv")
	}
	return c.outputs.Check(f.html, output.Text)
}

// A pagedResult also has a web page.
type pagedResult interface {
	result
	Page() *report.Page
}

func (f *pageFlags) writePage(c *cli, r pagedResult) error {
	return c.outputs.Stream(f.html, output.Text, r.Page().WriteHTML)
}

func (f *pageFlags) print(c *cli, r pagedResult) error {
	if c.endProgress(); f.html != "" {
		if err := f.writePage(c, r); err != nil || f.html == output.Stdout {
			return err
		}
	}
	return f.formatFlags.print(c, r)
}
