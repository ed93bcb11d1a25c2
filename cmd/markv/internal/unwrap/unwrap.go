// Package unwrap finds the modules and device images that lie inside other files.
//
// It is one pipeline. A piece is some named bytes, and the first piece is the file. Each layer that knows a
// piece yields more pieces, which are looked at in the same way: an archive gives members, a compressed stream
// its contents, source text its arrays. The one scanner for modules then runs on whatever no layer has taken.
// layers.go has the table of layers, and walk.go the loop.
package unwrap

import (
	"io"
	"iter"
	"slices"

	"github.com/markv/markv/model"
	"github.com/markv/markv/offload"
	"github.com/markv/markv/spirv"
)

// An Item is a module or a device image.
type Item struct {
	Name   string // a safe path for it, with forward slashes, that no other item of the Finder has
	Offset int64  // in the file, or -1 if its bytes are not there as they are
	Size   int64
	Kind   offload.Kind
	In     []string       // the members, arrays and streams around it, outermost first
	Image  *offload.Image // if it is in an offload container
	Array  string         // the array's name, if it is in a text
	SMOLV  int64          // its size as SMOL-V, if that is how it was kept
	Fault  error          // if it is a malformed module, for the caller to warn of

	content *io.SectionReader
	last    string // which one it is, if the last of In may hold several
}

// Open returns a reader of the item. It is good until the next item is asked for, or, if the item
// has an Offset, for as long as the file is. A Store keeps an item for longer.
func (it Item) Open() *io.SectionReader { return io.NewSectionReader(it.content, 0, it.Size) }

// Module reads a SPIR-V item, or only its first limit bytes, and describes it.
// The summary is zero if the module lacks a whole header.
func (it Item) Module(limit int) ([]byte, spirv.Summary, error) {
	data, err := readAt(it.content, 0, int64(limit))
	if err != nil {
		return nil, spirv.Summary{}, err
	}
	summary, _ := spirv.Summarize(data)
	return data, summary, nil
}

// WithoutContent returns the item's description alone, which keeps nothing that was decompressed in memory.
func (it Item) WithoutContent() Item {
	it.content = nil
	it.Image = nil
	return it
}

// Place returns the steps from the file to the item, for messages.
func (it Item) Place() []string {
	if it.last == "" {
		return it.In
	}
	return append(slices.Clip(it.In), it.last)
}

// Wrap makes an error say where in its file the item is, unless it is nil.
func (it Item) Wrap(err error) error { return inside(it.Place(), err) }

// A Finder looks inside files, one at a time.
type Finder struct {
	Target  string       // if set, only the images that match it are found
	Zlib    bool         // try zlib streams at any offset
	MaxSize int          // of what has to be held whole: a module, or a decompressed bundle
	Model   *model.Model // for markv's own streams and packs, if they need more than a built-in one

	names Names
}

// A File is what a Finder looks inside.
type File struct {
	Content *io.SectionReader
	Name    string // relative, with forward slashes. The names of items start from it.
	// Named says that the user named this very file. An archive then stands for a named folder,
	// so its members' names do not start with its own.
	Named bool
	Text  bool // read the arrays of source text
	// Warn is told of what is recognised but not opened. Its errors do not name the file.
	Warn func(error)
	// Progress, if set, is told where the file is being read.
	Progress func(offset int64)
}

// Items yields what is in a file. It goes on after an error if it can, which it cannot past a limit.
// Damage is an error only in a file that is itself an offload container or source text. Elsewhere it is a warning.
func (f *Finder) Items(file File) iter.Seq2[Item, error] {
	return func(yield func(Item, error) bool) {
		w := walk{Finder: f, file: file, yield: yield, budget: budgetFor(file.Content.Size())}
		w.run()
	}
}
