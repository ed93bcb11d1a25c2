package main

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/bench"
	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/model"
)

type benchFlags struct {
	model          modelFlag
	coding         codingFlags
	modules        moduleFlags
	dictionaryFrom string
	time           durationFlag
	json           bool
}

func benchCommand(c *cli) *cobra.Command {
	f := benchFlags{time: durationFlag(2 * time.Second)}
	command := &cobra.Command{
		Use:   "bench FOLDER...",
		Short: "Measure size and speed in each coding and level, beside zstd",
		Long: `Measure each folder: every module on its own, in random order, in memory, on one
thread, with checksums. A speed is that of the fastest pass, in MB of SPIR-V a
second. With --strip or --renumber, all methods start from the rewritten modules.

Both codings are measured, unless --quick, --model or --format 1 chooses one.
The lines for "pack" are for the folder as one pack, at the default level and
with numbers for names. Its entries are read in random order, with no cache of
bases.

zstd is the Go library klauspost/compress, whose best level is not quite as
small as zstd -19. Its dictionary of up to 110 KB is trained on one half of the
folder and used on the other, and then the other way round: compare that with a
model from markv train. To compare with the built-in model, train the dictionary
on other projects with --dictionary-from.`,
		Example: `  markv bench shaders
  markv bench --json --dictionary-from samples game tools`,
		Args: needInputs,
		RunE: func(_ *cobra.Command, args []string) error { return f.run(c, args) },
	}
	command.Flags().StringVar(&f.dictionaryFrom, "dictionary-from", "", "train zstd's dictionary on the modules in `FOLDER`")
	command.Flags().Var(&f.time, "time", "measure each folder for at least this long")
	registerJSON(command, &f.json)
	f.model.register(command)
	f.coding.registerWithoutLevel(command)
	f.modules.registerSerial(command)
	f.modules.registerRewrites(command)
	f.modules.unwrap.register(c, command, unwrapUsage)
	return command
}

func (f *benchFlags) run(c *cli, args []string) error {
	reader, err := f.modules.reader()
	if err != nil {
		return err
	}
	m, err := f.coding.loadModel(c, f.model)
	if err != nil {
		return err
	}
	f.modules.unwrap.model = m
	options := bench.Options{Models: []*model.Model{m}, Version: int(f.coding.format), Time: time.Duration(f.time)}
	if f.model == "" && !f.coding.quick && f.coding.format != 1 {
		options.Models = append(options.Models, model.BuiltinQuick())
	}
	if f.dictionaryFrom != "" {
		samples := f.read(c, f.dictionaryFrom, reader)
		if c.failed() {
			return nil
		}
		options.Dictionary = bench.TrainDictionary(f.dictionaryFrom, samples)
	}
	figures := bench.Report{Version: version(), Sets: []bench.Set{}}
	for _, folder := range args {
		modules := f.read(c, folder, reader)
		if len(modules) == 0 {
			continue
		}
		options.Progress = c.startProgress("measuring", 0).set
		set, err := bench.Measure(folder, modules, options)
		if c.fail(report.InFile(folder, err)); err != nil {
			continue
		}
		if figures.Sets = append(figures.Sets, set); !f.json {
			printBenchSet(c, set, len(figures.Sets) > 1)
		}
	}
	c.endProgress()
	if figures.Mean = bench.Mean(figures.Sets); f.json {
		return c.printJSON(figures)
	}
	if len(figures.Sets) > 1 {
		c.printf("\nGeometric mean of %s\n%s", report.Count(len(figures.Sets), "set"), benchTable(figures.Mean))
	}
	return nil
}

func (f *benchFlags) read(c *cli, folder string, reader input.Reader) (modules [][]byte) {
	for _, module := range c.readModules(c.find([]string{folder}, f.modules.search()), f.modules.workers, reader) {
		modules = append(modules, module)
	}
	return modules
}

func printBenchSet(c *cli, set bench.Set, follows bool) {
	if follows {
		c.printf("\n")
	}
	c.printf("%s: %s, %s\n%sDictionary: %s.\n", report.Escape(set.Name), report.Count(set.Modules, "module"),
		report.Count(set.Bytes, "byte"), benchTable(set.Results), report.Escape(set.Dictionary))
}

func benchTable(results []bench.Result) string {
	rows := [][]string{{"", "bytes", "size", "encode MB/s", "decode MB/s"}}
	for _, r := range results {
		row := []string{
			r.Codec + " " + r.Method, report.Number(r.Bytes), fmt.Sprintf("%.1f%%", 100*r.Share),
			fmt.Sprintf("%.1f", r.Encode), fmt.Sprintf("%.1f", r.Decode),
		}
		if r.Bytes == 0 { // a mean
			rows[0][1], row[1] = "", ""
		}
		rows = append(rows, row)
	}
	return report.Align("lrrrr", rows)
}
