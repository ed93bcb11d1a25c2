package input

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"path"

	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/cmd/markv/internal/unwrap"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/offload"
)

// Unwrapping says which files a Search looks inside. Each module in one is then a File of its own.
type Unwrapping struct {
	// Opens chooses the files. named says that the user named this one, and not its folder.
	Opens func(class unwrap.Class, named bool) bool
	// Finder is copied for each file.
	Finder unwrap.Finder
	// Store keeps what is found.
	Store *unwrap.Store
	// ForPack takes device images too. A file that is an offload container is left to package containers.
	ForPack bool
}

// Unwrap is unwrap.Finder.Items for this file, whose contents are given. All errors and warnings name the file.
func (f File) Unwrap(finder *unwrap.Finder, file unwrap.File) iter.Seq2[unwrap.Item, error] {
	warn := file.Warn
	file.Warn = func(err error) { warn(f.Wrap(err)) }
	file.Name = f.Name
	file.Named = f.Folder == ""
	file.Text = file.Text || file.Named
	return func(yield func(unwrap.Item, error) bool) {
		for item, err := range finder.Items(file) {
			if !yield(item, f.Wrap(err)) {
				return
			}
		}
	}
}

// opens reports whether a file that the search does not match is to be looked inside.
func (w *walk) opens(f File, class unwrap.Class) bool {
	named := f.Folder == ""
	return w.Unwrap != nil && w.Unwrap.Opens(class, named) && (class != unwrap.Text || named || w.Text)
}

// unwrap emits what is in a file. An archive in a folder is opened unasked, so its failure is only a warning.
func (w *walk) unwrap(f File, head []byte, class unwrap.Class) {
	named := f.Folder == ""
	files, err := w.contents(f, class)
	switch {
	case err != nil && (named || class == unwrap.Text):
		w.emit(f, err)
	case err != nil:
		w.warn(fmt.Errorf("%w; passed over", err))
	case len(files) > 0:
		for _, file := range files {
			w.emit(file, nil)
		}
	case !named:
		w.notModule(f, head)
	case class == unwrap.Unknown, class == unwrap.Text:
		w.emit(f, f.Wrap(f.notSPIRV()))
	default:
		_, what := unwrap.Classify(head)
		w.emit(f, f.Wrap(fmt.Errorf("it is %s, in which no SPIR-V modules were found", what)))
	}
}

func (w *walk) contents(f File, class unwrap.Class) (files []File, _ error) {
	contents, err := f.Open(format.MaxSize)
	if err != nil {
		return nil, err
	}
	defer contents.Close()
	finder, isContainer := w.Unwrap.Finder, false
	for item, err := range f.Unwrap(&finder, unwrap.File{Content: contents.SectionReader, Text: w.Text, Warn: w.warn}) {
		ownImage := item.Image != nil && len(item.In) == 0
		switch {
		case w.Unwrap.ForPack && (ownImage || errors.Is(err, offload.ErrCorrupt)):
			isContainer = true // and its damage is found again there, unless it is in an entry that is kept whole
		case err != nil:
			return nil, err
		case item.Kind == offload.KindSPIRV, w.Unwrap.ForPack && item.Size > 0:
			file := f
			file.Name = item.Name
			file.Item = new(item.WithoutContent())
			file.Sidecar = item.Kind != offload.KindSPIRV
			file.held = nil
			if file.kept, err = w.Unwrap.Store.Keep(item); err != nil {
				return nil, f.Wrap(err)
			}
			files = append(files, file)
		}
	}
	if class == unwrap.Text {
		nameAfterArrays(f, files)
	}
	if isContainer {
		files = append([]File{f}, files...)
	}
	return files, nil
}

// nameAfterArrays gives the one module of a text the text's name, and each of several its array's, with no suffix.
func nameAfterArrays(text File, files []File) {
	seen := map[string]int{}
	for i := range files {
		file := &files[i]
		name := cmp.Or(file.Item.Array, path.Base(text.Name))
		switch {
		case len(files) == 1:
			file.Name = text.Name
		case len(file.Item.In) == 1 && name == path.Base(name) && name != "." && name != "..":
			if seen[name]++; seen[name] > 1 {
				name = fmt.Sprintf("%s-%d", name, seen[name])
			}
			file.Name = path.Join(path.Dir(text.Name), name)
		default:
			continue
		}
		file.fixedName = true
	}
}

// TellApart renames the files that came out of others, where their names are in another's way.
// A file that lies in a folder as it is keeps its name.
func TellApart(files []File) {
	var names unwrap.Names
	isFixed := func(f File) bool { return f.Item == nil || f.fixedName }
	for _, f := range files {
		if isFixed(f) {
			names.Unique(f.Name)
		}
	}
	for i, f := range files {
		if !isFixed(f) {
			files[i].Name = names.Unique(f.Name)
		}
	}
}

// tellOfWrappers warns, once for a folder, of the files that were passed over although they may hold modules.
func (w *walk) tellOfWrappers(folder File) {
	if len(w.wrappers) > 0 {
		w.warn(folder.Wrap(fmt.Errorf("passed over %s that may hold modules, such as %s; --unwrap looks inside",
			report.Count(len(w.wrappers), "file"), w.wrappers[0])))
	}
}
