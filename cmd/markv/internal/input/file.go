// Package input finds the files that a command line names, and reads modules from them.
package input

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/cmd/markv/internal/unwrap"
	"github.com/markv/markv/markv"
)

// Stdin is the path that means standard input.
const Stdin = "-"

// A File is an input that has been found, but not read. All its errors name it.
type File struct {
	Path    string      // as the user would write it, or Stdin
	Name    string      // with forward slashes: its path below Folder, else its base name, or "stdin"
	Folder  string      // the argument under which it was found, or "" if it was named itself
	Sidecar bool        // it is no module, and is taken as it is: see Search.Include and Unwrapping.ForPack
	Info    fs.FileInfo // of Path
	// Item is set if the file came out of the one at Path. Name is then its own. Read the File, and not the Item.
	Item *unwrap.Item

	held      *held             // for a pipe
	kept      *io.SectionReader // for an Item
	fixedName bool              // TellApart leaves it alone
}

// String returns what messages call the file.
func (f File) String() string {
	name := f.Path
	if name == Stdin {
		name = "standard input"
	}
	if f.Item == nil {
		return name
	}
	return strings.Join(append([]string{name}, f.Item.Place()...), ": ")
}

func (f File) size() int64 {
	if f.kept != nil {
		return f.kept.Size()
	}
	return f.Info.Size()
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
	if f.held == nil && f.size() > int64(limit) {
		return nil, tooLarge(limit)
	}
	return f.start(limit + 1)
}

// start returns the file's first n bytes, or all that it has. Of a pipe it may return more.
func (f File) start(n int) ([]byte, error) {
	var source io.Reader
	switch {
	case f.held != nil:
		return f.held.fill(f.Path, n)
	case f.kept != nil:
		source = io.NewSectionReader(f.kept, 0, f.kept.Size())
	default:
		file, err := os.Open(f.Path)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		source = file
	}
	buffer := bytes.NewBuffer(make([]byte, 0, min(f.size(), int64(n))+bytes.MinRead))
	_, err := buffer.ReadFrom(io.LimitReader(source, int64(n)))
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
	if f.kept != nil {
		return Contents{io.NewSectionReader(f.kept, 0, f.kept.Size()), io.NopCloser(nil)}, nil
	}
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
		head, err = f.start(HeadSize)
	}
	return head[:min(len(head), HeadSize)], f.Wrap(err)
}

// readAs reads a file whose limit depends on its head, which may also be reason to refuse it.
// A large file of the wrong kind is then not read, and a small one is opened only once.
func (f File) readAs(limitFor func(head []byte) (int, error)) ([]byte, error) {
	const small = 1 << 20
	var data []byte
	var err error
	whole := f.held == nil && f.size() <= small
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
