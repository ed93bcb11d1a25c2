// Package pack reads packs: many shaders in one file, each coded against a like one, and any one on demand.
//
// A Reader is an fs.FS over an io.ReaderAt. For a pack that go:embed holds, give it a bytes.Reader.
// With WithOver it reads a pack and the overlays on it, such as patches and downloaded content, as one.
// To read entries that are not SPIR-V, also import markv/pack/zstd; without it they give errors.ErrUnsupported.
// Package packer writes packs.
package pack

import (
	"io"
	"sync"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/packfile"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/internal/stack"
)

// The errors of this package, for errors.Is. Those that package markv has too are the same values.
// A name that the pack does not have gives fs.ErrNotExist.
var (
	// ErrNotPack means that the input does not start as a pack does.
	ErrNotPack = packfile.ErrNotPack
	// ErrName means that a name is not a plain relative path, or clashes with another.
	ErrName = packfile.ErrName
	// ErrCorrupt means that the part of the pack that was needed is damaged or cut short.
	ErrCorrupt = format.ErrCorrupt
	// ErrWrongModel means that the pack was made with a model that it does not hold. The message gives its id.
	ErrWrongModel = format.ErrWrongModel
	// ErrWrongBase means that an overlay is not on the packs that it was made over, or that a whole pack is on any.
	ErrWrongBase = format.ErrWrongBase
	// ErrTooNew means that the pack is in a later version of the format.
	ErrTooNew = format.ErrTooNew
	// ErrTooLarge means that an entry, or one that it is based on, is over the size limit.
	ErrTooLarge = format.ErrTooLarge
)

// A Reader reads only the parts of a pack, or of a stack of packs, that it is asked for. It is safe for concurrent use.
type Reader struct {
	handle
	stack *stack.Stack
	count func() int

	settings stack.Settings
	salvage  bool
	below    *Reader
}

type handle = stack.Handle

// NewReader reads the header of the pack that is the first size bytes of src. An overlay needs WithOver.
func NewReader(src io.ReaderAt, size int64, options ...Option) (*Reader, error) {
	r := newReader(stack.Settings{MaxSize: markv.DefaultMaxSize, CacheSize: defaultCacheSize}, options)
	var below *stack.Stack
	if r.below != nil {
		r = newReader(r.below.settings, options)
		below = r.below.stack
	}
	s, err := stack.Open(below, src, size, r.salvage, r.settings)
	if err != nil {
		return nil, err
	}
	r.below = nil // whose caches this one has no use for
	r.stack = s
	r.handle = s.Handle()
	r.count = sync.OnceValue(r.countEntries)
	return r, nil
}

func newReader(settings stack.Settings, options []Option) *Reader {
	r := &Reader{settings: settings}
	for _, option := range options {
		option(r)
	}
	return r
}

// Len returns the number of entries. With overlays, the first call reads every index, and leaves out what damage hides.
func (r *Reader) Len() int { return r.count() }

func (r *Reader) countEntries() (count int) {
	if len(r.stack.Layers) == 1 {
		return r.stack.Top().Entries
	}
	for _, err := range r.stack.Entries() {
		if err == nil {
			count++
		}
	}
	return count
}

// Model returns the id of the model that the pack was made with, and whether the pack holds that model.
// An overlay has the model of the pack below it.
func (r *Reader) Model() (id uint32, embedded bool) {
	lowest := r.stack.Layers[0]
	return lowest.Model, lowest.ModelSize > 0
}
