package markv

import (
	"github.com/markv/markv/internal/codec"
	"github.com/markv/markv/internal/stream"
	"github.com/markv/markv/spirv"
)

// An Encoder compresses one module at a time, and reuses its memory. It is not safe for concurrent use.
// It comes from [NewEncoder]; the zero Encoder is not usable.
type Encoder struct {
	settings settings
	encoder  codec.Encoder
}

// NewEncoder returns an Encoder with the given options.
func NewEncoder(options ...Option) *Encoder { return &Encoder{settings: newSettings(options)} }

// Encode appends the stream of the module in src to dst, as the function [Encode] does.
func (e *Encoder) Encode(dst, src []byte) ([]byte, error) {
	if _, ok := spirv.ByteOrder(src); !ok {
		return dst, ErrNotSPIRV
	}
	if err := codec.CheckSize(len(src), e.settings.maxSize); err != nil {
		return dst, err
	}
	if err := stream.CheckLevel(int(e.settings.level)); err != nil {
		return dst, err
	}
	c := stream.CodecOf(e.settings.model)
	if err := c.CheckBases(e.settings.maxSize); err != nil {
		return dst, err
	}
	return stream.Append(dst, &e.encoder, c, src, codec.Level(e.settings.level))
}
