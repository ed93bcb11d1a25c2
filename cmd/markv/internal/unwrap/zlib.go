package unwrap

import (
	"errors"
	"io"
	"strings"

	"github.com/klauspost/compress/zlib"
)

const zlibMagic = "\x78" // only half of a header, so it is sought only on request

// isZlib checks a header (RFC 1950, 2.2): deflate with a window of 32 KiB, no dictionary, and the check bits.
func isZlib(head []byte) bool {
	return len(head) >= 2 && head[0] == 0x78 && head[1]&0x20 == 0 && (0x7800+int(head[1]))%31 == 0
}

// suggestZlib is for a piece in which nothing was found. It speaks once for a file.
func (w *walk) suggestZlib(p *piece) {
	if w.Zlib || w.toldOfZlib || w.Target != "" {
		return
	}
	switch {
	case looksLikeQt(p):
		w.warn(p, errors.New("it looks like Qt's, which keeps shaders in zlib streams; try --zlib"))
	case startsWithPromisingZlib(p):
		w.warn(p, errors.New("zlib data is not opened; try --zlib"))
	default:
		return
	}
	w.toldOfZlib = true
}

// startsWithPromisingZlib reports whether a piece is a zlib stream of a module, or of something that a layer knows.
func startsWithPromisingZlib(p *piece) bool {
	if !isZlib(p.head) {
		return false
	}
	stream, err := zlib.NewReader(p.section(0, p.Size()))
	if err != nil {
		return false
	}
	head, _ := io.ReadAll(io.LimitReader(stream, headSize)) // what came before any damage will do
	class, _ := Classify(head)
	return isModule(head) || class != Unknown && class != Text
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
	for _, name := range p.search(len(register)+4, register) {
		if hasAt(name, len(register), "iPKh") || hasAt(name, len(register), "@@YA") {
			return true
		}
	}
	return false
}
