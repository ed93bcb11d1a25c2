package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/cmd/markv/internal/paths"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/cmd/markv/internal/roundtrip"
	"github.com/markv/markv/markv"
)

type testFlags struct {
	model   modelFlag
	coding  codingFlags
	modules moduleFlags
	verbose bool
	json    bool
}

func testCommand(c *cli) *cobra.Command {
	var f testFlags
	command := &cobra.Command{
		Use:     "test INPUT...",
		Aliases: []string{"t"},
		Short:   "Check that modules come back, and show what they would take",
		Long: `Encode, decode and compare each module in memory, and print the sizes, with a
line for each folder. Nothing is written. Inputs are found as for encode.`,
		Example: `  markv test shaders
  markv test -v --strip --renumber shaders
  markv test --model engine.mvm shaders`,
		Args: needInputs,
		RunE: func(_ *cobra.Command, args []string) error { return f.run(c, args) },
	}
	command.Flags().BoolVarP(&f.verbose, "verbose", "v", false, "print a line for each module")
	registerJSON(command, &f.json)
	f.model.register(command)
	f.coding.register(command)
	f.modules.register(command)
	f.modules.registerRewrites(command)
	return command
}

// A tally is the sizes of one module, of a folder's, or of all.
type tally struct {
	Name    string `json:"name,omitempty"`
	Modules int    `json:"modules"`
	Bytes   int64  `json:"spirv_bytes"`
	Coded   int64  `json:"markv_bytes"`

	remapped int // modules that format 2 would make much smaller
}

func (t *tally) add(more tally) {
	t.Modules, t.Bytes, t.Coded = t.Modules+more.Modules, t.Bytes+more.Bytes, t.Coded+more.Coded
	t.remapped += more.remapped
}

func (t tally) cells() []string {
	return []string{
		t.Name, report.Number(t.Modules), report.Number(t.Bytes), report.Number(t.Coded),
		report.Percent(t.Coded, t.Bytes), fmt.Sprintf("%.1fx", float64(t.Bytes)/float64(t.Coded)),
	}
}

func (f *testFlags) run(c *cli, args []string) error {
	reader, err := f.modules.reader()
	if err != nil {
		return err
	}
	m, err := f.coding.loadModel(c, f.model)
	if err != nil {
		return err
	}
	newWorker := func() func(input.File, input.Module) (tally, error) {
		coder := roundtrip.NewCoder(f.coding.encoderOptions(markv.WithModel(m), markv.WithMaxSize(reader.MaxSize))...)
		return func(_ input.File, module input.Module) (tally, error) {
			stream, err := coder.Encode(module.Data)
			sizes := tally{Modules: 1, Bytes: int64(module.Size), Coded: int64(len(stream))}
			if f.coding.missesFormat2(module.Data) {
				sizes.remapped = 1
			}
			return sizes, err
		}
	}
	var total tally
	rows, rowOf := []tally{}, map[string]int{}
	for file, sizes := range eachModule(c, "testing", c.find(args, f.modules.search()), f.modules.workers, reader, newWorker) {
		name := file.String()
		if file.Folder != "" && !f.verbose {
			name = paths.Dir(file.Path)
		}
		if _, seen := rowOf[name]; !seen {
			rowOf[name], rows = len(rows), append(rows, tally{Name: name})
		}
		rows[rowOf[name]].add(sizes)
		total.add(sizes)
	}
	if f.json {
		return c.printJSON(struct {
			Inputs []tally `json:"inputs"`
			Total  tally   `json:"total"`
		}{rows, total})
	}
	if total.Modules > 0 {
		c.printf("%s\n%s\n", tallyTable(rows, total), f.verdict(total.Modules, c.failed()))
	}
	if total.remapped > 0 {
		c.printf("%s.\n", format2Advice(total.remapped))
	}
	return nil
}

func tallyTable(rows []tally, total tally) string {
	cells := [][]string{{"", "modules", "SPIR-V", "markv", "size", "ratio"}}
	for _, row := range rows {
		cells = append(cells, row.cells())
	}
	if len(rows) > 1 {
		total.Name = "total"
		cells = append(cells, total.cells())
	}
	return report.Align("lrrrrr", cells)
}

func (f *testFlags) verdict(modules int, failures bool) string {
	verdict := report.Count(modules, "module") + " came back byte for byte"
	switch {
	case f.modules.strip && f.modules.renumber:
		verdict += ", as stripped and renumbered"
	case f.modules.strip:
		verdict += ", as stripped"
	case f.modules.renumber:
		verdict += ", as renumbered"
	}
	if failures {
		return verdict + "; other inputs FAILED."
	}
	return verdict + "."
}
