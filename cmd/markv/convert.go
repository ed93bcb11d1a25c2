package main

import (
	"bytes"
	"fmt"
	"io"
	"iter"
	"os"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/breakdown"
	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/markv/trace"
	"github.com/markv/markv/model"
)

// convertFlags are what encode and decode share: each turns every input into one output.
type convertFlags struct {
	output   string
	model    modelFlag
	comments bool
}

func (f *convertFlags) register(c *cli, command *cobra.Command) {
	c.registerOutput(command, &f.output, "write to `OUT`: a file or - for one input, else a folder")
	f.model.register(command)
	command.Flags().BoolVar(&f.comments, "comments", false, "list each instruction and its bits on standard error")
}

// A conversion is the outcome for one file.
type conversion struct {
	from, to int
	comments func(io.Writer) error // writes the listing; or nil
}

// commentOn returns what writes the listing of --comments for a stream, or nil. m may be nil.
func (f *convertFlags) commentOn(stream []byte, moduleSize int, m *model.Model) func(io.Writer) error {
	if !f.comments {
		return nil
	}
	limitGarbage(moduleSize)
	t, traceErr := trace.New(m).Stream(bytes.Clone(stream)) // the caller may use its buffer again
	return func(w io.Writer) error {
		if traceErr != nil { // which is no reason to give up the file
			_, err := fmt.Fprintln(w, "; no listing:", traceErr)
			return err
		}
		return breakdown.Explain("", t).WriteText(w)
	}
}

// summarize runs conversions, and reports them with a verb such as "encoded".
func (c *cli) summarize(verb string, conversions iter.Seq2[input.File, conversion]) {
	var count int
	var from, to int64
	for file, done := range conversions {
		count, from, to = count+1, from+int64(done.from), to+int64(done.to)
		if done.comments != nil {
			c.endProgress()
			fmt.Fprintf(os.Stderr, "; %s\n", report.Escape(file.String()))
			_ = done.comments(os.Stderr) // there is nowhere to report that standard error has failed
		}
	}
	if count == 0 {
		return
	}
	summary := fmt.Sprintf("%s %s: %s to %s bytes", verb, report.Count(count, "module"), report.Number(from), report.Number(to))
	if to < from {
		summary += " (" + report.Percent(to, from) + ")"
	}
	c.notef("%s", summary)
}
