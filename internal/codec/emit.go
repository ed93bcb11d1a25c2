package codec

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/markv/markv/spirv"
)

// appendModule writes out a program that is known to make size bytes. It leaves the numbers toggled.
func (s *state) appendModule(dst []byte, f *frame, size int) []byte {
	dst = slices.Grow(dst, size)[:len(dst)+size]
	module := dst[len(dst)-size:]
	f.header[0] = spirv.Magic
	for i, word := range f.header {
		binary.LittleEndian.PutUint32(module[4*i:], word)
	}
	toggleChanges(s.numbers)
	rest := s.emit(module[4*spirv.HeaderWords:], uint32(s.bodyWords), s.at, s.numbers)
	copy(s.emit(rest, 1, uint32(s.bodyWords), s.numbers), f.tail[:])
	if f.bigEndian {
		swapWords(module)
	}
	return dst
}

// toggleChanges turns each id's number into the bits in which the two differ, or back.
func toggleChanges(numbers []uint32) {
	for id := range numbers {
		numbers[id] ^= uint32(id)
	}
}

// swapWords changes the byte order of each whole word.
func swapWords(module []byte) {
	for ; len(module) >= 4; module = module[4:] {
		binary.BigEndian.PutUint32(module, binary.LittleEndian.Uint32(module))
	}
}

// emit writes the program's words from start to end, with real numbers and strings, and returns the rest of out.
func (s *state) emit(out []byte, start, end uint32, changes []uint32) []byte {
	first, _ := slices.BinarySearchFunc(s.places, start, func(p textPlace, start uint32) int { return cmp.Compare(p.word, start) })
	at, head := 0, 0
	for i := first; i < len(s.places) && s.places[i].word < end; i++ {
		place := s.places[i]
		if place.instruction >= start {
			head = at + 4*int(place.instruction-start)
		}
		at += emitWords(out[at:], s.words[start:place.word], s.tags[start:], changes)
		at += emitString(out, at, head, s.stringAt(s.stringBase+uint32(i)))
		start = place.word + 1
	}
	return out[at+emitWords(out[at:], s.words[start:end], s.tags[start:], changes):]
}

// emitWords writes words that are not strings, and returns the bytes written.
// Whether a word is an id is too irregular for a branch, so other words look up id 0, which has no change.
func emitWords(out []byte, words []uint32, tags []tag, changes []uint32) int {
	real := func(word uint32, t tag) uint32 { return word ^ changes[word&uint32(int8(t)>>7)] }
	out, tags = out[:4*len(words):4*len(words)], tags[:len(words):len(words)]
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

// emitString writes a padded string, lengthens the instruction at head to hold it, and returns the bytes written.
func emitString(out []byte, at, head int, text []byte) int {
	words := (len(text) + 3) / 4
	binary.LittleEndian.PutUint32(out[at+4*words-4:], 0)
	copy(out[at:], text)
	binary.LittleEndian.PutUint32(out[head:], binary.LittleEndian.Uint32(out[head:])+uint32(words-1)<<16)
	return 4 * words
}
