package unwrap

import (
	"errors"
	"fmt"
	"io"
	"path"

	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/spirv"
)

// A walk is the search of one file.
type walk struct {
	*Finder
	file   File
	yield  func(Item, error) bool
	budget budget
	buffer []byte // for fill

	ended      bool // by the caller, a limit or the system. Each loop of a layer stops at it.
	readErr    error
	found      int
	warnings   int
	toldOfZlib bool
}

var errEnded = errors.New("the search has ended")

func (w *walk) run() {
	name := w.names.Take(w.file.Name)
	whole := &piece{SectionReader: io.NewSectionReader(watched{w}, 0, w.file.Content.Size()), name: name, folder: name}
	if w.file.Named {
		whole.folder = path.Dir(name)
	}
	w.look(whole)
	if w.readErr != nil {
		w.abort(w.readErr)
	}
	if more := w.warnings - maxWarnings; more > 0 {
		w.file.Warn(fmt.Errorf("and %s", report.Count(more, "more warning")))
	}
}

// look yields what is in a piece. The first layer that knows its head opens it, each search
// then goes through what is left, and the scanner has the rest.
func (w *walk) look(p *piece) {
	if len(p.in) > maxDepth {
		w.abort(fmt.Errorf("%w: its layers are nested more than %d deep", ErrLimit, maxDepth))
	}
	if w.ended || p.Size() == 0 {
		return
	}
	var err error
	if p.head, err = readAt(p.SectionReader, 0, headSize); err != nil {
		w.abort(err)
		return
	}
	before := w.found
	if l := layerOf(p.head); l != nil {
		w.warn(p, l.open(w, p))
	}
	for _, search := range searches {
		if !w.ended {
			search(w, p)
		}
	}
	if !w.ended && w.Target == "" {
		w.modules(p)
	}
	if !w.ended && w.found == before {
		w.suggestZlib(p)
	}
}

// lookAtPart looks at a piece that lies in another as it is. It counts too, since parts may overlap.
func (w *walk) lookAtPart(p *piece) {
	if w.spend(p.Size()) {
		w.look(p)
	}
}

// emit yields an item of a piece. The item has its content, and its offset in that piece.
func (w *walk) emit(p *piece, item Item) {
	if w.ended {
		return
	}
	item.Name = w.names.Unique(item.Name)
	item.Offset = p.fileOffset(item.Offset)
	item.Size = item.content.Size()
	item.In = p.in
	item.Array = p.array
	w.found++
	w.ended = !w.yield(item, nil) || w.ended
}

// warn tells of something in a piece that was not opened, unless err is nil.
func (w *walk) warn(p *piece, err error) {
	if err == nil || w.ended || w.readErr != nil {
		return
	}
	if w.warnings++; w.warnings <= maxWarnings {
		w.file.Warn(inside(p.in, err))
	}
}

// fail reports damage as an error if it is in the file's own structure, and as a warning if it is further in.
func (w *walk) fail(p *piece, err error) {
	if p.origin != fromFile {
		w.warn(p, err)
	} else if !w.ended {
		w.ended = !w.yield(Item{}, err)
	}
}

// abort ends the walk with an error.
func (w *walk) abort(err error) {
	if !w.ended {
		w.ended = true
		w.yield(Item{}, err)
	}
}

func isModule(head []byte) bool {
	_, ok := spirv.ByteOrder(head)
	return ok
}

// watched reads the walk's file. It tells of progress, and keeps a fault of the disk from passing for damage to a layer.
type watched struct{ *walk }

func (w watched) ReadAt(data []byte, offset int64) (int, error) {
	if w.file.Progress != nil {
		w.file.Progress(offset)
	}
	n, err := w.file.Content.ReadAt(data, offset)
	if n < len(data) {
		if errors.Is(err, io.EOF) {
			err = errors.New("the file has shrunk")
		}
		w.readErr = err
	}
	return n, err
}
