// Package extract finds, weighs and extracts the modules and device images that lie inside other files.
package extract

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"

	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/offload"
	"github.com/markv/markv/spirv"
	"github.com/markv/markv/spirv/scan"
)

// An Item is a module or a device image.
type Item struct {
	Name   string // a path for it, with forward slashes, that no other item of the Finder has
	Offset int64  // in the file, or -1 in a text or a compressed bundle
	Size   int64
	Kind   offload.Kind
	Image  *offload.Image // if it is in an offload container
	Array  string         // its name, if it is in a text

	content *io.SectionReader
}

// Open returns a reader of the item, which is good until its Source is closed.
func (it Item) Open() io.Reader { return io.NewSectionReader(it.content, 0, it.Size) }

// Module reads a SPIR-V item, or only its first limit bytes, and describes it.
// The summary is zero if the module lacks a whole header.
func (it Item) Module(limit int) ([]byte, spirv.Summary, error) {
	data := make([]byte, min(it.Size, int64(limit)))
	if _, err := io.ReadFull(it.Open(), data); err != nil {
		return nil, spirv.Summary{}, err
	}
	summary, _ := spirv.Summarize(data)
	return data, summary, nil
}

// A Finder looks inside files, one at a time.
type Finder struct {
	Target  string // if set, only the images that match it are found
	Text    bool   // read arrays also from the text files of folders
	MaxSize int    // of a pipe, and of a decompressed bundle
	Warn    func(error)
	// Progress is told how far into its file the search has come.
	Progress func(offset int64)

	names Names
}

// A Source is an open file.
type Source struct {
	input.Contents
	finder *Finder
	file   input.File
	stem   string
}

// Open opens a file to look inside it.
func (f *Finder) Open(file input.File) (*Source, error) {
	contents, err := file.Open(f.MaxSize)
	if err != nil {
		return nil, err
	}
	return &Source{contents, f, file, f.names.Take(file.Name)}, nil
}

// Items yields the images in the file's containers, and then the modules that lie elsewhere in it.
// If there are neither, it yields the arrays of a text. It goes on after a damaged container.
func (s *Source) Items() iter.Seq2[Item, error] {
	return func(yield func(Item, error) bool) {
		var known []scan.Span // the modules that are images
		found := false
		for item, err := range s.images() {
			if errors.Is(err, offload.ErrNoContainer) {
				if errors.Is(err, offload.ErrCorrupt) {
					s.finder.Warn(s.file.Wrap(err))
				}
				break
			}
			if found = true; !yield(item, s.file.Wrap(err)) {
				return
			}
			if item.Kind == offload.KindSPIRV && item.Offset >= 0 {
				known = append(known, scan.Span{Offset: item.Offset, Size: item.Size})
			}
		}
		if s.finder.Target != "" {
			return
		}
		for item, err := range s.modules(known) {
			if found = true; !yield(item, s.file.Wrap(err)) {
				return
			}
		}
		if !found && (s.finder.Text || s.file.Folder == "") {
			s.yieldArrays(yield)
		}
	}
}

// images yields the images that the target picks. Their names do not depend on it.
func (s *Source) images() iter.Seq2[Item, error] {
	return func(yield func(Item, error) bool) {
		number := -1
		for image, err := range offload.Scan(s, s.Size(), offload.ScanOptions{MaxSize: int64(s.finder.MaxSize)}) {
			if err != nil {
				yield(Item{}, err)
				return
			}
			if number++; s.finder.Target != "" && !image.Matches(s.finder.Target) {
				continue
			}
			item := Item{
				Name: s.stem + "." + image.FileName(number), Offset: image.Offset, Size: image.Size, Kind: image.Kind,
				Image: &image, content: image.Open(),
			}
			if !yield(item, nil) {
				return
			}
		}
	}
}

// modules yields the modules that their magic gives away, but for those that start inside a known one.
func (s *Source) modules(known []scan.Span) iter.Seq2[Item, error] {
	slices.SortFunc(known, func(a, b scan.Span) int { return cmp.Compare(a.Offset, b.Offset) })
	return func(yield func(Item, error) bool) {
		for span, err := range scan.Modules(watched{s, s.finder.Progress}, s.Size()) {
			for len(known) > 0 && known[0].Offset+known[0].Size <= span.Offset {
				known = known[1:]
			}
			switch {
			case err != nil:
				yield(Item{}, err)
			case len(known) > 0 && known[0].Offset <= span.Offset:
			case !yield(Item{
				Name: fmt.Sprintf("%s@%d.spv", s.stem, span.Offset), Offset: span.Offset, Size: span.Size,
				Kind: offload.KindSPIRV, content: io.NewSectionReader(s, span.Offset, span.Size),
			}, nil):
				return
			}
		}
	}
}

// A watched file tells where it is being read.
type watched struct {
	file io.ReaderAt
	tell func(offset int64)
}

func (w watched) ReadAt(data []byte, offset int64) (int, error) {
	w.tell(offset)
	return w.file.ReadAt(data, offset)
}
