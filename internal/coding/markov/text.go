// Strings (format.md, "Strings"). A string is a run of pieces: a byte, a word of the model's vocabulary, a match of
// earlier text, or a counter. The table for each piece goes by the byte before it.

package markov

import (
	"bytes"
	"strconv"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// textState is what predicts a string besides the text before it.
type textState struct {
	Distance uint32 // of the last match
	Counter  uint32 // the last number that ended a string: LLVM tells names apart with a rising one
}

// FirstTextTable returns the table for the first piece of a string. A name goes by what it names.
func (s *State) FirstTextTable(op *modelfile.Op, position uint32) uint16 {
	const target, name = 1, 2 // the positions in OpName
	if op.Scope == modelfile.NameScope && position == name && op.Result == 0 {
		return s.Model.Op(s.wordOf(s.IDAt(s.At, target), 0)).Contexts.Name
	}
	return op.Contexts.Text
}

// TextTableAfter returns the table for a piece that follows a byte.
func TextTableAfter(b byte) uint16 { return modelfile.TextAfter + uint16(min(b, lastTextContext)) }

// A vocabulary holds each byte and each of a model's words, end to end, so that they can be copied in blocks.
type vocabulary struct {
	bytes  []byte
	starts []uint32
}

// wordBlock is how many bytes AppendWord copies at one stroke.
const wordBlock = 16

func (v *vocabulary) init(words []string) {
	const usualLength = 8
	v.bytes = make([]byte, 0, modelfile.ByteWords+usualLength*len(words))
	v.starts = make([]uint32, 1, 1+modelfile.ByteWords+len(words))
	for b := range modelfile.ByteWords {
		v.bytes = append(v.bytes, byte(b))
		v.starts = append(v.starts, uint32(len(v.bytes)))
	}
	for _, word := range words {
		v.bytes = append(v.bytes, word...)
		v.starts = append(v.starts, uint32(len(v.bytes)))
	}
	v.bytes = append(v.bytes, make([]byte, wordBlock)...)
}

// AppendWord appends a byte, or a word of the vocabulary.
func (s *State) AppendWord(index uint32) {
	v := &s.Model.vocabulary
	start := v.starts[index]
	n := int(v.starts[index+1] - start)
	end := len(s.Text)
	if n > wordBlock || end+wordBlock > cap(s.Text) {
		s.Text = append(s.Text, v.bytes[start:][:n]...)
		return
	}
	block := [wordBlock]byte(v.bytes[start:])
	*(*[wordBlock]byte)(s.Text[end : end+wordBlock]) = block
	s.Text = s.Text[:end+n]
}

// AppendCounter ends a string with the last number that ended one, plus rise.
func (s *State) AppendCounter(rise uint32) {
	s.Text = append(strconv.AppendUint(s.Text, uint64(s.Counter+rise), 10), 0)
}

// AppendMatch appends earlier text. A length of 0 stands for the rest of the string that the match starts in.
func (s *State) AppendMatch(source uint8, length, where uint32) {
	end := uint32(len(s.Text))
	finished := uint32(len(s.Strings)) - 1
	switch {
	case source == modelfile.ByDistance:
		s.Distance = where + 1
	case source == modelfile.ByResuming:
		s.Distance += format.Unzigzag(where)
	case where < finished:
		s.Distance = end - s.Strings[finished-1-where]
	default:
		s.Distance = 0
	}
	if s.Distance == 0 || s.Distance > end {
		s.fail(faultDistance)
		return
	}

	start, n := int(end-s.Distance), int(length)
	if n == 0 {
		n = bytes.IndexByte(s.Text[start:], 0) + 1
	}
	switch {
	case n == 0:
		s.fail(faultUnendedMatch)
		return
	case n > s.textRoom-len(s.Text):
		s.fail(faultTextRoom)
		return
	}
	for n > 0 { // more than once if the match overlaps itself
		part := s.Text[start:min(start+n, len(s.Text))]
		s.Text = append(s.Text, part...)
		n -= len(part)
	}
}

// EndString closes the string that has been appended, and returns its word in the program.
func (s *State) EndString(position uint32) uint32 {
	index := uint32(len(s.Strings)) - 1
	s.Strings = append(s.Strings, uint32(len(s.Text)))
	s.Places = append(s.Places, program.Place{Instruction: s.At, Word: s.At + position})

	text := s.StringAt(index)
	s.wordRoom -= min(program.ExtraWords(text), s.wordRoom)
	if end := len(text) - 1; end > 0 && isDigit(text[end-1]) {
		s.Counter = LastNumber(text[max(end-CounterDigits, 0):end])
	}
	return index - s.ForeignStrings
}

func isDigit(b byte) bool { return b-'0' < 10 }

// LastNumber returns the value of the digits that end text.
func LastNumber(text []byte) (number uint32) {
	scale := uint32(1)
	for i := len(text) - 1; i >= 0 && isDigit(text[i]); i-- {
		number += uint32(text[i]-'0') * scale
		scale *= 10
	}
	return number
}

// repeatString appends one of a source's strings.
func (s *State) repeatString(from *Source, index, position uint32) uint32 {
	if from.Origin != FromBase {
		index += s.ForeignStrings
	}
	text := s.StringAt(index)
	if len(text) > s.textRoom-len(s.Text) {
		s.fail(faultTextRoom)
		return 0
	}
	s.Text = append(s.Text, text...)
	return s.EndString(position)
}
