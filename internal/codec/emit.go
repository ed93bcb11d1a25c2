package codec

import (
	"encoding/binary"
	"slices"

	"github.com/markv/markv/spirv"
)

// appendModule writes out a program that is known to make size bytes.
func (s *state) appendModule(dst []byte, f *frame, size int) []byte {
	dst = slices.Grow(dst, size)[:len(dst)+size]
	module := dst[len(dst)-size:]
	f.header[0] = spirv.Magic
	for i, word := range f.header {
		binary.LittleEndian.PutUint32(module[4*i:], word)
	}
	rest := s.emit(module[4*spirv.HeaderWords:], s.bodyWords, int(s.at))
	copy(s.emit(rest, 1, s.bodyWords), f.tail[:])
	if f.bigEndian {
		for word := module; len(word) >= 4; word = word[4:] {
			binary.BigEndian.PutUint32(word, binary.LittleEndian.Uint32(word))
		}
	}
	return dst
}

// emit writes the program's words from start to end, with real numbers and strings, and returns the rest of out.
func (s *state) emit(out []byte, start, end int) []byte {
	words, numbers := s.words[start:end], s.numbers
	at, head := 0, 0
	for i, t := range s.tags[start:end] {
		word := words[i]
		if t == tagText {
			at += emitString(out, at, head, s.stringAt(s.stringBase+word))
			continue
		}
		if t == tagHeader {
			head = at
		}
		// Whether a word is an id is too irregular for a branch. Number 0 is 0.
		isID := uint32(int32(uint32(tagID-1)-uint32(t)) >> 31)
		binary.LittleEndian.PutUint32(out[at:at+4], word&^isID|numbers[word&isID])
		at += 4
	}
	return out[at:]
}

// emitString writes a padded string, lengthens the instruction at head to hold it, and returns the bytes written.
func emitString(out []byte, at, head int, text []byte) int {
	words := (len(text) + 3) / 4
	binary.LittleEndian.PutUint32(out[at+4*words-4:], 0)
	copy(out[at:], text)
	binary.LittleEndian.PutUint32(out[head:], binary.LittleEndian.Uint32(out[head:])+uint32(words-1)<<16)
	return 4 * words
}
