// Package scan finds SPIR-V modules inside other files, such as executables, libraries
// and engines' packs, at any alignment and in either byte order.
package scan

import (
	"bytes"
	"cmp"
	"io"
	"iter"

	"github.com/markv/markv/spirv"
)

// Span is the place of a module in a file, in bytes.
type Span struct {
	Offset, Size int64
}

// Modules yields the modules in the first size bytes of file, in order. A read error is
// yielded last. It uses 1 MiB of memory, and time linear in size whatever the file holds.
//
// A module has no length field. It is taken to start at a header of version 1.x that is
// followed by OpCapability, and to end after its last function and any line or extended
// instructions that follow. One that is cut short inside a function or before its first
// is passed over, and so is one that holds the start of another in a single instruction.
// [Candidates] yields those too.
func Modules(file io.ReaderAt, size int64) iter.Seq2[Span, error] {
	return func(yield func(Span, error) bool) {
		for found, err := range Candidates(file, size) {
			if !found.Cut && !yield(found.Span, err) {
				return
			}
		}
	}
}

// A Candidate is a module, or the start of one.
type Candidate struct {
	Span
	// Cut says that the module is cut short or damaged. Size then counts only what was sound.
	Cut bool
}

// Candidates is like [Modules], but also yields the modules that are not whole. One that ends
// before its OpMemoryModel is still passed over: programs that write SPIR-V hold such openings.
func Candidates(file io.ReaderAt, size int64) iter.Seq2[Candidate, error] {
	return func(yield func(Candidate, error) bool) {
		search, walk := window{file: file, size: size}, window{file: file, size: size}
		for start := nextStart(&search, 0); start < size; {
			// No walk passes the next start, so no byte is walked twice.
			limit := nextStart(&search, start+1)
			end, seen := findEnd(&walk, start, limit)
			if search.err != nil || walk.err != nil {
				break
			}
			if seen.hasMemoryModel && !yield(Candidate{Span{start, end - start}, !seen.complete()}, nil) {
				return
			}
			start = limit
		}
		if err := cmp.Or(search.err, walk.err); err != nil {
			yield(Candidate{}, err)
		}
	}
}

// startSize covers the header and the first word after it.
const startSize = 4 * (spirv.HeaderWords + 1)

// nextStart returns where the first module at or after offset starts, or the file's size.
func nextStart(w *window, offset int64) int64 {
	for {
		data := w.from(offset, startSize)
		if len(data) < startSize {
			return w.size
		}
		places := len(data) - startSize + 1
		for i := 0; i < places; i++ {
			// The magic has 0x23 as its second byte in one order, and its third in the other.
			skip := bytes.IndexByte(data[i+1:places+2], 0x23)
			if skip < 0 {
				break
			}
			if i += max(0, skip-1); isStart(data[i:]) {
				return offset + int64(i)
			}
		}
		offset += int64(places)
	}
}

func isStart(data []byte) bool {
	order, ok := spirv.ByteOrder(data)
	if !ok {
		return false
	}
	version, bound, first := order.Uint32(data[4:]), order.Uint32(data[12:]), order.Uint32(data[20:])
	return version&^0xFF00 == 0x00010000 && bound != 0 && first == 2<<16|uint32(spirv.OpCapability)
}
