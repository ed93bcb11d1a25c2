// Package output writes files so that each is whole or absent, and so that nothing is lost unasked.
// It also writes sets of files, the entries of a pack, and bytes as a C header.
package output

import (
	"bufio"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"golang.org/x/term"

	"github.com/markv/markv/cmd/markv/internal/paths"
	"github.com/markv/markv/cmd/markv/internal/report"
)

// Stdout is the path that means standard output.
const Stdout = "-"

// The refusals of Files.
var (
	ErrExists   = errors.New("already exists; -f overwrites it")
	ErrIsInput  = errors.New("is an input, and will not be overwritten")
	ErrTwice    = errors.New("two outputs would have this name")
	ErrIsFolder = errors.New("is a folder")
	ErrTerminal = errors.New("will not write binary data to a terminal; redirect it, or name a file with -o")
)

// Content says whether a terminal can show an output.
type Content bool

// The kinds of content.
const (
	Binary Content = false
	Text   Content = true
)

// Files writes the outputs of one command. It is safe for concurrent use, and its errors name the file.
type Files struct {
	// Overwrite allows replacing a file that is not an input.
	Overwrite bool

	mutex   sync.Mutex
	inputs  paths.Identities
	written map[string]bool
}

// Protect marks a file as an input, never to be overwritten under any name.
func (f *Files) Protect(info fs.FileInfo) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.inputs.Add(info.Name(), info)
}

func (f *Files) isInput(info fs.FileInfo) bool {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	_, found := f.inputs.Find(info)
	return found
}

// claim reports whether this is the first write to a path.
func (f *Files) claim(path string) bool {
	path = paths.Canonical(path)
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.written == nil {
		f.written = map[string]bool{}
	}
	first := !f.written[path]
	f.written[path] = true
	return first
}

// Check returns the refusal that writing to path would meet, so that a command can fail before long work.
func (f *Files) Check(path string, content Content) error {
	_, err := f.inspect(path, content)
	return report.InFile(nameOf(path), err)
}

// Write writes a whole file, and makes the folders above it.
func (f *Files) Write(path string, content Content, data []byte) error {
	return f.create(path, content, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Stream is like Write for the bytes that produce writes, which are buffered. If produce fails, no file is left,
// and its error is returned as it is.
func (f *Files) Stream(path string, content Content, produce func(io.Writer) error) error {
	return f.create(path, content, func(w io.Writer) error {
		buffer := bufio.NewWriterSize(w, 64<<10)
		if err := produce(buffer); err != nil {
			return err
		}
		return buffer.Flush()
	})
}

func (f *Files) create(path string, content Content, produce func(io.Writer) error) error {
	name := nameOf(path)
	old, err := f.inspect(path, content)
	switch {
	case err != nil:
		return report.InFile(name, err)
	case isStdout(path, old):
		return produce(namedWriter{os.Stdout, name})
	case old != nil && !old.Mode().IsRegular():
		return writeDevice(path, content, produce)
	case !f.claim(path):
		return report.InFile(name, ErrTwice)
	}
	return writeAtomically(path, old, f.Overwrite, produce)
}

// inspect returns what is at path now, or nil, and whether it may be written.
func (f *Files) inspect(path string, content Content) (old fs.FileInfo, err error) {
	if path == Stdout {
		old, err = os.Stdout.Stat()
	} else {
		old, err = os.Stat(path)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist) && (path == "" || !os.IsPathSeparator(path[len(path)-1])):
		return nil, paths.CheckWayUp(path)
	case errors.Is(err, fs.ErrNotExist), err == nil && old.IsDir():
		return nil, ErrIsFolder
	case err != nil:
		return nil, err
	case old.Mode().IsRegular() && f.isInput(old):
		return nil, ErrIsInput
	case isStdout(path, old):
		return old, refuseTerminal(os.Stdout, content)
	case old.Mode().IsRegular() && !f.Overwrite:
		return nil, ErrExists
	}
	return old, nil
}

// isStdout also knows /dev/stdout, whose file must not be replaced under the shell that opened it.
func isStdout(path string, info fs.FileInfo) bool {
	if path == Stdout || info == nil {
		return path == Stdout
	}
	// Windows gives devices and pipes no identity, so to os.SameFile NUL is the same as any console or pipe.
	if runtime.GOOS == "windows" && !info.Mode().IsRegular() {
		return false
	}
	stdout, err := os.Stdout.Stat()
	return err == nil && os.SameFile(stdout, info)
}

func refuseTerminal(file *os.File, content Content) error {
	if content == Binary && term.IsTerminal(int(file.Fd())) {
		return ErrTerminal
	}
	return nil
}

// writeDevice writes to what cannot be replaced, such as /dev/null or a named pipe.
func writeDevice(path string, content Content, produce func(io.Writer) error) error {
	device, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return report.InFile(path, err)
	}
	defer device.Close()
	if err := refuseTerminal(device, content); err != nil {
		return report.InFile(path, err)
	}
	return produce(namedWriter{device, path})
}

// Below returns the path of a name with forward slashes in a folder. It is never taken for Stdout.
func Below(folder, name string) string {
	path := paths.Join(folder, name)
	if path == Stdout {
		return "." + string(filepath.Separator) + path
	}
	return path
}

func nameOf(path string) string {
	if path == Stdout {
		return "standard output"
	}
	return path
}

// A namedWriter's errors name the output, not a temporary file.
type namedWriter struct {
	file *os.File
	name string
}

func (w namedWriter) Write(data []byte) (int, error) {
	n, err := w.file.Write(data)
	return n, report.InFile(w.name, err)
}
