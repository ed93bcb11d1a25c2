// Package roundtrip encodes modules and proves that they come back.
package roundtrip

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/markv/markv/markv"
)

// ErrFault means that markv could not decode what it had encoded.
var ErrFault = errors.New("a fault in markv: the module does not come back")

// A Coder reuses its memory, and is not safe for concurrent use.
type Coder struct {
	encoder *markv.Encoder
	decoder *markv.Decoder
	decoded []byte
}

// NewCoder returns a Coder with the given options.
func NewCoder(options ...markv.Option) *Coder {
	return &Coder{encoder: markv.NewEncoder(options...), decoder: markv.NewDecoder(options...)}
}

// Encode returns a stream that has been decoded and compared with the module.
func (c *Coder) Encode(module []byte) ([]byte, error) {
	stream, err := c.encoder.Encode(nil, module)
	if err != nil {
		return nil, err
	}
	if c.decoded, err = c.decoder.Decode(c.decoded[:0], stream); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrFault, err)
	}
	if !bytes.Equal(c.decoded, module) {
		return nil, ErrFault
	}
	return stream, nil
}
