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

	"github.com/markv/markv/cmd/markv/internal/paths"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/cmd/markv/internal/unwrap"
)

// A Search says which files of a folder are inputs. A file that is named itself always is one.
type Search struct {
	// What is a plural for messages, such as "SPIR-V modules".
	What string
	// Match is given a file's Head. If it is nil, every file matches.
	Match func(head []byte) bool
	// Suffixes also take the files whose names end in one, so that damage to a head is not passed over.
	Suffixes []string
	// Include, if set, also takes the files whose Name it accepts. Those that would not be inputs otherwise are sidecars.
	Include func(name string) bool
	// Ignore, if set, leaves out the files of a folder that it accepts.
	Ignore func(File) bool
	// Prefix is a folder to put before each Name.
	Prefix string
	// Text also takes the text files of a folder that hold a SPIR-V array.
	Text bool
	// Unwrap, if set, takes the modules inside other files too.
	Unwrap *Unwrapping
	// MaxSize is the most bytes that a module in a text file or a pipe may have.
	MaxSize int
	// Modules says that modules are sought, so that a file which is named as one and is not gets a warning.
	Modules bool
	// Strict makes that warning an error.
	Strict bool
	// Warn, if set, is given the warnings.
	Warn func(error)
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
	if err == nil && !f.Info.IsDir() && paths.IsTemporary(f.Name) {
		err = errors.New("is an output that markv did not finish, and never an input; delete it")
	}
	if err == nil && (name == Stdin || !f.Info.Mode().IsRegular()) {
		f.held = new(held)
	}
	return f, f.Wrap(err)
}

// Find yields the inputs that args name, in that order, and those of a folder in order of name.
// It follows symbolic links, and goes on after an error. A folder with no input is an error.
func (s Search) Find(args []string) iter.Seq2[File, error] {
	return func(yield func(File, error) bool) {
		for _, name := range args {
			f, err := stat(name)
			w := walk{Search: s, yield: yield}
			switch {
			case err != nil:
				w.emit(f, err)
			case f.Info.IsDir() && name != Stdin:
				w.folder(File{Path: name, Name: s.Prefix, Folder: name, Info: f.Info}, nil, 0)
				w.tellOfWrappers(f)
				if w.found == 0 {
					w.emit(f, f.Wrap(fmt.Errorf("no %s in this folder", s.What)))
				}
			default:
				f.Name = path.Join(s.Prefix, f.Name)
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
	yield    func(File, error) bool
	found    int
	stopped  bool // by the caller
	links    linkCount
	wrappers []string // the files that were passed over for want of --unwrap
	tangled  bool     // past a limit on links, which ends the walk of this argument
}

func (w *walk) emit(f File, err error) {
	w.found++
	w.stopped = w.stopped || !w.yield(f, err)
}

// folder walks a folder. above has the folders on its path, and links is how many steps of that path are links.
func (w *walk) folder(folder File, above []fs.FileInfo, links int) {
	above = append(above, folder.Info)
	entries, err := os.ReadDir(folder.Path)
	if err != nil {
		w.emit(folder, report.InFile(folder.Path, err))
	}
	for _, entry := range entries {
		if w.stopped || w.tangled {
			return
		}
		f := File{Path: pathIn(folder.Path, entry.Name()), Name: path.Join(folder.Name, entry.Name()), Folder: folder.Folder}
		f.Info, err = os.Stat(f.Path)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			w.missing(f)
		case err != nil:
			w.emit(f, f.Wrap(err))
		case f.Info.IsDir() && isAmong(f, above): // a way back up
		case f.Info.IsDir() && entry.IsDir():
			w.folder(f, above, links)
		case f.Info.IsDir():
			w.linkedFolder(f, above, links+1)
		case paths.IsTemporary(entry.Name()): // left by a kill, or being written by another markv
		case w.Ignore != nil && w.Ignore(f):
		case f.Info.Mode().IsRegular():
			w.file(f)
		default:
			w.passOver(f, errors.New("it is not a regular file"))
		}
	}
}

// pathIn returns the path of a folder's entry. It is never taken for Stdin.
func pathIn(folder, name string) string {
	joined := paths.Join(folder, name)
	if joined == Stdin {
		return "." + string(filepath.Separator) + joined
	}
	return joined
}

func (w *walk) linkedFolder(link File, above []fs.FileInfo, links int) {
	if err := w.links.follow(link, links); err != nil {
		w.emit(link, link.Wrap(err))
		w.tangled = true
		return
	}
	w.folder(link, above, links)
}

func isAmong(folder File, folders []fs.FileInfo) bool {
	return slices.ContainsFunc(folders, func(info fs.FileInfo) bool { return os.SameFile(info, folder.Info) })
}

func (w *walk) file(f File) {
	if w.Include != nil && w.Include(f.Name) {
		w.included(f)
		return
	}
	named := f.Folder == ""
	if !named && w.Match == nil {
		w.doubt(f)
	}
	if hasSuffix(f.Name, w.Suffixes...) || w.Unwrap == nil && (named || w.Match == nil) {
		w.emit(f, nil)
		return
	}
	head, err := f.Head(HeadSize)
	class, _ := unwrap.Classify(head)
	switch {
	case err != nil:
		w.emit(f, err)
	case w.Match == nil || w.Match(head):
		w.emit(f, nil)
	case w.opens(f, class):
		w.unwrap(f, head, class)
	case named: // reading it will say what is wrong, if it is not a text with one module
		w.emit(f, nil)
	case w.Text && class == unwrap.Text:
		w.text(f, head)
	default:
		if w.Unwrap != nil && class != unwrap.Unknown && class != unwrap.Text {
			w.wrappers = append(w.wrappers, f.Name)
		}
		w.notModule(f, head)
	}
}

func (w *walk) included(f File) {
	head, err := f.Head(HeadSize)
	f.Sidecar = !IsModule(head) && w.Match != nil && !w.Match(head)
	w.emit(f, err)
}

// text takes a file of a folder if it has a module in an array.
func (w *walk) text(f File, head []byte) {
	if found, err := f.holdsArrays(head, w.MaxSize); found || err != nil {
		w.emit(f, err)
	} else {
		w.notModule(f, head)
	}
}
