// Package search is the encoder of the quick coding.
//
// Nothing here is part of the format, and every estimate may be tuned: they are gathered in tuning.go. It works in passes.
//
//  1. words.go names the ids, and works out the registers at each word. They do not depend on any later choice,
//     so whether some step would make a word can then be told at a glance.
//  2. shapes.go cuts instructions into chunks, and gives each its shape and its cheapest steps.
//  3. copies.go replaces runs of chunks by copies, where that saves bits.
//  4. This file writes it all, with the text that text.go cuts into pieces.
//
// The passes take a large module in windows, which bounds their memory. No copy reaches into an earlier window.
//
// The Fast level has passes of its own: see fast.go. Both write through writer.go.
package search

import (
	"errors"

	"github.com/markv/markv/internal/coding/quick"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// ErrUncodable means that the model has no code for something in the module, as a forged one may not.
var ErrUncodable = errors.New("the model cannot code the module")

// An Observer is told what an Encoder writes. Trainers count it.
type Observer struct {
	Symbol func(table, symbol uint16) // a shape, a copy or a piece of text
	Step   func(table uint16, step quick.Step)
	Chunk  func(key uint32, steps []quick.Step) // that is not copied
}

// An Encoder keeps its memory from one module to the next. It is not safe for concurrent use.
type Encoder struct {
	writer
	fast fastEncoder

	effort effort
	parser *program.Parser

	namer
	steps  []quick.Step // by word of the window, as chosen so far
	chunks []chunk
	finder copyFinder
	texts  textParser
}

// Encode returns the body of the module that parser has parsed with the model's opcodes, which has size bytes.
// The body is good until the next call, and may be longer than the module. base may be nil. The Fast level has EncodeFast.
func (e *Encoder) Encode(tables *Tables, parser *program.Parser, size int, base *quick.Base, level program.Level) ([]byte, error) {
	e.start(tables, base)
	e.effort = efforts[level]
	e.parser = parser

	e.nameIDs()
	e.chooseNumbering()
	e.writeFrame(&parser.Frame, size, e.numberer.Highest)
	e.writeText()
	e.writeSteps()
	return e.finish()
}

// writeSteps writes the chunks, a window at a time. The copies' sources and patches follow them all.
func (e *Encoder) writeSteps() {
	e.resetCopies()
	table := e.tables.model.Contexts[modelfile.AtFirstShape]
	e.eachWindow(func() {
		e.chooseShapes(table)
		table = e.writeChunks(table)
		e.ownEnd -= uint32(len(e.words)) // places count from the window's start
	})
}

// writeChunks writes each chunk by its shape or as part of a copy, and returns the table for the next shape.
func (e *Encoder) writeChunks(table uint16) uint16 {
	e.prepareCopies()
	model := e.tables.model
	for i := 0; i < len(e.chunks)-1; {
		if found := e.nextCopy(i); found.chunks > 0 {
			table = e.writeCopy(table, i, found)
			i += found.chunks
			continue
		}
		c := &e.chunks[i]
		shape := &model.Shapes[c.shape]
		steps := e.steps[c.at:e.chunks[i+1].at]
		e.putSymbol(table, modelfile.FirstQuickShape+c.shape)
		for j, open := range shape.Steps {
			if open.Table != 0 {
				e.putStep(&e.backward, open.Table, steps[j]&^open.Fixed)
			}
		}
		if e.Observer != nil {
			e.Observer.Chunk(c.key, steps)
		}
		table = shape.Next
		i++
	}
	return table
}
