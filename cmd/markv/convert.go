package main

import (
	"bytes"
	"fmt"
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
	comments []byte
}

// commentOn returns the listing of --comments for a stream. m may be nil.
func (f *convertFlags) commentOn(stream []byte, m *model.Model) ([]byte, error) {
	if !f.comments {
		return nil, nil
	}
	t, err := trace.New(m).Stream(stream)
	if err != nil { // which is no reason to give up the file
		return fmt.Appendln(nil, "; no listing:", err), nil
	}
	var listing bytes.Buffer
	err = breakdown.Explain("", t).WriteText(&listing)
	return listing.Bytes(), err
}

// summarize runs conversions, and reports them with a verb such as "encoded".
func (c *cli) summarize(verb string, conversions iter.Seq2[input.File, conversion]) {
	var count int
	var from, to int64
	for file, done := range conversions {
		count, from, to = count+1, from+int64(done.from), to+int64(done.to)
		if len(done.comments) > 0 {
			c.endProgress()
			fmt.Fprintf(os.Stderr, "; %s\n%s", report.Escape(file.String()), done.comments)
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
