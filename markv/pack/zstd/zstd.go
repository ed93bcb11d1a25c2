// Package zstd lets package pack read the entries that are not SPIR-V. Import it for that effect alone:
//
//	import _ "github.com/markv/markv/markv/pack/zstd"
//
// It is apart because it is larger than all the rest of the reader, and a pack of shaders has no need of it.
package zstd

import (
	"fmt"
	"slices"
	"sync"

	"github.com/klauspost/compress/zstd"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/packfile"
)

func init() { packfile.AppendUnzstd = appendDecompressed }

func newDecoder(options ...zstd.DOption) (*zstd.Decoder, error) {
	return zstd.NewReader(nil, append(options, zstd.WithDecodeAllCapLimit(true), zstd.WithDecoderMaxMemory(format.MaxSize))...)
}

var shared = sync.OnceValues(func() (*zstd.Decoder, error) { return newDecoder(zstd.WithDecoderConcurrency(0)) })

// decoderFor returns a decoder that is only used for whole frames, and so has nothing to close.
func decoderFor(dictionary []byte) (*zstd.Decoder, error) {
	if dictionary == nil {
		return shared()
	}
	return newDecoder(zstd.WithDecoderConcurrency(1), zstd.WithDecoderDictRaw(0, dictionary))
}

func appendDecompressed(dst, body, dictionary []byte, size int) ([]byte, error) {
	d, err := decoderFor(dictionary)
	if err != nil {
		return nil, err
	}
	start := len(dst)
	dst = slices.Grow(dst, size)
	out, err := d.DecodeAll(body, dst[start:start:start+size])
	if err != nil || len(out) != size {
		return nil, fmt.Errorf("entry is %w: its zstd frame does not give its %d bytes", format.ErrCorrupt, size)
	}
	return append(dst, out...), nil
}
