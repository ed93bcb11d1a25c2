package output

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/markv/markv/cmd/markv/internal/paths"
	"github.com/markv/markv/markv/pack"
)

// An EntryFolder takes the entries of a pack one at a time, so that none lands outside it or on another.
type EntryFolder struct {
	Path  string
	Files *Files

	written paths.Identities
}

// Write writes the entry with a name. Two names may be one file, where letter case does not count or a link
// joins them; only the file system can say, so it is asked.
func (f *EntryFolder) Write(name string, data []byte) error {
	if !filepath.IsLocal(filepath.FromSlash(name)) {
		return fmt.Errorf("%w %q: this system does not take it as a file in a folder", pack.ErrName, name)
	}
	if err := CheckInside(f.Path, name); err != nil {
		return err
	}
	path := Below(f.Path, name)
	if info, err := os.Stat(path); err == nil {
		if earlier, found := f.written.Find(info); found {
			return fmt.Errorf("%w %q: in %s it is the same file as %q", pack.ErrName, name, f.Path, earlier)
		}
	}
	if err := f.Files.Write(path, Binary, data); err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	f.written.Add(name, info)
	return nil
}
