package offload

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"errors"
	"fmt"
	"math"

	"github.com/klauspost/compress/zstd"
)

// Method is a way to compress a bundle. LLVM knows these two and no other.
type Method string

// The methods.
const (
	Zlib Method = "zlib"
	Zstd Method = "zstd"
)

// Compression says how a bundle is compressed. Zero fields ask for LLVM 22's defaults.
type Compression struct {
	// Version is that of the header: 2 or 3 (the default) to write, and also 1 to read.
	// Version 2 holds less than 4 GiB; LLVM 19 cannot read version 3.
	Version int
	// Method is Zstd by default.
	Method Method
	// Level is 1 to 22 for zstd (default 3) and 1 to 9 for zlib (default 6).
	// A file does not record it, so it is zero after reading.
	Level int
}

// A Report describes a compressed bundle.
type Report struct {
	Compression
	PlainSize      int64
	CompressedSize int64 // with the header
	// Hash is the first 8 bytes of the plain bundle's MD5 digest as a little-endian number,
	// which is how LLVM prints it.
	Hash uint64
}

// Ratio returns how many times smaller the compressed bundle is.
func (r Report) Ratio() float64 {
	return float64(r.PlainSize) / float64(r.CompressedSize)
}

// Compress turns a plain bundle, binary or text, into a compressed one. The report has the defaults filled in.
func Compress(plain []byte, c Compression) ([]byte, Report, error) {
	c, err := c.resolve()
	if err != nil {
		return nil, Report{}, err
	}
	if err := checkPlain(plain); err != nil {
		return nil, Report{}, err
	}
	if err := checkFits(c.Version, int64(len(plain))); err != nil {
		return nil, Report{}, err
	}
	appendStream := appendZstd
	if c.Method == Zlib {
		appendStream = appendZlib
	}
	out, err := appendStream(make([]byte, headerSize(c.Version)), plain, c.Level)
	if err != nil {
		return nil, Report{}, err
	}
	if err := checkFits(c.Version, int64(len(out))); err != nil {
		return nil, Report{}, err
	}
	report := Report{c, int64(len(plain)), int64(len(out)), hashOf(plain)}
	copy(out, report.header())
	return out, report, nil
}

// Check returns the error that [Compress] would give for these settings and a plain bundle of
// this size, so that a caller need not read it first.
func (c Compression) Check(size int64) error {
	c, err := c.resolve()
	return cmp.Or(err, checkFits(c.Version, size))
}

func (c Compression) resolve() (Compression, error) {
	c.Version, c.Method = cmp.Or(c.Version, 3), cmp.Or(c.Method, Zstd)
	if c.Version != 2 && c.Version != 3 {
		return c, fmt.Errorf("%w: cannot write format version %d, only 2 or 3", ErrUnsupported, c.Version)
	}
	var highest int
	switch c.Method {
	case Zstd:
		c.Level, highest = cmp.Or(c.Level, 3), 22
	case Zlib:
		c.Level, highest = cmp.Or(c.Level, 6), 9
	default:
		return c, fmt.Errorf("%w: method %q; use zstd or zlib", ErrUnsupported, c.Method)
	}
	if c.Level < 1 || c.Level > highest {
		return c, fmt.Errorf("%w: level %d; %s has 1 to %d", ErrUnsupported, c.Level, c.Method, highest)
	}
	return c, nil
}

func checkFits(version int, size int64) error {
	if version == 2 && size > math.MaxUint32 {
		return fmt.Errorf("%w: format version 2 cannot hold %d bytes; use version 3", ErrTooLarge, size)
	}
	return nil
}

func appendZlib(dst, plain []byte, level int) ([]byte, error) {
	out := bytes.NewBuffer(dst)
	w, err := zlib.NewWriterLevel(out, level)
	if err != nil {
		return nil, err
	}
	_, err = w.Write(plain)
	err = errors.Join(err, w.Close())
	return out.Bytes(), err
}

func appendZstd(dst, plain []byte, level int) ([]byte, error) {
	// A bundle repeats much the same code for each processor, far apart, so the window covers
	// all of it, up to the 128 MiB that every zstd decoder accepts.
	window := 1 << 17
	for window < min(len(plain), 128<<20) {
		window *= 2
	}
	encoder, err := zstd.NewWriter(nil,
		zstd.WithEncoderLevel(zstd.EncoderLevelFromZstd(level)),
		zstd.WithWindowSize(window),
		zstd.WithEncoderCRC(false), // the header has a hash
		zstd.WithEncoderConcurrency(1))
	if err != nil {
		return nil, err
	}
	return encoder.EncodeAll(plain, dst), nil
}
