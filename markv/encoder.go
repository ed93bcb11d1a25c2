package markv

import (
	"github.com/markv/markv/internal/bases"
	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/streamfile"
	"github.com/markv/markv/spirv"
)

// An Encoder compresses one module at a time, and reuses its memory. It is not safe for concurrent use.
// It comes from [NewEncoder]; the zero Encoder is not usable.
type Encoder struct {
	settings settings
	encoder  coding.Encoder
}

// NewEncoder returns an Encoder with the given options.
func NewEncoder(options ...Option) *Encoder { return &Encoder{settings: newSettings(options)} }

// Encode appends the stream of the module in src to dst, as the function [Encode] does.
func (e *Encoder) Encode(dst, src []byte) ([]byte, error) {
	if _, ok := spirv.ByteOrder(src); !ok {
		return dst, ErrNotSPIRV
	}
	if err := format.CheckSize(len(src), e.settings.maxSize); err != nil {
		return dst, err
	}
	m, settings, err := e.settings.choice.Settle(int(e.settings.level))
	if err != nil {
		return dst, err
	}
	if err := m.CheckBases(e.settings.maxSize); err != nil {
		return dst, err
	}
	out, form, link, err := bases.AppendBest(dst, &e.encoder, m, src, settings)
	if err != nil {
		return dst, err
	}
	return streamfile.Header{Version: settings.Version, Form: form, Model: m.ID, Size: len(src), Link: link}.Frame(out, len(dst)), nil
}
