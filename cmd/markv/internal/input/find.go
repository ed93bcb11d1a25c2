package input

import (
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/markv/markv/cmd/markv/internal/report"
)

// A Search says which files of a folder are inputs. A file that is named itself always is one.
type Search struct {
	// What is a plural for messages, such as "SPIR-V modules".
	What string
	// Match is given a file's Head. If it is nil, every file matches.
	Match func(head []byte) bool
	// Suffixes also take the files whose names end in one, so that damage to a head is not passed over.
	Suffixes []string
	// Text also takes the text files of a folder that hold a SPIR-V array.
	Text bool
	// Split makes a File of each array, where a text file has several.
	Split bool
	// MaxSize is the most bytes that a module in a text file or a pipe may have.
	MaxSize int
	// PassedOver, if set, is told of each file that is named as a module, but is not one and is not taken.
	PassedOver func(File)
}

// Named returns the one file that a path names.
func Named(name string) (File, error) {
	f, err := stat(name)
	if err == nil && f.Info.IsDir() {
		err = f.Wrap(errors.New("is a folder, not a file"))
	}
	return f, err
}

func stat(name string) (File, error) {
	f := File{Path: name, Name: filepath.Base(name)}
	var err error
	if name == Stdin {
		f.Name = "stdin"
		f.Info, err = os.Stdin.Stat()
	} else {
		f.Info, err = os.Stat(name)
	}
	if err == nil && (name == Stdin || !f.Info.Mode().IsRegular()) {
		f.held = new(held)
	}
	return f, f.Wrap(err)
}

// Find yields the inputs that paths name, in that order, and those of a folder in order of name.
// It follows symbolic links, and goes on after an error. A folder with no input is an error.
func (s Search) Find(paths []string) iter.Seq2[File, error] {
	return func(yield func(File, error) bool) {
		for _, name := range paths {
			f, err := stat(name)
			w := walk{Search: s, yield: yield}
			switch {
			case err != nil:
				w.emit(f, err)
			case f.Info.IsDir() && name != Stdin:
				w.folder(File{Path: name, Folder: name, Info: f.Info}, nil)
				if w.found == 0 {
					w.emit(f, f.Wrap(fmt.Errorf("no %s in this folder", s.What)))
				}
			default:
				w.file(f)
			}
			if w.stopped {
				return
			}
		}
	}
}

type walk struct {
	Search
	yield   func(File, error) bool
	found   int
	stopped bool
}

func (w *walk) emit(f File, err error) {
	w.found++
	w.stopped = w.stopped || !w.yield(f, err)
}

func (w *walk) folder(folder File, above []fs.FileInfo) {
	if slices.ContainsFunc(above, func(info fs.FileInfo) bool { return os.SameFile(info, folder.Info) }) {
		return // a link back up
	}
	entries, err := os.ReadDir(folder.Path)
	if err != nil {
		w.emit(folder, report.InFile(folder.Path, err))
	}
	for _, entry := range entries {
		f := File{Path: filepath.Join(folder.Path, entry.Name()), Name: path.Join(folder.Name, entry.Name()), Folder: folder.Folder}
		switch f.Info, err = os.Stat(f.Path); {
		case w.stopped:
			return
		case errors.Is(err, fs.ErrNotExist): // a link to nothing, or another program's temporary file
		case err != nil:
			w.emit(f, f.Wrap(err))
		case f.Info.IsDir():
			w.folder(f, append(above, folder.Info))
		case f.Info.Mode().IsRegular():
			w.file(f)
		}
	}
}

func (w *walk) file(f File) {
	named := f.Folder == ""
	if hasSuffix(f.Name, w.Suffixes...) || !w.Split && (named || w.Match == nil) {
		w.emit(f, nil)
		return
	}
	head, err := f.Head(HeadSize)
	wanted := named || w.Match == nil || w.Match(head)
	switch {
	case err != nil:
		w.emit(f, err)
	case (named || w.Text) && mayBeText(head):
		w.text(f, wanted)
	case wanted:
		w.emit(f, nil)
	case !IsModule(head):
		w.passOver(f)
	}
}

// text takes a file for the arrays in it. A wanted one is taken anyway, and reading it will say what is wrong.
func (w *walk) text(f File, wanted bool) {
	arrays, err := f.Arrays(w.MaxSize)
	switch {
	case len(arrays) > 1 && w.Split:
		for _, array := range arrays {
			w.emit(array, nil)
		}
	case len(arrays) > 0 || wanted:
		w.emit(f, nil)
	case err != nil:
		w.emit(f, err)
	default:
		w.passOver(f)
	}
}

func (w *walk) passOver(f File) {
	if hasSuffix(f.Name, ".spv") && w.PassedOver != nil {
		w.PassedOver(f)
	}
}
