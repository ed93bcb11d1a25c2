package pack

import (
	"github.com/markv/markv/model"
)

const defaultCacheSize = 64 << 20

// An Option adjusts a Reader.
type Option func(*Reader)

// WithModel offers the model that a pack was made with. Only reading a module needs it.
func WithModel(m *model.Model) Option { return func(r *Reader) { r.offered = m } }

// WithMaxSize refuses entries of more than n bytes, before allocating for them.
// The default is markv.DefaultMaxSize, and the format's own limit is 1 GiB.
func WithMaxSize(n int) Option { return func(r *Reader) { r.maxSize = n } }

// WithCacheSize keeps about n bytes of recently used bases. The default is 64 MiB.
func WithCacheSize(n int) Option { return func(r *Reader) { r.bases.room = n } }

// WithSalvage opens a pack whose file is cut short or has bytes after its end, to read what is left of it.
func WithSalvage() Option { return func(r *Reader) { r.salvage = true } }
