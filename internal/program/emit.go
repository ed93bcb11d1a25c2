// Writing a program out as a module (format.md, "Output"): the preamble goes back in front, ids become their
// numbers, and strings stretch their instructions again.

package program

import (
	"cmp"
	"encoding/binary"
	"slices"
)

// AppendModule writes out a program that is known to make size bytes.
// It uses Numbers as scratch, so afterwards the program is good only for NewBase.
func (p *Program) AppendModule(dst []byte, f *Frame, size int) []byte {
	dst = slices.Grow(dst, size)[:len(dst)+size]
	module := dst[len(dst)-size:]
	f.Header[0] = Magic
	for i, word := range f.Header {
		binary.LittleEndian.PutUint32(module[4*i:], word)
	}

	toggleChanges(p.Numbers)
	p.numbersSpent = true
	rest := p.emit(module[HeaderSize:], uint32(p.MainWords), p.End())
	rest = p.emit(rest, 1, uint32(p.MainWords))
	copy(rest, f.Tail[:])
	if f.BigEndian {
		SwapWords(module)
	}
	return dst
}

// toggleChanges turns each id's number into the bits in which the two differ, or back.
func toggleChanges(numbers []uint32) {
	for id := range numbers {
		numbers[id] ^= uint32(id)
	}
}

// emit writes the words from one address up to another, and returns the rest of out.
func (p *Program) emit(out []byte, start, end uint32) []byte {
	first, _ := slices.BinarySearchFunc(p.Places, start, func(place Place, start uint32) int {
		return cmp.Compare(place.Word, start)
	})
	at, header := 0, 0
	for i := first; i < len(p.Places) && p.Places[i].Word < end; i++ {
		place := p.Places[i]
		if place.Instruction >= start { // otherwise the string before is in the same instruction
			header = at + 4*int(place.Instruction-start)
		}
		at += emitWords(out[at:], p.Words[start:place.Word], p.Tags[start:], p.Numbers)
		at += emitString(out, at, header, p.StringAt(p.ForeignStrings+uint32(i)))
		start = place.Word + 1
	}
	at += emitWords(out[at:], p.Words[start:end], p.Tags[start:], p.Numbers)
	return out[at:]
}

// emitWords writes words that are not strings, and returns the bytes written.
// Whether a word is an id is too irregular for a branch, so other words look up id 0, which has no change.
func emitWords(out []byte, words []uint32, tags []Tag, changes []uint32) int {
	real := func(word uint32, t Tag) uint32 { return word ^ changes[word&uint32(int8(t)>>7)] }
	out = out[: 4*len(words) : 4*len(words)]
	tags = tags[:len(words):len(words)]
	i := 0
	for ; i < len(words)-3; i += 4 {
		o := (*[16]byte)(out[4*i : 4*i+16])
		binary.LittleEndian.PutUint32(o[0:], real(words[i], tags[i]))
		binary.LittleEndian.PutUint32(o[4:], real(words[i+1], tags[i+1]))
		binary.LittleEndian.PutUint32(o[8:], real(words[i+2], tags[i+2]))
		binary.LittleEndian.PutUint32(o[12:], real(words[i+3], tags[i+3]))
	}
	for ; i < len(words); i++ {
		binary.LittleEndian.PutUint32(out[4*i:4*i+4], real(words[i], tags[i]))
	}
	return len(out)
}

// emitString writes a padded string, lengthens the instruction at header to hold it, and returns the bytes written.
func emitString(out []byte, at, header int, text []byte) int {
	extra := ExtraWords(text)
	binary.LittleEndian.PutUint32(out[at+4*int(extra):], 0)
	copy(out[at:], text)
	binary.LittleEndian.PutUint32(out[header:], binary.LittleEndian.Uint32(out[header:])+extra<<16)
	return 4 + 4*int(extra)
}
