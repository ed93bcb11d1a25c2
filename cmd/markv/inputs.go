package main

import (
	"iter"
	"os"
	"regexp"

	"github.com/spf13/cobra"

	"github.com/markv/markv/internal/input"
	"github.com/markv/markv/internal/parallel"
)

// find lists the inputs that args name, reports those that cannot be had, and protects the rest from outputs.
func (c *cli) find(args []string, search input.Search) []input.File {
	var files []input.File
	search.PassedOver = func(file input.File) { c.notef("markv: %s: passed over, as it is not binary SPIR-V", file) }
	for file, err := range search.Find(args) {
		if c.fail(err); err == nil {
			c.outputs.Protect(file.Info)
			files = append(files, file)
		}
	}
	return files
}

// named is find for an argument that must be one file, or "-".
func (c *cli) named(path string) (input.File, error) {
	file, err := input.Named(path)
	if err == nil {
		c.outputs.Protect(file.Info)
	}
	return file, err
}

// protect keeps outputs off a file that a library reads for us, if there is one.
func (c *cli) protect(path string) {
	if info, err := os.Stat(path); err == nil {
		c.outputs.Protect(info)
	}
}

// moduleFlags are the flags of a command that reads modules.
type moduleFlags struct {
	maxSize   sizeFlag
	workers   workersFlag
	text      bool
	validate  bool
	strip     bool
	keepNames string
	renumber  bool
}

// register adds --max-size, -j and --text.
func (f *moduleFlags) register(command *cobra.Command) {
	f.registerSerial(command)
	f.workers.register(command)
}

// registerSerial is register without -j, for a command that works on one thread.
func (f *moduleFlags) registerSerial(command *cobra.Command) {
	f.workers = 1
	f.maxSize.register(command)
	command.Flags().BoolVar(&f.text, "text", false, "in folders, also read C arrays and hex words from text files")
}

// registerRewrites adds --strip, --keep-names, --renumber and --validate.
func (f *moduleFlags) registerRewrites(command *cobra.Command) {
	flags := command.Flags()
	flags.BoolVar(&f.strip, "strip", false, "remove debug information (lossy)")
	flags.StringVar(&f.keepNames, "keep-names", "", "with --strip, keep the names that match `REGEXP`")
	flags.BoolVar(&f.renumber, "renumber", false, "give ids the numbers that cost least (lossy)")
	flags.BoolVar(&f.validate, "validate", false, "refuse malformed modules, in place of a warning")
}

// search returns what finds modules. A command may adjust it: pack, for one, sets Split.
func (f *moduleFlags) search() input.Search {
	search := input.Search{What: "SPIR-V modules", Match: input.IsModule, Text: f.text, MaxSize: int(f.maxSize)}
	if !f.text {
		search.What = "binary SPIR-V modules"
	}
	return search
}

// reader returns what reads modules as the flags ask, or a usage error.
func (f *moduleFlags) reader() (input.Reader, error) {
	reader := input.Reader{MaxSize: int(f.maxSize), Validate: f.validate, Strip: f.strip, Renumber: f.renumber}
	if f.keepNames == "" {
		return reader, nil
	}
	if !f.strip {
		return reader, usagef("--keep-names needs --strip")
	}
	var err error
	if reader.KeepNames, err = regexp.Compile(f.keepNames); err != nil {
		return reader, usagef("--keep-names: %w", err)
	}
	return reader, nil
}

// eachFile works on files in parallel, under a progress bar with a label such as "decoding". It yields the
// results in order, and reports and leaves out the files that fail. newWorker is called once for each worker.
func eachFile[T any](c *cli, label string, files []input.File, workers workersFlag,
	newWorker func() func(input.File) (T, error),
) iter.Seq2[input.File, T] {
	type outcome struct {
		result T
		err    error
	}
	return func(yield func(input.File, T) bool) {
		bar := new(progress)
		if len(files) > 1 {
			bar = c.startProgress(label, int64(len(files)))
			defer c.endProgress()
		}
		for file, o := range parallel.Map(files, int(workers), func() func(input.File) outcome {
			work := newWorker()
			return func(file input.File) outcome {
				result, err := work(file)
				bar.add(1)
				return outcome{result, err}
			}
		}) {
			if c.fail(file.Wrap(o.err)); o.err == nil && !yield(file, o.result) {
				return
			}
		}
	}
}

// eachModule is eachFile for work on modules. It reads them, and reports their warnings in order.
func eachModule[T any](c *cli, label string, files []input.File, workers workersFlag, reader input.Reader,
	newWorker func() func(input.File, input.Module) (T, error),
) iter.Seq2[input.File, T] {
	type outcome struct {
		result  T
		warning error
	}
	return func(yield func(input.File, T) bool) {
		for file, o := range eachFile(c, label, files, workers, func() func(input.File) (outcome, error) {
			work := newWorker()
			return func(file input.File) (outcome, error) {
				module, err := reader.Read(file)
				if err != nil {
					return outcome{}, err
				}
				result, err := work(file, module)
				return outcome{result, module.Warning}, err
			}
		}) {
			if c.warn(o.warning); !yield(file, o.result) {
				return
			}
		}
	}
}

// readModules yields the binary module of each file, in order, as eachModule does.
func (c *cli) readModules(files []input.File, workers workersFlag, reader input.Reader) iter.Seq2[input.File, []byte] {
	return eachModule(c, "reading", files, workers, reader, func() func(input.File, input.Module) ([]byte, error) {
		return func(_ input.File, module input.Module) ([]byte, error) { return module.Data, nil }
	})
}
