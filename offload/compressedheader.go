package offload

import (
	"crypto/md5"
	"encoding/binary"
	"fmt"
)

const compressedMagic = "CCOB"

// The methods' numbers in a header.
const (
	zlibNumber = 0
	zstdNumber = 1
)

func headerSize(version int) uint64 {
	return [...]uint64{1: 20, 2: 24, 3: 32}[version]
}

func (r Report) header() []byte {
	le := binary.LittleEndian
	method := uint16(zstdNumber)
	if r.Method == Zlib {
		method = zlibNumber
	}
	h := le.AppendUint16([]byte(compressedMagic), uint16(r.Version))
	h = le.AppendUint16(h, method)
	if r.Version == 2 {
		h = le.AppendUint32(le.AppendUint32(h, uint32(r.CompressedSize)), uint32(r.PlainSize))
	} else {
		h = le.AppendUint64(le.AppendUint64(h, uint64(r.CompressedSize)), uint64(r.PlainSize))
	}
	return le.AppendUint64(h, r.Hash)
}

func hashOf(plain []byte) uint64 {
	digest := md5.Sum(plain)
	return binary.LittleEndian.Uint64(digest[:])
}

// A compressedBundle is what a header declares.
type compressedBundle struct {
	Compression
	plainSize, hash uint64
	payload         span // in version 1, which has no total size, all that follows the header
}

func readCompressedHeader(s span) (compressedBundle, error) {
	le := binary.LittleEndian
	fields, err := record[[2]uint16](s, "the header", uint64(len(compressedMagic)), le)
	if err != nil {
		return compressedBundle{}, err
	}
	var b compressedBundle
	if b.Version = int(fields[0]); b.Version < 1 || b.Version > 3 {
		return b, fmt.Errorf("%w: compressed bundle of format version %d", ErrUnsupported, b.Version)
	}
	switch fields[1] {
	case zlibNumber:
		b.Method = Zlib
	case zstdNumber:
		b.Method = Zstd
	default:
		return b, fmt.Errorf("%w: compression method %d", ErrUnsupported, fields[1])
	}
	size := headerSize(b.Version)
	h, err := s.read("the header", 0, size, size)
	if err != nil {
		return b, err
	}
	var total uint64
	switch b.Version {
	case 1:
		total, b.plainSize = s.size, uint64(le.Uint32(h[8:]))
	case 2:
		total, b.plainSize = uint64(le.Uint32(h[8:])), uint64(le.Uint32(h[12:]))
	case 3:
		total, b.plainSize = le.Uint64(h[8:]), le.Uint64(h[16:])
	}
	b.hash = le.Uint64(h[size-8:])
	if total < size {
		return b, fmt.Errorf("%w: the total size, %d, is less than the header's", ErrCorrupt, total)
	}
	b.payload, err = s.slice("the compressed stream", size, total-size)
	return b, err
}
