package markv

import (
	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/streamfile"
	"github.com/markv/markv/markv/internal/models"
)

// A Decoder decompresses one stream at a time, and reuses its memory. It is not safe for concurrent use.
// It comes from [NewDecoder]; the zero Decoder is not usable.
type Decoder struct {
	settings settings
	decoder  coding.Decoder
}

// NewDecoder returns a Decoder with the given options.
func NewDecoder(options ...Option) *Decoder { return &Decoder{settings: newSettings(options)} }

// Decode appends the module of the stream in src to dst, as the function [Decode] does.
func (d *Decoder) Decode(dst, src []byte) ([]byte, error) {
	header, body, err := streamfile.Open(src)
	if err != nil {
		return dst, err
	}
	if err := format.CheckSize(header.Size, d.settings.maxSize); err != nil {
		return dst, err
	}
	m, err := models.Find(header.Model, d.settings.choice.Model)
	if err != nil {
		return dst, err
	}
	var base *coding.Base
	if header.Base == format.ModelBase {
		if base, err = m.Base(header.Link, d.settings.maxSize); err != nil {
			return dst, err
		}
	}
	return d.decoder.AppendModule(dst, m, body, base)
}
