package codec

import (
	"bytes"
	"strconv"

	"github.com/markv/markv/internal/format/modelfile"
)

// textState is what predicts a string besides the text before it, and where the strings go.
type textState struct {
	distance uint32 // of the last match
	counter  uint32 // the last number that ended a string: LLVM tells names apart with a rising one

	places []textPlace // by string
}

// A textPlace is where a string is in a program: the start of its instruction, and its own word.
type textPlace struct{ instruction, word uint32 }

// firstTextTable returns the table for the first piece of a string. A name goes by what it names.
func (s *state) firstTextTable(op *modelfile.Op, position uint32) uint16 {
	if op.Scope == modelfile.NameScope && position == 2 && op.Result == 0 {
		return s.codec.op(s.wordOf(s.idAt(s.at, 1), 0)).Contexts.Name
	}
	return op.Contexts.Text
}

// textTableAfter returns the table for a piece that follows a byte.
func textTableAfter(b byte) uint16 { return modelfile.TextAfter + uint16(min(b, 127)) }

// A vocabulary holds each byte and each of a model's words, end to end, so that they can be copied in blocks.
type vocabulary struct {
	bytes  []byte
	starts []uint32
}

// wordBlock is how many bytes appendWord copies at one stroke.
const wordBlock = 16

func (v *vocabulary) init(words []string) {
	v.bytes, v.starts = make([]byte, 0, 256+8*len(words)), make([]uint32, 1, 257+len(words))
	for b := range 256 {
		v.bytes, v.starts = append(v.bytes, byte(b)), append(v.starts, uint32(b+1))
	}
	for _, word := range words {
		v.bytes = append(v.bytes, word...)
		v.starts = append(v.starts, uint32(len(v.bytes)))
	}
	v.bytes = append(v.bytes, make([]byte, wordBlock)...)
}

func (s *state) appendWord(index uint32) {
	v, end := &s.codec.vocabulary, len(s.text)
	start := v.starts[index]
	if n := int(v.starts[index+1] - start); n <= wordBlock && end+wordBlock <= cap(s.text) {
		block := [wordBlock]byte(v.bytes[start:])
		*(*[wordBlock]byte)(s.text[end : end+wordBlock]) = block
		s.text = s.text[:end+n]
	} else {
		s.text = append(s.text, v.bytes[start:][:n]...)
	}
}

func (s *state) appendCounter(rise uint32) {
	s.text = append(strconv.AppendUint(s.text, uint64(s.counter+rise), 10), 0)
}

func (s *state) appendMatch(source uint8, length, where uint32) {
	end := uint32(len(s.text))
	switch strings := uint32(len(s.strings)) - 1; {
	case source == modelfile.ByDistance:
		s.distance = where + 1
	case source == modelfile.ByResuming:
		s.distance += Unzigzag(where)
	case where < strings:
		s.distance = end - s.strings[strings-1-where]
	default:
		s.distance = 0
	}
	if s.distance == 0 || s.distance > end {
		s.failed = true
		return
	}
	start := int(end - s.distance)
	n := int(length)
	if n == 0 {
		n = bytes.IndexByte(s.text[start:], 0) + 1
	}
	if n == 0 || n > s.textRoom-len(s.text) {
		s.failed = true
		return
	}
	for n > 0 { // more than once if the match overlaps itself
		part := s.text[start:min(start+n, len(s.text))]
		s.text, n = append(s.text, part...), n-len(part)
	}
}

// counterDigits is the most digits that the counter takes from a string's end.
const counterDigits = 9

// endString closes the string that has been appended, and returns its word in the program.
func (s *state) endString(position uint32) uint32 {
	index := uint32(len(s.strings)) - 1
	s.strings, s.places = append(s.strings, uint32(len(s.text))), append(s.places, textPlace{s.at, s.at + position})
	text := s.stringAt(index)
	s.wordRoom -= min(uint32(len(text)-1)/4, s.wordRoom)
	if len(text) > 1 && text[len(text)-2]-'0' < 10 {
		s.counter = lastNumber(text[max(len(text)-1-counterDigits, 0) : len(text)-1])
	}
	return index - s.stringBase
}

// lastNumber returns the value of the digits that end text.
func lastNumber(text []byte) (number uint32) {
	for i, scale := len(text)-1, uint32(1); i >= 0 && text[i]-'0' < 10; i, scale = i-1, scale*10 {
		number += uint32(text[i]-'0') * scale
	}
	return number
}

// repeatString appends one of a source's strings.
func (s *state) repeatString(from *source, index, position uint32) uint32 {
	if from.origin != fromBase {
		index += s.stringBase
	}
	text := s.stringAt(index)
	if len(text) > s.textRoom-len(s.text) {
		s.failed = true
		return 0
	}
	s.text = append(s.text, text...)
	return s.endString(position)
}
