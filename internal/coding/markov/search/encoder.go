// Package search is the encoder of the Markov coding: it looks for a short body, and writes its bits.
//
// Nothing here is part of the format. Any body that package markov decodes to the module will do, so every
// estimate, depth and rule of thumb may be tuned. They are gathered in tuning.go.
//
// The Encoder parses a module and walks its instructions. At each it looks for a copy (copyfind.go) and writes that
// (copywrite.go), or else chooses a symbol for each operand (operand.go) and a shape for them all (shapetree.go).
// Strings are cut into pieces (text.go), and the numbers of the ids come last (numbering.go). All of these write
// through symbols.go, and drive a markov.State just as the decoder will.
package search

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
	"github.com/markv/markv/internal/program/canonical"
)

// ErrUncodable means that the model has no code for something in the module, as a pruned or forged one may not.
var ErrUncodable = errors.New("the model cannot code the module")

// An Encoder keeps its memory from one module to the next. It is not safe for concurrent use.
type Encoder struct {
	// Observe, if set, is told every symbol that is written, in order. Trainers count them.
	Observe func(markov.Event)

	// TryCanonical lets the next module be numbered canonically, if that is smaller. Numbering tells whether it was.
	TryCanonical bool
	Numbering    format.Numbering

	markov.State // as the decoder will have it; its words and tags are those of target
	out          countingOutput
	target       program.Parser
	tables       *Tables
	operands     *modelfile.Alphabet
	effort       effort
	followOwn    bool

	uncodable bool   // whether some symbol had no code
	mistake   string // the first sign that the decoder would not get the module back
	observing bool
	position  uint16 // of the operand being written, or 0

	context   uint16   // the table for the next shape
	choices   []choice // for the present instruction, by position less one
	patching  bool     // whether the present operand replaces one of a copy
	finder    copyFinder
	open      openCopy
	texts     textParser
	numberer  markov.Numberer
	canonical canonical.Encoder
	memo      memo
}

// Encode returns the body of a module that has a whole header and at most format.MaxSize bytes.
// The body is good until the next call, and may be longer than the module. base may be nil.
// Any error but ErrUncodable is a fault of the encoder's own.
func (e *Encoder) Encode(tables *Tables, module []byte, base *program.Base, level program.Level) ([]byte, error) {
	e.Model = tables.model
	e.Base = base
	e.effort = efforts[level]
	e.tables = tables
	e.operands = e.Model.Alphabets[modelfile.OperandRoot]
	e.memo.use(tables)

	e.target.Parse(&e.Model.Opcodes, module)
	e.followOwn = hasGaps(&e.target.Program)
	e.texts.prepare(&e.target.Program, base)
	e.prepareCopies()
	e.writeModule(len(module))
	switch {
	case e.uncodable:
		return nil, ErrUncodable
	case e.Fault != 0:
		return nil, fmt.Errorf("a decoder would find that %w", e.Fault)
	case e.mistake != "":
		return nil, errors.New(e.mistake)
	}
	return e.out.bytes(), nil
}

// Parser returns the encoder's parser, so that other work on modules can share its memory.
func (e *Encoder) Parser() *program.Parser { return &e.target }

func (e *Encoder) fail(mistake string) { e.mistake = cmp.Or(e.mistake, mistake) }

// sound reports whether what has been written so far can be decoded.
func (e *Encoder) sound() bool { return !e.uncodable && e.Fault == 0 && e.mistake == "" }

// report completes an event with its instruction.
func (e *Encoder) report(event markov.Event) {
	if int(e.At) < len(e.Words) {
		event.Header = e.Words[e.At]
		event.Position = e.position
	}
	e.Observe(event)
}

// begin readies the state to rebuild the target. A dry run only counts bits.
func (e *Encoder) begin(dry bool) {
	t := &e.target
	// The program is in place from the start. No prediction reads a word before the decoder would have it.
	e.Words = t.Words
	e.Tags = t.Tags
	e.Starts = t.Starts
	room := markov.Capacity{
		Words:        len(t.Words) + len(t.Text)/4,
		Instructions: t.Instructions(),
		IDs:          len(t.Numbers) - program.FirstID,
	}
	e.Reset(e.Model, e.Base, room, e.followOwn)
	e.out.reset(dry)
	e.context = modelfile.AtStart
	e.observing = e.Observe != nil && !dry
	e.uncodable = false
	e.mistake = ""
}

// writeModule writes the whole body of a module of size bytes (format.md, "The body").
func (e *Encoder) writeModule(size int) {
	e.begin(false)
	t := &e.target
	e.writeFrame(size)
	e.writeInstructions(t.MainInstructions)
	if t.MainInstructions < t.Instructions() {
		e.putShape(markov.PartShape, modelfile.Break)
		e.context = modelfile.AfterBreak
	}
	e.EndMain()
	e.writeInstructions(t.Instructions())
	e.Numbering = format.OwnNumbering
	if e.sound() {
		e.writeNumbering()
	}
	e.out.finish()
	if e.Numbering == format.Canonical {
		e.out.bytes()[0] &^= followOwnBit // it would only cost the decoder time
	}
}

// followOwnBit is where writeFrame puts Follow_Own.
const followOwnBit = 0x40

// writeFrame writes what the module holds besides its program (format.md, "Frame").
func (e *Encoder) writeFrame(size int) {
	t := &e.target
	words := size/4 - program.HeaderWords
	ids := len(t.Numbers) - program.FirstID
	e.putFlag(t.Frame.BigEndian)
	e.putFlag(e.followOwn)
	e.putBits(markov.Share(t.Instructions(), words), markov.ShareBits)
	e.putBits(markov.Share(ids, words), markov.ShareBits)
	for i, at := range markov.CodedHeaderWords {
		word := t.Frame.Header[at]
		e.putIn(e.operands, markov.PartFrame, uint16(modelfile.HeaderWord+i), e.common(e.operands.FindLiteral(word), word))
	}
	for _, b := range t.Frame.Tail[:size%4] {
		e.putBits(uint32(b), 8)
	}
}

// writeInstruction writes the next instruction by its shape (format.md, "Instructions").
func (e *Encoder) writeInstruction() {
	words, tags := e.target.Instruction(e.Instructions())
	if tags[0] != program.Header {
		e.putShape(markov.PartShape, modelfile.LooseWord)
		e.putBits(words[0], 32)
		e.AppendLoose(words[0])
		e.context = modelfile.AfterOddity
		return
	}
	op := e.Model.Op(words[0])
	operands := len(words) - 1
	if op.Scope != modelfile.NoScope {
		e.EnterScope(op.Scope)
	}
	e.choices = program.Sized(e.choices, operands)
	for i := range operands {
		position := markov.CodingPosition(op, i, operands)
		e.choices[position-1] = e.takeOperand(op, uint32(position), words[position], tags[position])
	}

	// Most shapes say all of their operands, which then matter only to an observer.
	sh, silent := e.writeShape(op, words[0])
	if !silent || e.observing {
		for i := range operands {
			position := markov.CodingPosition(op, i, operands)
			c := e.choices[position-1]
			table := markov.OperandTable(sh, op, position)
			if table != 0 || !isSilent(&e.operands.Symbols[c.index]) || e.observing {
				e.writeOperand(op, uint32(position), cmp.Or(table, markov.NoTable), c)
			}
		}
	}
	e.Finish(op, uint32(len(words)))
}

// writeShape returns the shape that it wrote for the operands chosen, or nil if the model has none,
// and whether that shape says all of them.
func (e *Encoder) writeShape(op *modelfile.Op, header uint32) (sh *modelfile.Shape, silent bool) {
	symbol := e.memo.shape(op, header, e.choices)
	e.putShape(markov.PartShape, symbol)
	if symbol == modelfile.PlainShape {
		e.putNumber(markov.PartShape, modelfile.PlainOpcode, uint32(uint16(header)))
		e.putNumber(markov.PartShape, modelfile.PlainCount, uint32(len(e.choices)))
		e.context = modelfile.AfterOddity
		return nil, false
	}
	sh = &e.Model.Shapes[symbol-modelfile.FirstShape]
	if sh.Count != 0 {
		e.putNumber(markov.PartShape, sh.Count, uint32(len(e.choices)))
	}
	e.context = sh.Next
	return sh, e.tables.shapes.silent[symbol]
}

// writeOperand writes a choice, and for a string its pieces too.
func (e *Encoder) writeOperand(op *modelfile.Op, position uint32, table uint16, c choice) {
	e.position = uint16(position)
	symbol := &e.operands.Symbols[c.index]
	switch {
	case symbol.Kind == modelfile.Text:
		e.put(markov.PartText, table, c, symbol)
		e.writeString(e.FirstTextTable(op, position), position)
	case symbol.Kind < modelfile.Text:
		e.put(markov.PartLiteral, table, c, symbol)
	default:
		e.put(markov.PartID, table, c, symbol)
	}
	e.position = 0
}
