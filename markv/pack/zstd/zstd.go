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

var decoder = sync.OnceValues(func() (*zstd.Decoder, error) {
	return zstd.NewReader(nil, zstd.WithDecoderConcurrency(0), zstd.WithDecodeAllCapLimit(true), zstd.WithDecoderMaxMemory(format.MaxSize))
})

func appendDecompressed(dst, body []byte, size int) ([]byte, error) {
	d, err := decoder()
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
