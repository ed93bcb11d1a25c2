// Package fileset writes files that belong together, so that a failure leaves none of them.
package fileset

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"

	"github.com/markv/markv/cmd/markv/internal/output"
)

// A File is one of a set.
type File struct {
	Name string // below the folder, with forward slashes
	Data io.Reader
}

// A Folder is where sets go.
type Folder struct {
	Path  string
	Files *output.Files
}

// Write checks that every one of names may be written, and only then writes files, which have those names.
// If that fails, it removes the files and folders that it made. A file that it has replaced stays, whole.
func (f Folder) Write(names []string, files iter.Seq2[File, error]) error {
	for _, name := range names {
		if !filepath.IsLocal(filepath.FromSlash(name)) {
			return fmt.Errorf("this system does not take %q as a file in a folder", name)
		}
		if err := f.Files.Check(output.Below(f.Path, name), output.Binary); err != nil {
			return err
		}
	}
	var made []string
	for file, err := range files {
		if err == nil {
			made, err = f.write(made, file)
		}
		if err != nil {
			for _, path := range slices.Backward(made) {
				os.Remove(path)
			}
			return err
		}
	}
	return nil
}

// write writes one file, and appends to made what is new.
func (f Folder) write(made []string, file File) ([]string, error) {
	path := output.Below(f.Path, file.Name)
	fresh := absent(path)
	err := f.Files.Stream(path, output.Binary, func(w io.Writer) error {
		_, err := io.Copy(w, file.Data)
		return err
	})
	if err != nil && len(fresh) > 0 {
		fresh = fresh[:len(fresh)-1] // whatever is at path now is not ours
	}
	return append(made, fresh...), err
}

// absent returns what writing to path would make, outermost first.
func absent(path string) []string {
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) || filepath.Dir(path) == path {
		return nil
	}
	return append(absent(filepath.Dir(path)), path)
}
