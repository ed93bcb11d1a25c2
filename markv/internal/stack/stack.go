// Package stack reads a pack with any overlays on top of it (format.md, "The pack" and "Overlays").
// Package pack is its public face. Package packer uses it to keep coded bytes, and to code against old entries.
//
// Entries are numbered through the whole stack, from the lowest pack up. So once a row has been read, a link to a pack
// below is like any other, and decoding need not know that there are several packs.
package stack

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"

	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/packfile"
	"github.com/markv/markv/markv/internal/models"
	"github.com/markv/markv/model"
)

// Settings are what a caller chooses of a Stack.
type Settings struct {
	Offered   *model.Model // in case it is the one that is needed
	MaxSize   int
	CacheSize int
}

// A Stack reads only the parts of its packs that it is asked for. It is safe for concurrent use.
type Stack struct {
	Settings
	Layers []*Layer // the lowest first

	// Model returns the one model of all the packs.
	Model  func() (*coding.Model, error)
	blocks cache[*block] // by the number of the first entry
	bases  cache[*base]
}

// A Handle has nothing exported. A pack.Reader embeds one, so that the packer can reach its Stack and users cannot.
type Handle struct{ stack *Stack }

func (h Handle) unwrap() *Stack { return h.stack }

// Handle wraps s.
func (s *Stack) Handle() Handle { return Handle{s} }

// Of returns the Stack of a pack.Reader.
func Of(reader interface{ unwrap() *Stack }) *Stack { return reader.unwrap() }

// Open reads the header of the pack that is the first size bytes of src, and puts the pack on below, which may be nil.
// With salvage, the file may be cut short or have bytes after its end.
func Open(below *Stack, src io.ReaderAt, size int64, salvage bool, settings Settings) (*Stack, error) {
	top, err := openLayer(src, size, salvage)
	if err != nil {
		return nil, err
	}
	var layers []*Layer
	if below != nil {
		layers = below.Layers
	}
	if err := top.standOn(layers); err != nil {
		return nil, err
	}
	return newStack(append(slices.Clip(layers), top), settings), nil
}

func newStack(layers []*Layer, settings Settings) *Stack {
	s := &Stack{Settings: settings, Layers: layers}
	s.Model = sync.OnceValues(s.loadModel)
	s.blocks.room = blockCacheSize
	s.bases.room = settings.CacheSize
	return s
}

// With returns a stack of the same packs that reads them with c, if that is their model.
func (s *Stack) With(c *coding.Model) *Stack {
	if c.ID != s.Layers[0].Model {
		return s
	}
	with := newStack(s.Layers, s.Settings)
	with.Model = func() (*coding.Model, error) { return c, nil }
	return with
}

// Top returns the highest pack.
func (s *Stack) Top() *Layer { return s.Layers[len(s.Layers)-1] }

func (s *Stack) loadModel() (*coding.Model, error) {
	lowest := s.Layers[0]
	if lowest.ModelSize == 0 {
		return models.Find(lowest.Model, s.Offered)
	}
	file, err := lowest.readSealed(nil, lowest.ModelAt(), int(lowest.ModelSize))
	if err != nil {
		return nil, about("the pack's model", err)
	}
	c, err := coding.Load(file)
	if errors.Is(err, model.ErrNotModel) || err == nil && c.ID != lowest.Model {
		return nil, fmt.Errorf("pack is %w: it holds another model than it names", format.ErrCorrupt)
	}
	return c, err
}

// Tie returns what an overlay has to say of the stack that it is made over: its id, and any marks.
func (s *Stack) Tie() (id uint64, marks []byte, err error) {
	top := s.Top()
	if top.Version > 1 {
		return top.stackID, nil, nil
	}
	marks, err = s.allMarks()
	return packfile.MarkedID(&top.Header, marks), marks, err
}
