package markv

import (
	"github.com/markv/markv/internal/codec"
	"github.com/markv/markv/internal/stream"
)

// A Decoder decompresses one stream at a time, and reuses its memory. It is not safe for concurrent use.
// It comes from [NewDecoder]; the zero Decoder is not usable.
type Decoder struct {
	settings settings
	decoder  codec.Decoder
}

// NewDecoder returns a Decoder with the given options.
func NewDecoder(options ...Option) *Decoder { return &Decoder{settings: newSettings(options)} }

// Decode appends the module of the stream in src to dst, as the function [Decode] does.
func (d *Decoder) Decode(dst, src []byte) ([]byte, error) {
	header, body, err := stream.Open(src)
	if err != nil {
		return dst, err
	}
	if err := codec.CheckSize(header.Size, d.settings.maxSize); err != nil {
		return dst, err
	}
	c, err := stream.CodecFor(header.Model, d.settings.model)
	if err != nil {
		return dst, err
	}
	base, err := header.BaseIn(c, d.settings.maxSize)
	if err != nil {
		return dst, err
	}
	return d.decoder.AppendModule(dst, c, body, header.Size, base)
}
