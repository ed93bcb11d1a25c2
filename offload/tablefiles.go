package offload

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// tableFiles reads the files of one table, within one limit.
type tableFiles struct {
	dir         string // of the table: empty, or with its final separator
	used, limit uint64
	paths       []string
}

func (t *tableFiles) readCell(cell string) (string, []byte, error) {
	path, err := t.locate(cell)
	// Backslashes and outer blanks may be part of a name, but more often come from Windows or an editor.
	if tidy := strings.ReplaceAll(strings.Trim(cell, blanks), `\`, "/"); path == "" && err == nil && tidy != cell {
		path, err = t.locate(tidy)
	}
	if err != nil {
		return "", nil, err
	}
	if path == "" {
		return "", nil, fmt.Errorf("%q: %w", cell, fs.ErrNotExist)
	}
	t.paths = append(t.paths, path)
	data, err := t.read(path)
	return path, data, err
}

// locate returns the path of the file that a cell names, or "" if there is none.
func (t *tableFiles) locate(cell string) (string, error) {
	here, err := os.Stat(cell)
	if !filepath.IsAbs(cell) {
		beside := t.dir + cell // filepath.Join would cancel ".." against a link
		if there, thereErr := os.Stat(beside); thereErr == nil {
			if err == nil && !os.SameFile(here, there) {
				return "", fmt.Errorf("%q could be the file in the working directory or %q", cell, beside)
			}
			return beside, nil
		}
	}
	if os.IsNotExist(err) {
		return "", nil
	}
	return cell, nil // opening it reports any other trouble
}

func (t *tableFiles) read(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	fits := func(size uint64) error {
		return checkSize(fmt.Sprintf("the table with its files up to %q", path), t.used+size, t.limit)
	}
	if err := fits(uint64(info.Size())); err != nil {
		return nil, err
	}
	// A pipe has no size to check beforehand.
	data, err := io.ReadAll(io.LimitReader(file, int64(t.limit-t.used)+1))
	if err != nil {
		return nil, err
	}
	if err := fits(uint64(len(data))); err != nil {
		return nil, err
	}
	t.used += uint64(len(data))
	return data, nil
}
