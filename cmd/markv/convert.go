package main

import (
	"bytes"
	"fmt"
	"iter"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/markv/markv/internal/display"
	"github.com/markv/markv/internal/input"
	"github.com/markv/markv/internal/output"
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

// A destination says where each output goes. With neither field, it is beside the input.
type destination struct{ file, folder string }

func (f *convertFlags) destination(args []string) (destination, error) {
	several := len(args) > 1 || isFolder(args[0])
	switch out := f.output; {
	case out == "":
		return destination{}, nil
	case out == output.Stdout && several:
		return destination{}, usagef("-o - takes one input file; markv pack puts several in one output")
	case isFolder(out), os.IsPathSeparator(out[len(out)-1]):
		return destination{folder: out}, nil
	case !several:
		return destination{file: out}, nil
	}
	if _, err := os.Stat(f.output); err == nil {
		return destination{}, usagef("-o %s is a file, but several inputs need a folder", f.output)
	}
	return destination{folder: f.output}, nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return path != input.Stdin && err == nil && info.IsDir()
}

// plan returns the files that can go ahead, and the output for the path of each. It settles every clash
// before any work, so that the outcome does not depend on which worker is first.
func (d destination) plan(c *cli, files []input.File, content output.Content,
	rename func(string) (string, error),
) ([]input.File, map[string]string) {
	ready, targets, sources := files[:0], make(map[string]string, len(files)), make(map[string]string, len(files))
	for _, file := range files {
		target, err := d.target(file, rename)
		if rival, taken := sources[filepath.Clean(target)]; err == nil && taken {
			if filepath.Clean(rival) == filepath.Clean(file.Path) {
				continue // named twice
			}
			err = fmt.Errorf("its output %s is also that of %s", target, rival)
		}
		if err == nil {
			err = c.outputs.Check(target, content)
		}
		if c.fail(file.Wrap(err)); err == nil {
			ready, targets[targetKey(file)], sources[filepath.Clean(target)] = append(ready, file), target, file.Path
		}
	}
	return ready, targets
}

// targetKey tells apart the names of a file that is found under two folders.
func targetKey(file input.File) string { return file.Path + "\x00" + file.Name }

func (d destination) target(file input.File, rename func(string) (string, error)) (string, error) {
	switch {
	case d.file != "":
		return d.file, nil
	case d.folder != "":
		name, err := rename(file.Name)
		if err != nil {
			name = file.Name // in another folder it can keep its name
		}
		return filepath.Join(d.folder, filepath.FromSlash(name)), nil
	case file.Path == input.Stdin:
		return output.Stdout, nil
	}
	return rename(file.Path)
}

// A conversion is the outcome for one file.
type conversion struct {
	from, to int
	comments []byte
}

func (f *convertFlags) commentOn(module, stream []byte, m *model.Model) ([]byte, error) {
	if !f.comments {
		return nil, nil
	}
	var listing bytes.Buffer
	err := writeComments(&listing, module, stream, m)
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
			fmt.Fprintf(os.Stderr, "; %s\n%s", display.Escape(file.String()), done.comments)
		}
	}
	if count > 0 {
		c.notef("%s %s: %s to %s bytes (%s)", verb, display.Count(count, "module"),
			display.Number(from), display.Number(to), display.Percent(min(from, to), max(from, to)))
	}
}
