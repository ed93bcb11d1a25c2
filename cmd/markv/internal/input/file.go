// Package input finds the files that a command line names, and reads modules from them.
package input

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/markv"
)

// Stdin is the path that means standard input.
const Stdin = "-"

// A File is an input that has been found, but not read. All its errors name it.
type File struct {
	Path    string      // as the user would write it, or Stdin
	Name    string      // with forward slashes: its path below Folder, else its base name, or "stdin"
	Folder  string      // the argument under which it was found, or "" if it was named itself
	Array   string      // which one, if it is one of several arrays in the text at Path; Name then ends in it
	Sidecar bool        // it is no module, and was taken for its name: see Search.Include
	Info    fs.FileInfo // of Path

	held *held // for what cannot be read again from Path
}

// String returns what messages call the file.
func (f File) String() string {
	name := f.Path
	if name == Stdin {
		name = "standard input"
	}
	if f.Array != "" {
		name += ": " + f.Array
	}
	return name
}

// Wrap makes an error name the file, unless it names one already or is nil.
func (f File) Wrap(err error) error { return report.InFile(f.String(), err) }

// Read returns the file's bytes, or markv.ErrTooLarge if there are more than limit. It may be called again,
// even for a pipe, but not from two goroutines at once. The caller must not modify the bytes.
func (f File) Read(limit int) ([]byte, error) {
	data, err := f.read(limit)
	if err == nil && len(data) > limit {
		err = tooLarge(limit)
	}
	if err != nil {
		return nil, f.Wrap(err)
	}
	return data, nil
}

func (f File) read(limit int) ([]byte, error) {
	if f.held != nil {
		return f.held.fill(f.Path, limit+1)
	}
	if f.Info.Size() > int64(limit) {
		return nil, tooLarge(limit)
	}
	return f.readUpTo(limit + 1)
}

func (f File) readUpTo(n int) ([]byte, error) {
	file, err := os.Open(f.Path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	buffer := bytes.NewBuffer(make([]byte, 0, min(f.Info.Size(), int64(n))+bytes.MinRead))
	_, err = buffer.ReadFrom(io.LimitReader(file, int64(n)))
	return buffer.Bytes(), err
}

func tooLarge(limit int) error {
	return fmt.Errorf("the file is %w of %s", markv.ErrTooLarge, report.Count(limit, "byte"))
}

// Contents are a file's bytes, for reading in any order.
type Contents struct {
	*io.SectionReader
	io.Closer
}

// Open opens a file that may be larger than memory. A pipe has to be read whole, and may hold limit bytes.
func (f File) Open(limit int) (Contents, error) {
	if f.held != nil {
		data, err := f.Read(limit)
		return Contents{io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))), io.NopCloser(nil)}, err
	}
	file, err := os.Open(f.Path)
	if err != nil {
		return Contents{}, f.Wrap(err)
	}
	return Contents{io.NewSectionReader(file, 0, f.Info.Size()), file}, nil
}

// HeadSize is how many bytes of a file tell what it is.
const HeadSize = 512

// Head returns the file's first HeadSize bytes, or all that it has. Of a pipe it reads at most limit.
func (f File) Head(limit int) (head []byte, err error) {
	if f.held != nil {
		head, err = f.held.fill(f.Path, min(HeadSize, limit))
	} else {
		head, err = f.readUpTo(HeadSize)
	}
	return head[:min(len(head), HeadSize)], f.Wrap(err)
}

// readAs reads a file whose limit depends on its head, which may also be reason to refuse it.
// A large file of the wrong kind is then not read, and a small one is opened only once.
func (f File) readAs(limitFor func(head []byte) (int, error)) ([]byte, error) {
	const small = 1 << 20
	var data []byte
	var err error
	whole := f.held == nil && f.Info.Size() <= small
	if whole {
		data, err = f.Read(small)
	} else {
		data, err = f.Head(HeadSize)
	}
	if err != nil {
		return nil, err
	}
	limit, err := limitFor(data[:min(len(data), HeadSize)])
	switch {
	case err != nil:
		return nil, f.Wrap(err)
	case whole && len(data) <= limit:
		return data, nil
	}
	return f.Read(limit)
}
