// Package markv compresses SPIR-V modules, and gives back the same bytes.
//
// Encode and Decode use the built-in model and are safe for concurrent use. An Encoder or a Decoder takes
// options and reuses its memory. Package pack stores many modules together, far smaller than one by one.
package markv

import (
	"sync"

	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/streamfile"
	"github.com/markv/markv/spirv"
)

// The errors of this package, for errors.Is.
var (
	// ErrNotSPIRV means that the input to encode does not start with the SPIR-V magic.
	ErrNotSPIRV = spirv.ErrNotSPIRV
	// ErrNotStream means that the input to decode does not start as a markv stream does.
	ErrNotStream = streamfile.ErrNotStream
	// ErrCorrupt means that a stream is damaged or cut short.
	ErrCorrupt = format.ErrCorrupt
	// ErrWrongModel means that a stream was made with another model. The message gives its id.
	ErrWrongModel = format.ErrWrongModel
	// ErrTooNew means that a stream is in a later version of the format.
	ErrTooNew = format.ErrTooNew
	// ErrTooLarge means that a module is over the size limit.
	ErrTooLarge = format.ErrTooLarge
)

// Encode and Decode reuse their memory, unless a large module has stretched it.
var encoders, decoders sync.Pool

// Encode appends the stream of the module in src to dst. Any bytes that start with the SPIR-V magic
// are a module. On error it returns dst as it was.
func Encode(dst, src []byte) ([]byte, error) {
	e, ok := encoders.Get().(*Encoder)
	if !ok {
		e = NewEncoder()
	}
	if len(src) <= coding.MaxPooled {
		defer encoders.Put(e)
	}
	return e.Encode(dst, src)
}

// Decode appends the module of the stream in src to dst. On error it returns dst as it was.
func Decode(dst, src []byte) ([]byte, error) {
	d, ok := decoders.Get().(*Decoder)
	if !ok {
		d = NewDecoder()
	}
	if size, _ := DecodedSize(src); size <= coding.MaxPooled {
		defer decoders.Put(d)
	}
	return d.Decode(dst, src)
}

// DecodedSize returns the size of a stream's module. It reads the header alone, so the stream may yet prove corrupt.
func DecodedSize(src []byte) (int, error) {
	header, _, err := streamfile.ParseHeader(src)
	return header.Size, err
}
