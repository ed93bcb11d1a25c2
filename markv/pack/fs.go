package pack

import (
	"bytes"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/markv/markv/internal/format/packfile"
)

// Open opens an entry, which it decodes, or a folder that the entries' names imply.
// An entry's file is also an io.Seeker and an io.ReaderAt, and the Sys of its FileInfo is the Entry.
func (r *Reader) Open(name string) (fs.File, error) {
	info, err := r.stat("open", name)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		entries, err := r.list(name)
		if err != nil {
			return nil, &fs.PathError{Op: "open", Path: name, Err: err}
		}
		return &folder{info, entries}, nil
	}
	data, err := info.entry.Append(nil)
	if err != nil {
		return nil, err
	}
	return &file{bytes.NewReader(data), info}, nil
}

// ReadFile returns the bytes of the entry with a name.
func (r *Reader) ReadFile(name string) ([]byte, error) {
	info, err := r.stat("open", name)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return nil, info.errIsFolder()
	}
	return info.entry.Append(nil)
}

// Stat describes an entry or a folder from the index alone.
func (r *Reader) Stat(name string) (fs.FileInfo, error) {
	info, err := r.stat("stat", name)
	if err != nil {
		return nil, err
	}
	return info, nil
}

func (r *Reader) stat(op, name string) (*fileInfo, error) {
	if name == "." {
		return &fileInfo{path: name}, nil
	}
	if packfile.CheckName(name) != nil {
		return nil, &fs.PathError{Op: op, Path: name, Err: fs.ErrInvalid}
	}
	e, err := r.atOrAfter(name)
	if err == nil && e.Name == name {
		return &fileInfo{name, e}, nil
	}
	if err == nil {
		e, err = r.atOrAfter(name + "/")
	}
	if err == nil && strings.HasPrefix(e.Name, name+"/") {
		return &fileInfo{path: name}, nil
	}
	if err == nil {
		err = fs.ErrNotExist
	}
	return nil, &fs.PathError{Op: op, Path: name, Err: err}
}

// list returns what a folder holds. It seeks past the contents of the folders inside.
func (r *Reader) list(name string) ([]fs.DirEntry, error) {
	prefix := name + "/"
	if name == "." {
		prefix = ""
	}
	var found []fs.DirEntry
	number, err := r.seek(prefix)
	for err == nil && number < r.Len() {
		var e Entry
		if e, err = r.entry(number); err != nil || !strings.HasPrefix(e.Name, prefix) {
			break
		}
		inner, _, nested := strings.Cut(e.Name[len(prefix):], "/")
		if !nested {
			found = append(found, &fileInfo{e.Name, e})
			number++
			continue
		}
		found = append(found, &fileInfo{path: prefix + inner})
		const afterSlash = string('/' + 1)
		if number, err = r.seek(prefix + inner + afterSlash); err == nil && number <= e.number {
			err = fmt.Errorf("the index is %w: it is out of order", ErrCorrupt)
		}
	}
	slices.SortFunc(found, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return found, err
}
