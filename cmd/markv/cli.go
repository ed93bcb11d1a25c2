package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"

	"golang.org/x/term"

	"github.com/markv/markv/cmd/markv/internal/output"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/cmd/markv/internal/unwrap"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/offload"
)

// A cli is what the commands share: the terminal, the output files and the exit code.
// Its methods are safe for concurrent use.
//
// A command does its work in RunE. An error that it returns is reported as by fail, unless it is from usagef.
type cli struct {
	// outputs writes every file. It knows the inputs that find, named and modelFlag.load have seen.
	outputs output.Files
	// unwrapped keeps the inputs that came out of other files.
	unwrapped unwrap.Store
	maxSize   *sizeFlag // of the running command, if it limits modules

	mutex      sync.Mutex // guards standard output, standard error and the fields below
	failures   int
	stdoutLost bool
	progress   *progress
}

// fail reports an error, unless it is nil, and makes the exit code 1. The command goes on.
// See report.InFile and input.File.Wrap for naming the file.
func (c *cli) fail(err error) {
	if err == nil {
		return
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.failures++
	c.tell("markv: " + err.Error() + remedy(err))
}

// remedy names the flag that answers an error of the library.
func remedy(err error) string {
	switch {
	case errors.Is(err, markv.ErrWrongModel):
		return "; name its file with --model"
	case errors.Is(err, markv.ErrTooLarge):
		return "; see --max-size"
	}
	return ""
}

// advise names the flag that answers an error of package offload. It returns any other as it is.
func advise(err error) error {
	if errors.Is(err, offload.ErrTooLarge) {
		return fmt.Errorf("%w; see --max-size", err)
	}
	return err
}

func (c *cli) failed() bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.failures > 0
}

// warn reports a fault that is no failure, unless it is nil.
func (c *cli) warn(err error) {
	if err == nil {
		return
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.tell("markv: warning: " + err.Error())
}

// notef writes a line, such as a summary, to standard error if that is a terminal. Builds stay quiet.
func (c *cli) notef(format string, args ...any) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if isTerminal(os.Stderr) {
		c.tell(fmt.Sprintf(format, args...))
	}
}

func (c *cli) tell(line string) {
	c.progress.hide()
	fmt.Fprintln(os.Stderr, report.Escape(line))
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// stdout returns standard output, unbuffered, for reports. It keeps clear of the progress bar, and a write
// that fails is reported, so callers need not check. Pass users' text through report.Escape or report.Align.
func (c *cli) stdout() io.Writer { return stdoutWriter{c} }

type stdoutWriter struct{ *cli }

func (w stdoutWriter) Write(text []byte) (int, error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.stdoutLost {
		return len(text), nil
	}
	w.progress.hide()
	if _, err := os.Stdout.Write(text); err != nil {
		w.stdoutLost = true
		w.failures++
		w.tell("markv: " + report.InFile("standard output", err).Error())
	}
	return len(text), nil
}

// printf writes to stdout.
func (c *cli) printf(format string, args ...any) { fmt.Fprintf(c.stdout(), format, args...) }

// printJSON writes a value to stdout as indented JSON.
func (c *cli) printJSON(value any) error {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	_, err := io.WriteString(c.stdout(), report.EscapeJSON(text.String()))
	return err
}
