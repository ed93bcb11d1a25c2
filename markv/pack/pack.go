// Package pack reads packs: many shaders in one file, each coded against a like one, and any one on demand.
//
// A Reader is an fs.FS over an io.ReaderAt. For a pack that go:embed holds, give it a bytes.Reader.
// To read entries that are not SPIR-V, also import markv/pack/zstd; without it they give errors.ErrUnsupported.
// Package packer writes packs.
package pack

import (
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/packfile"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/internal/models"
	"github.com/markv/markv/model"
)

// The errors of this package, for errors.Is. The last four are also those of package markv.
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
	// ErrTooNew means that the pack is in a later version of the format.
	ErrTooNew = format.ErrTooNew
	// ErrTooLarge means that an entry, or one that it is based on, is over the size limit.
	ErrTooLarge = format.ErrTooLarge
)

// A Reader reads only the parts of a pack that it is asked for. It is safe for concurrent use.
type Reader struct {
	src     io.ReaderAt
	size    int64
	header  packfile.Header
	offered *model.Model
	maxSize int
	salvage bool

	model  func() (*coding.Model, error)
	blocks cache[*block]
	bases  cache[*base]
}

// NewReader reads the header of the pack that is the first size bytes of src.
func NewReader(src io.ReaderAt, size int64, options ...Option) (*Reader, error) {
	r := &Reader{src: src, size: size, maxSize: markv.DefaultMaxSize}
	r.blocks.room = blockCacheSize
	r.bases.room = defaultCacheSize
	r.model = sync.OnceValues(r.loadModel)
	for _, option := range options {
		option(r)
	}
	start, err := r.readAt(nil, 0, int(min(max(size, 0), packfile.MaxHeaderSize)))
	if err != nil {
		return nil, err
	}
	if r.header, err = packfile.ParseHeader(start); err != nil {
		return nil, err
	}
	if size != r.header.Size() && (!r.salvage || size < r.header.IndexAt()) {
		return nil, fmt.Errorf("pack is %w: it has %d bytes and should have %d", ErrCorrupt, size, r.header.Size())
	}
	return r, nil
}

// Len returns the number of entries.
func (r *Reader) Len() int { return r.header.Entries }

// Model returns the id of the model that the pack was made with, and whether the pack holds that model.
func (r *Reader) Model() (id uint32, embedded bool) { return r.header.Model, r.header.ModelSize > 0 }

func (r *Reader) loadModel() (*coding.Model, error) {
	if r.header.ModelSize == 0 {
		return models.Find(r.header.Model, r.offered)
	}
	file, err := r.readSealed(nil, r.header.ModelAt(), int(r.header.ModelSize))
	if err != nil {
		return nil, about("the pack's model", err)
	}
	c, err := coding.Load(file)
	if errors.Is(err, model.ErrNotModel) || err == nil && c.ID != r.header.Model {
		return nil, fmt.Errorf("pack is %w: it holds another model than it names", ErrCorrupt)
	}
	return c, err
}
