package pack

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"strings"
	"time"
)

// A fileInfo describes an entry, or a folder if the entry is zero.
type fileInfo struct {
	path  string
	entry Entry
}

func (f *fileInfo) Name() string { return f.path[strings.LastIndexByte(f.path, '/')+1:] }

func (f *fileInfo) Size() int64 { return int64(f.entry.Size) }

func (f *fileInfo) ModTime() time.Time { return time.Time{} }

func (f *fileInfo) IsDir() bool { return f.entry.row == nil }

func (f *fileInfo) Type() fs.FileMode { return f.Mode().Type() }

func (f *fileInfo) Info() (fs.FileInfo, error) { return f, nil }

func (f *fileInfo) Mode() fs.FileMode {
	if f.IsDir() {
		return fs.ModeDir | 0o555
	}
	return 0o444
}

func (f *fileInfo) Sys() any {
	if f.IsDir() {
		return nil
	}
	return f.entry
}

func (f *fileInfo) errIsFolder() error {
	return &fs.PathError{Op: "read", Path: f.path, Err: errors.New("is a folder")}
}

type file struct {
	*bytes.Reader
	info *fileInfo
}

func (f *file) Stat() (fs.FileInfo, error) { return f.info, nil }

func (f *file) Close() error { return nil }

type folder struct {
	info *fileInfo
	rest []fs.DirEntry
}

func (f *folder) Stat() (fs.FileInfo, error) { return f.info, nil }

func (f *folder) Close() error { return nil }

func (f *folder) Read([]byte) (int, error) { return 0, f.info.errIsFolder() }

func (f *folder) ReadDir(n int) ([]fs.DirEntry, error) {
	if n > 0 && len(f.rest) == 0 {
		return nil, io.EOF
	}
	if n <= 0 || n > len(f.rest) {
		n = len(f.rest)
	}
	entries := f.rest[:n:n]
	f.rest = f.rest[n:]
	return entries, nil
}
