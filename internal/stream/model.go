package stream

import (
	"fmt"

	"github.com/markv/markv/internal/codec"
	"github.com/markv/markv/model"
)

// CodecOf returns the codec of m, or of the built-in model if m is nil.
func CodecOf(m *model.Model) *codec.Codec {
	if m == nil {
		m = model.Builtin()
	}
	return (*codec.Handle)(m).Codec()
}

// CodecFor returns the codec of the model with an id: offered, which may be nil, or a built-in one.
func CodecFor(id uint32, offered *model.Model) (*codec.Codec, error) {
	c := CodecOf(offered)
	if c.ID == id {
		return c, nil
	}
	if builtin := CodecOf(nil); builtin.ID == id {
		return builtin, nil
	}
	return nil, fmt.Errorf("%w: model %08x is needed, not %08x", codec.ErrWrongModel, id, c.ID)
}
