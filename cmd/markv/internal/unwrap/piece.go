package unwrap

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"iter"
	"path"
	"slices"
	"strings"

	"github.com/markv/markv/spirv/scan"
)

// headSize is how many bytes of a piece tell what it is.
const headSize = 512

// An origin is the sort of thing that a piece is. It decides how a module in it is named.
type origin uint8

const (
	fromFile   origin = iota
	fromMember        // of an archive or a pack: its name is the user's own
	fromStream        // decompressed or decoded: its name is derived
	fromArray
	fromImage
)

// A piece is some named bytes.
type piece struct {
	*io.SectionReader
	origin origin
	name   string
	folder string   // for its members, if it has any
	in     []string // as in Item, and including itself
	offset int64    // in the file, or -1
	array  string   // the innermost array that it is in
	smolv  int64    // as in Item

	head  []byte
	taken []scan.Span // what layers have accounted for

	hasCompressedImages bool // which package offload has opened, without saying where they lie
}

// inner returns a piece that comes out of p, and has no bytes yet. step is what messages call it.
func (p *piece) inner(origin origin, name, step string) *piece {
	return &piece{origin: origin, name: name, folder: name, in: append(slices.Clip(p.in), step), offset: -1, array: p.array}
}

// member is inner for a member with a name that may be hostile.
func (p *piece) member(name string) *piece {
	safe := safeMember(name)
	return p.inner(fromMember, path.Join(p.folder, safe), safe)
}

// decoded is inner for the contents of p as a whole, which lose the first of the suffixes that p's name has.
func (p *piece) decoded(step string, suffixes ...string) *piece {
	contents := p.inner(fromStream, cutSuffix(p.name, suffixes...), step)
	contents.folder = p.folder
	return contents
}

// embedded is inner for the contents of a stream that starts somewhere in p.
func (p *piece) embedded(what string, offset int64) *piece {
	return p.inner(fromStream, fmt.Sprintf("%s@%d", p.name, offset), fmt.Sprintf("%s at offset %d", what, offset))
}

// holding gives p its bytes.
func (p *piece) holding(data []byte) *piece {
	p.SectionReader = io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))
	return p
}

// within gives p some bytes of another piece, or as many of them as there are.
func (p *piece) within(outer *piece, offset, size int64) *piece {
	p.SectionReader = outer.section(offset, size)
	p.offset = outer.fileOffset(offset)
	return p
}

func (p *piece) section(offset, size int64) *io.SectionReader {
	return io.NewSectionReader(p, offset, max(0, min(size, p.Size()-offset)))
}

// fileOffset turns an offset in p into one in the file. Either is -1 if there is none.
func (p *piece) fileOffset(offset int64) int64 {
	if p.offset < 0 || offset < 0 {
		return -1
	}
	return p.offset + offset
}

// take keeps later layers and the scanner off a part of p.
func (p *piece) take(offset, size int64) {
	p.taken = append(p.taken, scan.Span{Offset: offset, Size: size})
}

// left returns the parts of p that are not taken, in order.
func (p *piece) left() []scan.Span {
	slices.SortFunc(p.taken, func(a, b scan.Span) int { return cmp.Compare(a.Offset, b.Offset) })
	var gaps []scan.Span
	var at int64
	for _, span := range append(slices.Clip(p.taken), scan.Span{Offset: p.Size()}) {
		if end := min(span.Offset, p.Size()); end > at {
			gaps = append(gaps, scan.Span{Offset: at, Size: end - at})
		}
		at = max(at, span.Offset+span.Size)
	}
	return gaps
}

// search yields each offset at which what is left of p has one of the magics, and the bytes from there on:
// at least size of them, unless they end sooner. The walk learns of a read error from the file itself.
func (p *piece) search(size int, magics ...string) iter.Seq2[int64, []byte] {
	const stride = 256 << 10
	return func(yield func(int64, []byte) bool) {
		buffer := make([]byte, min(p.Size(), int64(stride+size)))
		for _, gap := range p.left() {
			end := gap.Offset + gap.Size
			for start := gap.Offset; start < end; start += stride {
				chunk := buffer[:min(int64(len(buffer)), end-start)]
				if n, _ := p.ReadAt(chunk, start); n < len(chunk) {
					return
				}
				for _, at := range offsetsOf(magics, chunk) {
					if at < stride && !yield(start+int64(at), chunk[at:]) {
						return
					}
				}
			}
		}
	}
}

// offsetsOf returns where the magics are in data, in order.
func offsetsOf(magics []string, data []byte) (offsets []int) {
	for _, magic := range magics {
		for at := 0; ; at++ {
			skip := bytes.Index(data[at:], []byte(magic))
			if skip < 0 {
				break
			}
			at += skip
			offsets = append(offsets, at)
		}
	}
	slices.Sort(offsets)
	return offsets
}

// readAt reads size bytes, or as many as there are.
func readAt(r *io.SectionReader, offset, size int64) ([]byte, error) {
	data := make([]byte, max(0, min(size, r.Size()-offset)))
	_, err := io.ReadFull(io.NewSectionReader(r, offset, int64(len(data))), data)
	return data, err
}

// inside makes an error name the steps that lead to its place, unless it is nil.
func inside(steps []string, err error) error {
	if err == nil || len(steps) == 0 {
		return err
	}
	return fmt.Errorf("%s: %w", strings.Join(steps, ": "), err)
}
