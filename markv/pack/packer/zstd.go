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

// mostWithDictionaries bounds the calls of frameOn at once. Each takes 70 MB of tables, and up to 3 times its two inputs.
const mostWithDictionaries = 4

// frameOn compresses data with a dictionary.
func frameOn(dictionary, data []byte) ([]byte, error) {
	both := len(dictionary) + len(data)
	// The window is at least a whole block, and so wide that the last byte can still refer to the dictionary's first.
	window := 128 << 10
	for window < both {
		window *= 2
	}
	// The effort sets the size of the tables, which are made anew for each dictionary. Small ones would forget most
	// of a large dictionary, and large ones would be most of the time for a small one. So the pack's level has no say.
	effort := zstd.SpeedBestCompression
	if both < 32<<10 {
		effort = zstd.SpeedDefault
	} else if both < 512<<10 {
		effort = zstd.SpeedBetterCompression
	}
	// A decoder lets go of the dictionary once it has written a window's worth, which in a single segment is the end.
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(effort), zstd.WithEncoderCRC(false), zstd.WithEncoderConcurrency(1),
		zstd.WithWindowSize(window), zstd.WithSingleSegment(true), zstd.WithLowerEncoderMem(true),
		zstd.WithEncoderDictRaw(0, dictionary))
	if err != nil {
		return nil, err
	}
	return bytes.Clone(encoder.EncodeAll(data, nil)), nil
}
