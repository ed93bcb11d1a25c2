// Entries that are not SPIR-V. The model knows nothing of them, so they get Zstandard, or are stored if that is no gain.

package packer

import (
	"bytes"

	"github.com/klauspost/compress/zstd"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/markv"
	_ "github.com/markv/markv/markv/pack/zstd" // a program can read all that it can write
)

// A compressor makes the bodies of entries that are not SPIR-V. It is safe for concurrent use.
type compressor struct{ *zstd.Encoder }

func newCompressor(level markv.Level, workers int) (compressor, error) {
	effort := zstd.SpeedBestCompression
	if level == markv.LevelFast {
		effort = zstd.SpeedDefault
	}
	const mostAtOnce = 8 // each takes some 50 MB at the best level
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(effort), zstd.WithEncoderCRC(false),
		zstd.WithEncoderConcurrency(min(workers, mostAtOnce)))
	return compressor{encoder}, err
}

func (c compressor) body(data []byte) (format.Coding, []byte) {
	if len(data) > 0 {
		if frame := c.EncodeAll(data, nil); len(frame) < len(data) {
			return format.Zstd, bytes.Clone(frame) // without the room to spare
		}
	}
	return format.Stored, data
}
