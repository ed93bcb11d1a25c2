package pack

import (
	"fmt"
	"slices"
	"sync"

	"github.com/klauspost/compress/zstd"

	"github.com/markv/markv/internal/codec"
)

var unzstd = sync.OnceValues(func() (*zstd.Decoder, error) {
	return zstd.NewReader(nil, zstd.WithDecoderConcurrency(0), zstd.WithDecodeAllCapLimit(true), zstd.WithDecoderMaxMemory(codec.MaxSize))
})

func appendUnzstd(dst, body []byte, size int) ([]byte, error) {
	decoder, err := unzstd()
	if err != nil {
		return nil, err
	}
	start := len(dst)
	dst = slices.Grow(dst, size)
	out, err := decoder.DecodeAll(body, dst[start:start:start+size])
	if err != nil || len(out) != size {
		return nil, fmt.Errorf("entry is %w: its zstd frame does not give its %d bytes", ErrCorrupt, size)
	}
	return append(dst, out...), nil
}
