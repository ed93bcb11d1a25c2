package codec

import (
	"slices"

	"github.com/markv/markv/internal/format/modelfile"
)

// A tag says what a word of a program is.
type tag = uint8

const (
	tagLiteral tag = iota
	tagHeader      // an opcode, and the instruction's length in the program
	tagText        // the index of a string
)

// The tags of ids have the top bit set, from which emit makes a mask.
const (
	tagID      tag = 0x80 + iota // an id that has appeared before
	tagNew                       // an id that first appears here, as a result
	tagForward                   // plus a class: an id that first appears here, before its definition
)

// firstID is the lowest real id. Those below it head the chains of the classes.
const firstID = modelfile.Classes

// A program is a module as the codec sees it. The body comes first, and then the preamble (capabilities,
// entry points, names, decorations), whose targets are known by then. Ids count up in order of first
// appearance, and a string is one word. A module has exactly one program, however it was coded.
type program struct {
	words  []uint32 // word 0 is unused, so that position 0 can mean none
	tags   []tag
	starts []uint32 // where each instruction starts, and where the last ends

	text    []byte   // the strings, each with its zero byte; a base's come first
	strings []uint32 // where each starts, and where the last ends

	defined []uint32 // ids in order of definition
	numbers []uint32 // by id: the real number
	strides []int32  // by id: that number less the one before it in numbering order

	bodyWords, bodyDefined int // where the preamble starts in words, and in defined
}

func (p *program) instructions() int { return len(p.starts) - 1 }

func (p *program) stringAt(index uint32) []byte { return p.text[p.strings[index]:p.strings[index+1]] }

// startText begins the text with that of base, which may be nil.
func (p *program) startText(base *Base) {
	p.text, p.strings = p.text[:0], append(p.strings[:0], 0)
	if base != nil {
		p.text, p.strings = append(p.text, base.text...), append(p.strings, base.strings[1:]...)
	}
}

// numberingOrder returns the defined ids in the module's order, in two parts.
func (p *program) numberingOrder() [2][]uint32 {
	return [2][]uint32{p.defined[p.bodyDefined:], p.defined[:p.bodyDefined]}
}

// sized returns a slice of n elements with any contents, reusing the room of s if it is enough.
func sized[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, n)
	}
	return s[:n]
}

// zeroed returns a slice of n zeros, reusing the room of s if it is enough.
func zeroed[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, n)
	}
	clear(s[:n])
	return s[:n]
}

// emptied returns an empty slice with room for n elements.
func emptied[T any](s []T, n int) []T { return slices.Grow(s[:0], n) }

// zigzag maps 0, -1, 1, -2... to 0, 1, 2, 3...
func zigzag(difference uint32) uint32 { return difference<<1 ^ uint32(int32(difference)>>31) }

// Unzigzag undoes zigzag.
func Unzigzag(value uint32) uint32 { return value>>1 ^ -(value & 1) }

func (p *program) instruction(i int) ([]uint32, []tag) {
	start, end := p.starts[i], p.starts[i+1]
	return p.words[start:end], p.tags[start:end]
}
