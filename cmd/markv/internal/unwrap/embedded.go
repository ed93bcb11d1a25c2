package unwrap

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"

	"github.com/klauspost/compress/zlib"
	"github.com/klauspost/compress/zstd"

	"github.com/markv/markv/cmd/markv/internal/unwrap/fossilize"
	"github.com/markv/markv/spirv/scan"
)

// A short magic comes up by chance, so many streams are tried that turn out to be none. They may read this
// much in all, which keeps the search linear. Random bytes use less than a hundredth of it.
const (
	wasteBase    = 1 << 20
	wastePerByte = 16
	tryBuffer    = 512 // the least that a try costs
	signSize     = 24  // enough for each function that knows a format at an offset
)

// A streamSearch finds the compressed streams at any offset of one piece: in a program's data, or behind a header.
// It keeps one decompressor of each kind for all its tries.
type streamSearch struct {
	walk   *walk
	piece  *piece
	source cursor
	read   int64          // by source
	waste  int64          // what false streams may still read
	told   map[error]bool // each format that is not opened is warned of once

	gzip gzipMembers
	zstd *zstd.Decoder
	zlib io.ReadCloser
}

func (w *walk) embeddedStreams(p *piece) {
	magics := []string{gzipMagic, zstdMagic, xzMagic, fatbinMagic, fossilize.Magic}
	if w.Zlib {
		magics = append(magics, zlibMagic)
	}
	s := &streamSearch{walk: w, piece: p, waste: wasteBase + wastePerByte*p.Size(), told: map[error]bool{}}
	s.source = newCursor(io.NewSectionReader(s, 0, p.Size()), tryBuffer)
	var next int64
	for offset, head := range p.search(signSize, magics...) {
		if offset >= next {
			next = offset + s.at(offset, head)
		}
		if s.waste < 0 {
			w.warn(p, errors.New("too much of it only looks like compressed streams, so the search for them was given up"))
		}
		if s.waste < 0 || w.ended {
			break
		}
	}
	if s.zstd != nil {
		s.zstd.Close()
	}
}

// ReadAt counts what the tries read.
func (s *streamSearch) ReadAt(data []byte, offset int64) (int, error) {
	s.read += int64(len(data))
	return s.piece.ReadAt(data, offset)
}

// at deals with what starts at an offset, and returns how many bytes the search can pass over.
// Package offload has opened the streams of its containers, which may be zstd anywhere, or zlib in a bundle.
func (s *streamSearch) at(offset int64, head []byte) int64 {
	p := s.piece
	switch {
	case hasAt(head, 0, gzipMagic):
		return s.try("gzip", offset, s.openGzip)
	case hasAt(head, 0, zstdMagic) && !p.hasCompressedImages:
		return s.try("zstd", offset, s.openZstd)
	case isZlib(head) && (!p.hasCompressedImages || !followsBundleHeader(p, offset)):
		return s.try("zlib", offset, s.openZlib)
	case isXZ(head):
		s.tell(offset, errInnerXZ)
	case isFossilize(head):
		s.tell(offset, errInnerFossilize)
	default:
		if size, ok := fatbinSize(head); ok && size <= uint64(p.Size()-offset) {
			s.tell(offset, errFatbin)
			return int64(size)
		}
	}
	return 0
}

var (
	errInnerXZ        = errors.New("xz data is not opened; cut it out, and decompress it with xz -d")
	errInnerFossilize = errors.New("a Fossilize database within other data is not opened; cut it out first")
)

// tell warns of a format that is not opened. At the start of the piece, its layer has done so.
func (s *streamSearch) tell(offset int64, err error) {
	if !s.told[err] && offset > 0 {
		s.walk.warn(s.piece, fmt.Errorf("at offset %d: %w", offset, err))
	}
	s.told[err] = true
}

// isXZ checks a stream's header, in which the magic is followed by two bytes of flags and their CRC-32.
func isXZ(head []byte) bool {
	return hasAt(head, 0, xzMagic) && len(head) >= 12 && crc32.ChecksumIEEE(head[6:8]) == binary.LittleEndian.Uint32(head[8:])
}

// try looks at the stream at offset and returns its size, or 0 if there is none. Decoding to its end proves a stream.
func (s *streamSearch) try(what string, offset int64, open func() (io.Reader, error)) int64 {
	var store Store
	defer store.Close()
	before := s.read
	s.source.moveTo(offset)
	stream, err := open()
	if err == nil {
		err = s.walk.fill(&store, &metered{walk: s.walk, source: stream})
	}
	if err != nil {
		s.waste -= s.read - before
		if !s.walk.ended && holdsModule(store.contents()) {
			s.walk.warn(s.piece.embedded(what, offset), damaged("a stream that holds a module", err))
		}
		return 0
	}
	size := s.source.offset() - offset
	contents := s.piece.embedded(what, offset)
	if s.piece.origin == fromArray && len(s.piece.taken) == 0 {
		contents = s.piece.decoded(what) // an array names what it holds, behind a header too
	}
	s.piece.take(offset, size)
	contents.SectionReader = store.contents()
	s.walk.look(contents)
	return size
}

func holdsModule(data *io.SectionReader) bool {
	for range scan.Candidates(data, data.Size()) {
		return true
	}
	return false
}

func (s *streamSearch) openGzip() (io.Reader, error) {
	s.gzip.source = s.source
	s.gzip.open = false
	return &s.gzip, nil
}

func (s *streamSearch) openZstd() (_ io.Reader, err error) {
	start := s.source.offset()
	end, _ := zstdEnd(s.source)
	if end == start {
		return nil, io.ErrUnexpectedEOF
	}
	s.source.moveTo(start)
	frames := io.LimitReader(s.source.Reader, end-start)
	if s.zstd != nil {
		return s.zstd, s.zstd.Reset(frames)
	}
	s.zstd, err = newZstd(frames)
	return s.zstd, err
}

func (s *streamSearch) openZlib() (_ io.Reader, err error) {
	if old, ok := s.zlib.(zlib.Resetter); ok {
		return s.zlib, old.Reset(s.source.Reader, nil)
	}
	s.zlib, err = zlib.NewReader(s.source.Reader)
	return s.zlib, err
}
