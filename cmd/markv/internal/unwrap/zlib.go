package unwrap

import (
	"errors"
	"io"
	"strings"

	"github.com/klauspost/compress/zlib"

	"github.com/markv/markv/spirv/scan"
)

// A zlib stream has no magic, so many are tried that turn out to be none. They may read this much in all,
// which keeps the search linear. Random bytes use less than a hundredth of it.
const (
	zlibWaste        = 1 << 20
	zlibWastePerByte = 16
	zlibBuffer       = 512 // the least that a try costs
)

// isZlib checks a header (RFC 1950, 2.2): deflate with a window of 32 KiB, no dictionary, and the check bits.
func isZlib(head []byte) bool {
	return len(head) >= 2 && head[0] == 0x78 && head[1]&0x20 == 0 && (0x7800+int(head[1]))%31 == 0
}

// embeddedZlib opens the zlib streams at any offset, if that was asked for. A stream's checksum proves it.
func (w *walk) embeddedZlib(p *piece) {
	if !w.Zlib {
		return
	}
	var streams zlibStreams
	var next int64
	waste := zlibWaste + zlibWastePerByte*p.Size()
	for offset, head := range p.search("\x78", 2) {
		if offset < next || !isZlib(head) {
			continue
		}
		size, ok := w.tryZlib(p, offset, &streams)
		if ok {
			p.take(offset, size)
			next = offset + size
		} else if waste -= max(size, zlibBuffer); waste < 0 {
			w.warn(p, errors.New("too much of it only looks like zlib streams, so the search for them was given up"))
			return
		}
		if w.ended {
			return
		}
	}
}

// tryZlib looks at the stream at offset if there is one, and returns how many bytes it read.
func (w *walk) tryZlib(p *piece, offset int64, streams *zlibStreams) (size int64, ok bool) {
	var store Store
	defer store.Close()
	err := streams.open(p, offset)
	if err == nil {
		err = w.fill(&store, &metered{walk: w, source: streams.reader})
	}
	size = streams.source.offset() - offset
	if err == nil {
		contents := p.embedded("zlib", offset)
		contents.SectionReader = store.contents()
		w.look(contents)
	} else if !w.ended && holdsModule(store.contents()) {
		w.warn(p.embedded("zlib", offset), damaged("a stream that holds a module", err))
	}
	return size, err == nil
}

func holdsModule(data *io.SectionReader) bool {
	for range scan.Candidates(data, data.Size()) {
		return true
	}
	return false
}

// zlibStreams keeps one decompressor for all the tries in a piece.
type zlibStreams struct {
	source cursor
	reader io.ReadCloser
}

func (z *zlibStreams) open(p *piece, offset int64) (err error) {
	if z.source.Reader == nil {
		z.source = newCursor(p.section(0, p.Size()), zlibBuffer)
	}
	z.source.moveTo(offset)
	if old, ok := z.reader.(zlib.Resetter); ok {
		return old.Reset(z.source.Reader, nil)
	}
	z.reader, err = zlib.NewReader(z.source.Reader)
	return err
}

// suggestZlib is for a piece in which nothing was found. It speaks once for a file.
func (w *walk) suggestZlib(p *piece) {
	if !w.Zlib && !w.toldOfQt && w.Target == "" && looksLikeQt(p) {
		w.toldOfQt = true
		w.warn(p, errors.New("it looks like Qt's, which keeps shaders in zlib streams; try --zlib"))
	}
}

func looksLikeQt(p *piece) bool {
	// qCompress writes the size in four bytes, high ones first, and then the stream.
	compressed := len(p.head) > 4 && isZlib(p.head[4:])
	if compressed && (p.head[0] == 0 || strings.HasSuffix(p.name, ".qsb")) || hasAt(p.head, 0, "qres\x00\x00\x00") {
		return true
	}
	if class, _ := Classify(p.head); class != Built {
		return false
	}
	// A program with resources calls this function, whose name goes on as GCC or MSVC mangles it.
	const register = "qRegisterResourceData"
	for _, name := range p.search(register, len(register)+4) {
		if hasAt(name, len(register), "iPKh") || hasAt(name, len(register), "@@YA") {
			return true
		}
	}
	return false
}
