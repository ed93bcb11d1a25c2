package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/cmd/markv/internal/unwrap"
)

type extractFlags struct {
	findFlags
	output string
}

func extractCommand(c *cli) *cobra.Command {
	var f extractFlags
	command := &cobra.Command{
		Use:   "extract -o FOLDER FILE...",
		Short: "Save the modules and device images inside other files",
		Long: `Write what markv scan lists to files below FOLDER. Members of archives and arrays
keep their names; others are named after their file and their offset or target.
Nothing is written for a file that fails. It is an error to find nothing at all.`,
		Example: `  markv extract -o corpus game.apk data.pak shaders.h
  markv extract --target gfx90a -o images libkernels.so`,
		Args: needInputs,
		RunE: func(_ *cobra.Command, args []string) error { return f.run(c, args) },
	}
	c.registerOutput(command, &f.output, "write below `FOLDER`")
	f.register(command)
	return command
}

func (f *extractFlags) run(c *cli, args []string) error {
	folder, err := c.outputFolder(f.output)
	if err != nil {
		return err
	}
	var count int
	var total int64
	for file, found := range f.sources(c, "extracting", args, func(_ input.File, err error) { c.warn(err) }) {
		n, size, err := unwrap.Extract(found, folder)
		c.fail(advise(file.Wrap(err)))
		count, total = count+n, total+size
	}
	switch {
	case count > 0:
		c.notef("extracted %s: %s", report.Count(count, "file"), report.Count(total, "byte"))
	case c.failed():
	case len(args) == 1:
		return fmt.Errorf("%s: no %s found", args[0], f.sought())
	default:
		return fmt.Errorf("no %s found in any input", f.sought())
	}
	return nil
}
