// Package roundtrip encodes modules and proves that they come back.
// It also looks for a module that does not, among generated ones and mutants of the user's own.
package roundtrip

import (
	"bytes"
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/markv/markv/markv"
)

// ErrFault means that markv could not decode what it had encoded.
var ErrFault = errors.New("a fault in markv: the module does not come back")

// largeModule is the size from which the encoder gives back its memory before the decoder takes its own.
const largeModule = 8 << 20

// A Coder reuses its memory, and is not safe for concurrent use.
type Coder struct {
	options []markv.Option
	encoder *markv.Encoder
	decoder *markv.Decoder
	decoded []byte
}

// NewCoder returns a Coder with the given options.
func NewCoder(options ...markv.Option) *Coder {
	return &Coder{options: options, encoder: markv.NewEncoder(options...), decoder: markv.NewDecoder(options...)}
}

// Encode returns a stream that has been decoded and compared with the module.
func (c *Coder) Encode(module []byte) ([]byte, error) {
	stream, err := c.encoder.Encode(nil, module)
	if err != nil {
		return nil, err
	}
	if len(module) >= largeModule {
		c.encoder = markv.NewEncoder(c.options...)
		debug.FreeOSMemory()
	}
	if c.decoded, err = c.decoder.Decode(c.decoded[:0], stream); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrFault, err)
	}
	if !bytes.Equal(c.decoded, module) {
		return nil, ErrFault
	}
	return stream, nil
}
