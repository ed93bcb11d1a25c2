package output

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"

	"github.com/markv/markv/cmd/markv/internal/paths"
)

// A SetFile is one file of a set.
type SetFile struct {
	Name string // below the folder, with forward slashes
	Data io.Reader
}

// A SetFolder takes sets of files that belong together, so that a failure leaves none of them.
type SetFolder struct {
	Path  string
	Files *Files
}

// Write checks that every one of names may be written, and only then writes files, which have those names.
// If that fails, it removes the files and folders that it made. A file that it has replaced stays, whole.
func (f SetFolder) Write(names []string, files iter.Seq2[SetFile, error]) error {
	for _, name := range names {
		if !filepath.IsLocal(filepath.FromSlash(name)) {
			return fmt.Errorf("this system does not take %q as a file in a folder", name)
		}
		if err := CheckInside(f.Path, name); err != nil {
			return err
		}
		if err := f.Files.Check(Below(f.Path, name), Binary); err != nil {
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
func (f SetFolder) write(made []string, file SetFile) ([]string, error) {
	path := Below(f.Path, file.Name)
	fresh := absent(path)
	err := f.Files.Stream(path, Binary, func(w io.Writer) error {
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
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) || paths.Dir(path) == path {
		return nil
	}
	return append(absent(paths.Dir(path)), path)
}
