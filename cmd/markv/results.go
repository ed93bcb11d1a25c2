package main

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/output"
	"github.com/markv/markv/cmd/markv/internal/report"
)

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

func (f *pageFlags) writePage(c *cli, page *report.Page) error {
	return c.outputs.Stream(f.html, output.Text, page.WriteHTML)
}

func (f *pageFlags) print(c *cli, r pagedResult) error {
	if c.endProgress(); f.html != "" {
		if err := f.writePage(c, r.Page()); err != nil || f.html == output.Stdout {
			return err
		}
	}
	return f.formatFlags.print(c, r)
}
