package output

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/markv/markv/cmd/markv/internal/paths"
	"github.com/markv/markv/cmd/markv/internal/report"
)

// writeAtomically fills a temporary file beside path, and renames it. old is the file to replace, or nil.
func writeAtomically(path string, old fs.FileInfo, overwrite bool, produce func(io.Writer) error) error {
	target := path
	if old != nil {
		var err error
		if target, err = filepath.EvalSymlinks(path); err != nil {
			return report.InFile(path, err)
		}
	}
	folder, _ := filepath.Split(target) // not cleaned: "link/.." is the system's to resolve
	file, err := createIn(folder)
	if err != nil {
		return report.InFile(path, err)
	}
	if err = produce(namedWriter{file, path}); err == nil {
		err = report.InFile(path, commit(file, target, old, overwrite))
	}
	if err != nil {
		discard(file)
	}
	unfinished.forget(file)
	return err
}

func createIn(folder string) (*os.File, error) {
	// os.CreateTemp would ignore the umask, and make a file that only its owner can read.
	name := folder + paths.TemporaryName()
	file, err := unfinished.create(name)
	if errors.Is(err, fs.ErrNotExist) {
		err = os.MkdirAll(folder, 0o777)
		if errors.Is(err, fs.ErrExist) { // a folder that is both missing and in the way
			return nil, errors.New("a link on the way leads to nothing")
		}
		if err != nil {
			return nil, err
		}
		return unfinished.create(name)
	}
	return file, err
}

func commit(file *os.File, target string, old fs.FileInfo, overwrite bool) error {
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no permissions to keep
		// A crash must not take the old file and the new. Where there is no old one, the wait is not worth it.
		if err := file.Sync(); err != nil {
			return err
		}
	}
	if err := file.Close(); err != nil {
		return err
	}
	if !overwrite {
		if _, err := os.Lstat(target); err == nil { // it has appeared while we worked
			return ErrExists
		}
	}
	return unfinished.rename(file, target)
}

func discard(file *os.File) {
	file.Close()
	os.Remove(file.Name())
}
