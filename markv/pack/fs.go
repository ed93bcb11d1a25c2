package pack

import (
	"bytes"
	"errors"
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
	e, err := r.stack.Find(name)
	if err == nil {
		return &fileInfo{name, entryOf(r.stack, e)}, nil
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = r.findFolder(name)
	}
	if err != nil {
		return nil, &fs.PathError{Op: op, Path: name, Err: err}
	}
	return &fileInfo{path: name}, nil
}

// findFolder returns nil if some entry is inside a folder.
func (r *Reader) findFolder(name string) error {
	for e, err := range r.stack.From(name + "/") {
		if err != nil || strings.HasPrefix(e.Name, name+"/") {
			return err
		}
		break
	}
	return fs.ErrNotExist
}

// list returns what a folder holds.
func (r *Reader) list(name string) ([]fs.DirEntry, error) {
	prefix := name + "/"
	if name == "." {
		prefix = ""
	}
	found, inner, err := r.listFiles(nil, prefix, prefix)
	for inner != "" {
		const afterSlash = string('/' + 1) // seeks past all that the inner folder holds
		found = append(found, &fileInfo{path: inner})
		found, inner, err = r.listFiles(found, prefix, inner+afterSlash)
	}
	slices.SortFunc(found, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return found, err
}

// listFiles appends the entries of a folder from a name on. It stops at an inner folder, and returns that one's path.
func (r *Reader) listFiles(found []fs.DirEntry, prefix, from string) (_ []fs.DirEntry, inner string, err error) {
	for e, err := range r.stack.From(from) {
		if err != nil || !strings.HasPrefix(e.Name, prefix) {
			return found, "", err
		}
		if e.Name < from {
			return found, "", fmt.Errorf("the index is %w: it is out of order", ErrCorrupt)
		}
		if folder, _, nested := strings.Cut(e.Name[len(prefix):], "/"); nested {
			return found, prefix + folder, nil
		}
		found = append(found, &fileInfo{e.Name, entryOf(r.stack, e)})
	}
	return found, "", nil
}
