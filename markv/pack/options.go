package pack

import (
	"github.com/markv/markv/model"
)

const defaultCacheSize = 64 << 20

// An Option adjusts a Reader.
type Option func(*Reader)

// WithModel offers the model that a pack was made with. Only reading a module needs it.
func WithModel(m *model.Model) Option { return func(r *Reader) { r.settings.Offered = m } }

// WithMaxSize refuses entries of more than n bytes, before allocating for them.
// The default is markv.DefaultMaxSize, and the format's own limit is 1 GiB.
func WithMaxSize(n int) Option { return func(r *Reader) { r.settings.MaxSize = n } }

// WithCacheSize keeps about n bytes of recently used bases. The default is 64 MiB.
func WithCacheSize(n int) Option { return func(r *Reader) { r.settings.CacheSize = n } }

// WithOver puts the pack, an overlay, on top of all that base reads. The new Reader reads the whole stack as one pack,
// and base stays as it was. The model and the limits are those of base, unless other options set them.
func WithOver(base *Reader) Option { return func(r *Reader) { r.below = base } }

// WithSalvage opens a pack whose file is cut short or has bytes after its end, to read what is left of it.
func WithSalvage() Option { return func(r *Reader) { r.salvage = true } }
