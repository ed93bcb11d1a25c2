package codec

import (
	"bytes"
	"strconv"

	"github.com/markv/markv/internal/tables"
)

// textState is what predicts a string besides the text before it.
type textState struct {
	distance uint32 // of the last match
	counter  uint32 // the last number that ended a string: LLVM tells names apart with a rising one
}

// firstTextTable returns the table for the first piece of a string. A name goes by what it names.
func (s *state) firstTextTable(op *tables.Op, position uint32) uint16 {
	if op.Scope == tables.NameScope && position == 2 && op.Result == 0 {
		return s.codec.op(s.wordOf(s.idAt(s.at, 1), 0)).Contexts.Name
	}
	return op.Contexts.Text
}

// textTableAfter returns the table for a piece that follows a byte.
func textTableAfter(b byte) uint16 { return tables.TextAfter + uint16(min(b, 127)) }

// appendPiece adds the bytes of one piece, at least one, or fails. where is the source of a Match.
func (s *state) appendPiece(symbol tables.Symbol, value, where uint32) {
	before := len(s.text)
	switch {
	case symbol.Kind == tables.Match:
		s.appendMatch(symbol.List, value, where)
	case symbol.Kind == tables.Counter:
		s.text = append(strconv.AppendUint(s.text, uint64(s.counter+value), 10), 0)
	case value < 256:
		s.text = append(s.text, byte(value))
	default:
		s.text = append(s.text, s.codec.Model.Vocabulary[value-256]...)
	}
	s.textRoom -= len(s.text) - before
	s.failed = s.failed || s.textRoom < 0
}

func (s *state) appendMatch(source uint8, length, where uint32) {
	end := uint32(len(s.text))
	switch strings := uint32(len(s.strings)) - 1; {
	case source == tables.ByDistance:
		s.distance = where + 1
	case source == tables.ByResuming:
		s.distance += unzigzag(where)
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
	if n == 0 || n > s.textRoom {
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
func (s *state) endString() uint32 {
	index := uint32(len(s.strings)) - 1
	s.strings = append(s.strings, uint32(len(s.text)))
	text := s.stringAt(index)
	number, scale := uint32(0), uint32(1)
	for i := len(text) - 2; i >= max(len(text)-1-counterDigits, 0) && text[i]-'0' < 10; i-- {
		number += uint32(text[i]-'0') * scale
		scale *= 10
	}
	if scale > 1 {
		s.counter = number
	}
	return index - s.stringBase
}

// repeatString appends one of a source's strings.
func (s *state) repeatString(from *source, index uint32) uint32 {
	if from.origin != fromBase {
		index += s.stringBase
	}
	text := s.stringAt(index)
	if s.textRoom -= len(text); s.textRoom < 0 {
		s.failed = true
		return 0
	}
	s.text = append(s.text, text...)
	return s.endString()
}
