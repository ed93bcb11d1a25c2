package offload

import (
	"bufio"
	"compress/zlib"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/zstd"
)

// The most that one byte of a stream can expand to. They expose a false size before it is allocated.
const (
	zlibMaxRatio = 1032          // two bits for a match of 258
	zstdMaxRatio = 128 << 10 / 4 // four bytes for a full block of one value
)

// Decompress returns the plain bundle inside one compressed bundle, which zeros may follow.
// It checks the hash and both declared sizes, which LLVM does not.
func Decompress(data []byte, maxSize int64) ([]byte, Report, error) {
	if kind := KindOf(data); kind != KindCompressedBundle {
		return nil, Report{}, fmt.Errorf("%w: expected a compressed bundle, but the content is: %s", ErrNoContainer, kind)
	}
	bundle, err := readCompressedHeader(spanOf(data))
	if err != nil {
		return nil, Report{}, err
	}
	plain, report, err := bundle.expand(sizeLimit(maxSize))
	if err == nil {
		err = checkAlone(spanOf(data), uint64(report.CompressedSize))
	}
	if err != nil {
		return nil, Report{}, err
	}
	return plain, report, nil
}

// expand decompresses the bundle and holds it to its header.
func (b compressedBundle) expand(limit uint64) ([]byte, Report, error) {
	if err := checkSize("the decompressed bundle", b.plainSize, limit); err != nil {
		return nil, Report{}, err
	}
	expandStream := b.expandZstd
	if b.Method == Zlib {
		expandStream = b.expandZlib
	}
	plain, used, err := expandStream()
	if err != nil {
		return nil, Report{}, err
	}
	if uint64(len(plain)) != b.plainSize {
		return nil, Report{}, b.wrongSize()
	}
	if b.Version > 1 && used != b.payload.size {
		return nil, Report{}, fmt.Errorf("%w: the stream ends %d bytes before the declared total size",
			ErrCorrupt, b.payload.size-used)
	}
	if hash := hashOf(plain); hash != b.hash {
		return nil, Report{}, fmt.Errorf("%w: the content's hash is %#016x, but the header says %#016x",
			ErrCorrupt, hash, b.hash)
	}
	return plain, Report{b.Compression, int64(len(plain)), int64(headerSize(b.Version) + used), b.hash}, nil
}

func (b compressedBundle) wrongSize() error {
	return fmt.Errorf("%w: the stream does not decompress to the declared %d bytes", ErrCorrupt, b.plainSize)
}

func (b compressedBundle) badStream(err error) error {
	return fmt.Errorf("%w: %s stream: %w", ErrCorrupt, b.Method, err)
}

// expandZlib returns the content, or its start if it is longer than declared, and the stream's length.
func (b compressedBundle) expandZlib() ([]byte, uint64, error) {
	if b.plainSize/zlibMaxRatio > b.payload.size {
		return nil, 0, b.wrongSize()
	}
	source := b.payload.reader()
	buffered := bufio.NewReader(source) // given this, zlib takes no byte past its stream
	r, err := zlib.NewReader(buffered)
	if err != nil {
		return nil, 0, b.badStream(err)
	}
	plain := make([]byte, b.plainSize+1)
	filled := 0
	for filled < len(plain) && err == nil {
		var n int
		n, err = r.Read(plain[filled:])
		filled += n
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, 0, b.badStream(err)
	}
	position, err := source.Seek(0, io.SeekCurrent)
	return plain[:filled], uint64(position) - uint64(buffered.Buffered()), err
}

// expandZstd returns the content and the stream's length.
func (b compressedBundle) expandZstd() ([]byte, uint64, error) {
	size := b.payload.size
	if b.Version == 1 {
		var err error
		if _, size, err = measureFrame(b.payload); err != nil {
			return nil, 0, err
		}
	}
	// No encoder makes a stream that is much longer than its content.
	longest := b.plainSize + b.plainSize/8 + 1024
	if b.plainSize/zstdMaxRatio > size || size > longest {
		return nil, 0, b.wrongSize()
	}
	stream, err := b.payload.read("the zstd stream", 0, size, longest)
	if err != nil {
		return nil, 0, err
	}
	// The output is the window, so its capacity is the only limit needed.
	const anyWindow = 1 << 41
	decoder, err := zstd.NewReader(nil, zstd.WithDecodeAllCapLimit(true), zstd.WithDecoderConcurrency(1),
		zstd.WithDecoderMaxWindow(anyWindow), zstd.WithDecoderMaxMemory(anyWindow))
	if err != nil {
		return nil, 0, err
	}
	defer decoder.Close()
	const slack = 16 // lets the decoder copy in whole words
	plain, err := decoder.DecodeAll(stream, make([]byte, 0, b.plainSize+slack))
	if errors.Is(err, zstd.ErrDecoderSizeExceeded) {
		return nil, 0, b.wrongSize()
	} else if err != nil {
		return nil, 0, b.badStream(err)
	}
	return plain, size, nil
}
