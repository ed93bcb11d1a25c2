package crashes

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/markv/markv/cmd/markv/internal/report"
)

// A Tool is a command under test.
type Tool struct {
	Command
	Timeout time.Duration // after which a run counts as a hang
}

// An outcome is how one run of a tool ended.
type outcome struct {
	accepted bool
	crash    string // its kind, or empty if there was none
	stderr   string
}

// pipePatience is how long to wait for the rest of standard error, which a child of the tool may hold open.
const pipePatience = time.Second

// Find returns an error if there is no such program.
func (t Tool) Find() error {
	_, err := exec.LookPath(t.Program())
	return t.cannotStart(err)
}

// run runs the tool on a module, in a temporary file. It leaves no file and no process behind.
// If ctx ends first, the tool is killed, and the error is that of ctx.
func (t Tool) run(ctx context.Context, module []byte) (outcome, error) {
	// A folder of its own also takes what the tool writes beside the module, as with "-o {}.out".
	folder, err := os.MkdirTemp("", "markv-fuzz-")
	if err != nil {
		return outcome{}, fmt.Errorf("making a temporary folder: %w", err)
	}
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "module.spv")
	if err := os.WriteFile(path, module, 0o600); err != nil {
		return outcome{}, report.InFile(path, err)
	}
	return t.runOnFile(ctx, path)
}

func (t Tool) runOnFile(ctx context.Context, path string) (outcome, error) {
	limited, cancel := context.WithTimeout(ctx, t.Timeout)
	defer cancel()
	words := t.wordsFor(path)
	process := exec.CommandContext(limited, words[0], words[1:]...)
	var stderr tail
	process.Stderr = &stderr
	process.WaitDelay = pipePatience
	if t.stdin {
		file, err := os.Open(path)
		if err != nil {
			return outcome{}, report.InFile(path, err)
		}
		defer file.Close()
		process.Stdin = file
	}
	killed := false
	process.Cancel = func() error {
		killed = true
		return killTree(process.Process)
	}

	err := runToEnd(process)
	switch {
	case ctx.Err() != nil:
		return outcome{}, ctx.Err()
	case process.ProcessState == nil:
		return outcome{}, t.cannotStart(err)
	}
	result := outcome{stderr: string(stderr)}
	if killed {
		result.crash = fmt.Sprint("no end after ", t.Timeout)
	} else {
		result.crash = crashKind(fatalEnd(process.ProcessState), result.stderr)
	}
	result.accepted = result.crash == "" && process.ProcessState.Success()
	return result, nil
}

// cannotStart words an error of package exec, which may be nil.
func (t Tool) cannotStart(err error) error {
	if notFound, ok := errors.AsType[*exec.Error](err); ok {
		err = notFound.Err
	}
	if err != nil {
		return fmt.Errorf("cannot start %w", report.InFile(t.Program(), err))
	}
	return nil
}

// A tail keeps the end of what is written to it, so that a tool that prints without end fills no memory.
type tail []byte

const tailSize = 64 << 10

func (t *tail) Write(text []byte) (int, error) {
	*t = append(*t, text...)
	if surplus := len(*t) - tailSize; surplus > 0 {
		*t = (*t)[surplus:]
	}
	return len(text), nil
}
