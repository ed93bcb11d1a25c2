// The text: all of a module's strings, end to end, each with its zero byte (format.md, "Text"). It is a run of pieces.
// Most are a byte or a word of the model's, which names the table for the next, so the common path is one short loop.

package quick

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// textState is what the pieces that are not words go by.
type textState struct {
	room    int    // the length that the text may have
	onward  uint32 // the string after the last that was repeated whole
	counter uint32
	counted int // the strings that the counter has been looked for in
}

// readText reads the text of a module that has so many words after its header, and returns how many steps that leaves.
func (d *Decoder) readText(words int) (steps int, err error) {
	m, p := d.model, &d.program
	p.Begin(nil)
	if d.base != nil {
		p.Text = append(p.Text, d.base.Text...)
		p.Strings = append(p.Strings, d.base.Strings[1:]...)
		p.ForeignStrings = uint32(len(p.Strings) - 1)
	}
	state := textState{room: len(p.Text) + 4*words, counted: int(p.ForeignStrings)}
	mostStrings := len(p.Strings) + words

	text, cells := p.Text, m.cells
	for table := m.contexts[modelfile.AtFirstPiece]; ; {
		if len(text) > state.room || len(p.Strings) > mostStrings {
			return 0, errTextRoom
		}
		cell := table.cell(cells, d.forward.Peek())
		symbol := cell >> lengthBits
		if cell >= d.slowBelow {
			d.forward.Skip(cell & lengthMask)
		} else if symbol = d.symbol(&d.forward, table); d.tracer != nil {
			d.tracer.reportPiece(len(p.Strings) - 1 - int(p.ForeignStrings))
		}
		if symbol >= modelfile.FirstWord {
			word, end := &m.words[symbol-modelfile.FirstWord], len(text)
			text = slices.Grow(text, modelfile.MaxQuickWord)
			block := word.bytes
			*(*[modelfile.MaxQuickWord]byte)(text[end : end+modelfile.MaxQuickWord]) = block
			text = text[:end+int(word.length)]
			if word.ends {
				p.Strings = append(p.Strings, uint32(len(text)))
			}
			table = word.next
			continue
		}
		p.Text = text
		if symbol == modelfile.EndOfText {
			break
		}
		if err := d.readPiece(&state, int(symbol-modelfile.FirstPiece)); err != nil {
			return 0, err
		}
		text = p.Text
		table = m.words[text[len(text)-1]].next
	}

	if int(p.Strings[len(p.Strings)-1]) != len(text) {
		return 0, errUnended
	}
	steps = words
	for i := p.ForeignStrings; int(i) < len(p.Strings)-1; i++ {
		steps -= int(program.ExtraWords(p.StringAt(i)))
	}
	return steps, nil
}

// readPiece appends a piece that is not a word, given its symbol's place among those of such pieces.
func (d *Decoder) readPiece(state *textState, index int) error {
	p := &d.program
	kind := index / modelfile.PieceSymbols
	value, extra := PieceRange(index % modelfile.PieceSymbols)
	value += d.forward.Bits(uint(extra))
	finished, start := uint32(len(p.Strings)-1), len(p.Text)
	var source uint32
	if kind != modelfile.PieceCounter {
		source = d.step(&d.forward, d.model.contexts[modelfile.PieceSource+kind]).Value()
	}

	var err error
	switch kind {
	case modelfile.PieceMatch:
		err = d.appendMatch(state, source, value)
	case modelfile.PiecePrefix:
		if source >= finished {
			return errPieceSource
		}
		err = d.appendMatch(state, uint32(start)-p.Strings[finished-1-source], value)
	case modelfile.PieceStrings:
		err = d.appendStrings(state, finished-1-source, value)
	case modelfile.PieceOnward:
		err = d.appendStrings(state, state.onward+source, value)
	default:
		d.appendCounter(state, value)
	}
	if d.tracer != nil && err == nil {
		d.tracer.completePiece(value, extra, source, p.Text[start:])
	}
	return err
}

// appendMatch takes a length of 0 for all up to the next zero byte.
func (d *Decoder) appendMatch(state *textState, distance, length uint32) error {
	p := &d.program
	if distance == 0 || distance > uint32(len(p.Text)) {
		return errPieceSource
	}
	from, n := len(p.Text)-int(distance), int(length)
	if n == 0 {
		n = bytes.IndexByte(p.Text[from:], 0) + 1
	}
	if n == 0 {
		return errPieceSource
	}
	if n > state.room-len(p.Text) {
		return errTextRoom
	}
	for n > 0 { // more than once if the match overlaps itself
		part := p.Text[from:min(from+n, len(p.Text))]
		p.Text = append(p.Text, part...)
		n -= len(part)
	}
	if p.Text[len(p.Text)-1] == 0 {
		p.Strings = append(p.Strings, uint32(len(p.Text)))
	}
	return nil
}

func (d *Decoder) appendStrings(state *textState, first, count uint32) error {
	p := &d.program
	if count == 0 || uint64(first)+uint64(count) >= uint64(len(p.Strings)) {
		return errPieceSource
	}
	text := p.Text[p.Strings[first]:p.Strings[first+count]]
	if len(text) > state.room-len(p.Text) {
		return errTextRoom
	}
	shift := uint32(len(p.Text)) - p.Strings[first]
	p.Text = append(p.Text, text...)
	for _, end := range p.Strings[first+1 : first+1+count] {
		p.Strings = append(p.Strings, end+shift)
	}
	state.onward = first + count
	return nil
}

// appendCounter ends a string with the last number that ended one, plus rise. LLVM tells names apart in that way.
// The number is looked for only now, so that other strings pay nothing for it.
func (d *Decoder) appendCounter(state *textState, rise uint32) {
	p := &d.program
	for i := len(p.Strings) - 1; i > state.counted; i-- {
		if number, ok := LastNumber(p.Text[:p.Strings[i]-1]); ok {
			state.counter = number
			break
		}
	}
	state.counted = len(p.Strings) - 1
	p.Text = append(strconv.AppendUint(p.Text, uint64(state.counter+rise), 10), 0)
	p.Strings = append(p.Strings, uint32(len(p.Text)))
}

// LastNumber returns the value of the digits that end text, taking at most CounterDigits, or false if there are none.
func LastNumber(text []byte) (number uint32, ok bool) {
	scale := uint32(1)
	for i := len(text) - 1; i >= max(len(text)-CounterDigits, 0) && text[i]-'0' < 10; i-- {
		number += uint32(text[i]-'0') * scale
		scale *= 10
	}
	return number, scale > 1
}
