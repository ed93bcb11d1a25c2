package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/cmd/markv/internal/paths"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/cmd/markv/internal/roundtrip"
	"github.com/markv/markv/cmd/markv/internal/unwrap"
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
line for each folder. Nothing is written. Inputs are found as for encode.
SMOL-V files are read too, and their size is shown beside markv's.`,
		Example: `  markv test shaders
  markv test -v --strip --renumber shaders
  markv test --unwrap game.apk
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
	f.modules.unwrap.register(c, command, unwrapUsage)
	f.modules.unwrap.unasked = func(class unwrap.Class, _ bool) bool { return class == unwrap.SMOLV }
	return command
}

// A tally is the sizes of one module, of a folder's, or of all.
type tally struct {
	Name    string `json:"name,omitempty"`
	Modules int    `json:"modules"`
	Bytes   int64  `json:"spirv_bytes"`
	Coded   int64  `json:"markv_bytes"`

	// These count only the modules that were kept as SMOL-V.
	SMOLVModules int   `json:"smolv_modules,omitempty"`
	SMOLVBytes   int64 `json:"smolv_bytes,omitempty"`
	SMOLVCoded   int64 `json:"smolv_markv_bytes,omitempty"`

	remapped int // modules that format 2 would make much smaller
}

func (t *tally) add(more tally) {
	t.Modules, t.Bytes, t.Coded = t.Modules+more.Modules, t.Bytes+more.Bytes, t.Coded+more.Coded
	t.SMOLVModules += more.SMOLVModules
	t.SMOLVBytes += more.SMOLVBytes
	t.SMOLVCoded += more.SMOLVCoded
	t.remapped += more.remapped
}

func (t tally) cells() []string {
	return []string{
		t.Name, report.Number(t.Modules), report.Number(t.Bytes), report.Number(t.Coded),
		report.Percent(t.Coded, t.Bytes), fmt.Sprintf("%.1fx", float64(t.Bytes)/float64(t.Coded)),
	}
}

// smolvCells compares with SMOL-V, if that was how all the modules were kept.
func (t tally) smolvCells() []string {
	if t.SMOLVModules < t.Modules {
		return []string{"-", "-"}
	}
	return []string{report.Number(t.SMOLVBytes), report.Percent(t.Coded, t.SMOLVBytes)}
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
	f.modules.unwrap.model = m
	newWorker := func() func(input.File, input.Module) (tally, error) {
		coder := roundtrip.NewCoder(f.coding.encoderOptions(markv.WithModel(m), markv.WithMaxSize(reader.MaxSize))...)
		return func(file input.File, module input.Module) (tally, error) {
			stream, err := coder.Encode(module.Data)
			sizes := tally{Modules: 1, Bytes: int64(module.Size), Coded: int64(len(stream))}
			if file.Item != nil && file.Item.SMOLV > 0 {
				sizes.SMOLVModules = 1
				sizes.SMOLVBytes = file.Item.SMOLV
				sizes.SMOLVCoded = sizes.Coded
			}
			if f.coding.missesFormat2(module.Data) {
				sizes.remapped = 1
			}
			return sizes, err
		}
	}
	var total tally
	rows, rowOf := []tally{}, map[string]int{}
	for file, sizes := range eachModule(c, "testing", c.find(args, f.modules.search()), f.modules.workers, reader, newWorker) {
		name := f.rowName(file)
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
	if total.SMOLVModules > 0 {
		c.printf("%s in SMOL-V: %s, against %s for markv (%s).\n", report.Count(total.SMOLVModules, "module"),
			report.Count(total.SMOLVBytes, "byte"), report.Number(total.SMOLVCoded), report.Percent(total.SMOLVCoded, total.SMOLVBytes))
	}
	if total.remapped > 0 {
		c.printf("%s.\n", format2Advice(total.remapped))
	}
	return nil
}

// rowName returns the line of the table that a module counts in.
func (f *testFlags) rowName(file input.File) string {
	switch {
	case f.verbose:
		return file.String()
	case file.Folder != "":
		return paths.Dir(file.Path)
	}
	file.Item = nil // all that came out of a file shares its line
	return file.String()
}

func tallyTable(rows []tally, total tally) string {
	if len(rows) > 1 {
		total.Name = "total"
		rows = append(rows, total)
	}
	cells := [][]string{{"", "modules", "SPIR-V", "markv", "size", "ratio"}}
	for _, row := range rows {
		cells = append(cells, row.cells())
	}
	if total.SMOLVModules == 0 {
		return report.Align("lrrrrr", cells)
	}
	cells[0] = append(cells[0], "SMOL-V", "markv of it")
	for i, row := range rows {
		cells[i+1] = append(cells[i+1], row.smolvCells()...)
	}
	return report.Align("lrrrrrrr", cells)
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
