package stream

import "github.com/markv/markv/internal/codec"

// Append appends the stream of a module that starts with the SPIR-V magic and is within codec.MaxSize.
func Append(dst []byte, e *codec.Encoder, c *codec.Codec, module []byte, level codec.Level) ([]byte, error) {
	start := len(dst)
	dst = Header{Model: c.ID, Size: len(module)}.Append(dst)
	return Seal(e.AppendBody(dst, c, module, nil, level), start), nil
}
