// Package restore writes the entries of a pack into a folder, so that none lands outside it or on another.
package restore

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/markv/markv/internal/output"
	"github.com/markv/markv/markv/pack"
)

// A Folder takes entries one at a time.
type Folder struct {
	Path  string
	Files *output.Files

	written map[stamp][]writtenFile
}

// A stamp narrows the files that os.SameFile has to compare.
type stamp struct{ size, time int64 }

func stampOf(info fs.FileInfo) stamp { return stamp{info.Size(), info.ModTime().UnixNano()} }

type writtenFile struct {
	name string
	info fs.FileInfo
}

// Write writes the entry with a name. Two names may be one file, where letter case does not count or a link
// joins them; only the file system can say, so it is asked.
func (f *Folder) Write(name string, data []byte) error {
	local := filepath.FromSlash(name)
	if !filepath.IsLocal(local) {
		return fmt.Errorf("%w %q: this system does not take it as a file in a folder", pack.ErrName, name)
	}
	path := filepath.Join(f.Path, local)
	if path == output.Stdout {
		path = "." + string(filepath.Separator) + path
	}
	if info, err := os.Stat(path); err == nil {
		for _, earlier := range f.written[stampOf(info)] {
			if os.SameFile(earlier.info, info) {
				return fmt.Errorf("%w %q: in %s it is the same file as %q", pack.ErrName, name, f.Path, earlier.name)
			}
		}
	}
	if err := f.Files.Write(path, output.Binary, data); err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if f.written == nil {
		f.written = map[stamp][]writtenFile{}
	}
	f.written[stampOf(info)] = append(f.written[stampOf(info)], writtenFile{name, info})
	return nil
}
