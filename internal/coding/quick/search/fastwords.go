// The Fast level's second pass: listing a window of words with the steps that could make each, and cutting them into chunks.

package search

import (
	"bytes"
	"slices"

	"github.com/markv/markv/internal/coding/quick"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

type lister struct {
	words  []word      // of the window
	chunks []fastChunk // likewise, and then one that marks its end
	first  uint32      // the place of the window's first word

	next          int                   // the byte at which the next window starts
	ahead         []definition          // that are yet to be listed
	defined, used [quick.Classes]uint32 // the registers
	shortened     []byte                // an instruction with one word for its string
}

// A fastChunk is an instruction, or up to modelfile.MaxQuickSteps words of a long one.
type fastChunk struct {
	at       uint32 // its first word in the window
	key      uint32
	likeness uint32 // a hash of what its instruction would have in common with a source
}

// startListing goes back to the module's start.
func (f *fastEncoder) startListing() {
	f.words = f.words[:0]
	f.first = 0
	f.next = 0
	f.ahead = f.definitions
	f.defined, f.used = f.starts, f.starts
	f.startText(f.base)
}

// listWindow lists the next instructions, and reports whether there were any.
func (f *fastEncoder) listWindow() bool {
	f.first += uint32(len(f.words))
	f.words = f.words[:0]
	f.chunks = f.chunks[:0]
	for f.next < len(f.module) && len(f.words) < fastWindow {
		f.listInstruction()
	}
	f.chunks = append(f.chunks, fastChunk{at: uint32(len(f.words))})
	return len(f.words) > 0
}

// The plain steps of a header and of a literal that has no class, less their values.
const (
	plainHeader  = quick.Step(quick.LastUsed+classHeader) << modelfile.WriteShift
	plainLiteral = quick.Step(quick.LastUsed+classLiteral) << modelfile.WriteShift
)

// listInstruction lists the next instruction or loose word, and cuts it into chunks.
//
// It keeps the registers as a decoder will have them, so that each word gets its step from every group (see words.go).
// A likeness takes in the values of what has the same step wherever it is, and only the class of all else.
func (f *fastEncoder) listInstruction() {
	at := f.next
	header := wordAt(f.module[at:], 0)
	instruction := f.instructionAt(at)
	f.next += max(len(instruction), 4)
	l := f.tables.layouts.of(header)

	first := plainHeader
	text := 0            // the position of its string, or 0
	classes := uint64(0) // see literalClasses
	if len(instruction) == 0 {
		first = plainLiteral
		instruction = f.module[at:f.next]
	} else if l.unusual {
		classes = f.literalClasses(instruction)
		ofCase := f.caseOf(instruction, l)
		if ofCase.text != 0 && f.takeString(instruction, 4*int(ofCase.text)) {
			text = int(ofCase.text)
			instruction = f.shortened
			header = program.HeaderOf(uint16(header), len(instruction)/4-1)
		}
		l = ofCase
	}
	result := 0 // the position of what it defines, or 0
	if len(f.ahead) > 0 && f.ahead[0].at == uint32(at) {
		result = int(l.result)
	}

	start, length := len(f.words), len(instruction)/4
	f.words = slices.Grow(f.words, length)[:start+length]
	words := f.words[start:]
	words[0].setOnly(first | quick.Step(header))
	f.used[first.Write()%quick.Classes] = header
	key := uint32(min(length, maxKeyLength))<<16 | header&0xFFFF
	likeness := header
	ids := l.ids
	for position := 1; position < len(words); position++ {
		ids = ids>>1 | ids<<1&(1<<(layoutPositions-1)) // the last two bits take turns
		classes >>= 8
		value := wordAt(instruction, position)
		plain := plainLiteral ^ quick.Step(uint8(classes))<<modelfile.WriteShift | quick.Step(value)
		if id := f.id(value) & -quick.Step(ids&1); id != 0 { // a mask, as a branch would be mispredicted
			plain = id
		}
		w := &words[position]
		if position == result {
			step := f.ahead[0].step
			f.ahead = f.ahead[1:]
			w.setOnly(step)
			if step.Read() != 0 {
				key = keyFixedName | uint32(step.Read())
			} else {
				f.defined[step.Write()%quick.Classes] = plain.Value()
			}
			continue
		}
		if position == text {
			w.setOnly(modelfile.NewStep(0, 0, quick.TagString, uint32(position)))
			continue
		}
		class, value := plain.Write()%quick.Classes, plain.Value()
		const read = modelfile.ReadShift
		head := plain.WithValue(0) | quick.Step(class)<<read // reads the class's register, once a group is added
		w[fromNothing] = plain
		w[fromStart] = head + quick.StartRegisters<<read + quick.Step(value-f.starts[class])
		w[fromDefined] = head + quick.LastDefined<<read + quick.Step(value-f.defined[class])
		w[fromUsed] = head + quick.LastUsed<<read + quick.Step(value-f.used[class])
		f.used[class] = value
		if class < classFixedConstant {
			value = uint32(class)
		}
		likeness = likeness*program.Golden + value
	}

	f.chunks = append(f.chunks, fastChunk{uint32(start), key, likeness})
	for done := modelfile.MaxQuickSteps; done < length; done += modelfile.MaxQuickSteps {
		key = keyRest | uint32(min(length-done, modelfile.MaxQuickSteps))<<16 | header&0xFFFF
		f.chunks = append(f.chunks, fastChunk{uint32(start + done), key, likeness + key})
	}
}

// caseOf returns the layout that an instruction's selector chooses, or else l.
func (f *fastEncoder) caseOf(instruction []byte, l *layout) *layout {
	if l.selector == 0 || 4*int(l.selector)+4 >= len(instruction) {
		return l
	}
	selector := wordAt(instruction, int(l.selector))
	if l.inSet {
		name := f.id(wordAt(instruction, int(l.selector)-1)).Value()
		if set := name - f.starts[modelfile.Import] - 1; set < uint32(len(f.importKeys)) {
			selector += f.importKeys[set]
		}
	}
	x := &f.tables.layouts
	if index := x.byCase.get(caseKey(wordAt(instruction, 0), selector)); index != 0 {
		return &x.layouts[index]
	}
	return l
}

// literalClasses returns a byte for each of an instruction's first positions: how the class of a literal there
// differs from classLiteral.
func (f *fastEncoder) literalClasses(instruction []byte) uint64 {
	at := func(position int, class uint64) uint64 { return (class ^ classLiteral) << (8 * position) }
	if len(instruction) < 4*4 {
		return 0
	}
	switch opcode := uint16(wordAt(instruction, 0)); {
	case opcode == opMemberDecorate && wordAt(instruction, 3) == decorationOffset:
		return at(2, classMember) | at(4, classOffset)
	case opcode == opMemberDecorate || opcode == opMemberName:
		return at(2, classMember)
	case opcode == opLine:
		return at(2, classLine)
	case opcode == opDecorate && wordAt(instruction, 2) == decorationBinding:
		return at(3, classBinding)
	case opcode == opDecorate && wordAt(instruction, 2) == decorationLocation:
		return at(3, classLocation)
	case opcode == opConstant && f.isInteger(wordAt(instruction, 2)):
		return at(3, classInteger)
	}
	return 0
}

// takeString sets aside the string at a byte of an instruction, and makes the shortened instruction.
// It reports false unless there is a string that is ended and padded with zeros.
func (f *fastEncoder) takeString(instruction []byte, at int) bool {
	rest := instruction[min(at, len(instruction)):]
	length := bytes.IndexByte(rest, 0)
	if length < 0 || wordAt(rest, length/4)>>(8*(length%4)) != 0 {
		return false
	}
	f.text = append(f.text, rest[:length+1]...)
	f.strings = append(f.strings, uint32(len(f.text)))
	f.shortened = append(append(f.shortened[:0], instruction[:at]...), rest[length&^3:]...)
	return true
}
