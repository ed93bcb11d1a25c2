// Package codec turns a SPIR-V module into a bit stream and back.
//
// A module is first parsed into a program: its words, tagged, with dense ids in place of the real numbers.
// The program is coded instruction by instruction, and the real numbers after it. Every prediction lives in
// state, which the encoder and the decoder both drive: the encoder looks for the symbol that state would
// resolve to the word it has, and then updates state as the decoder will.
//
// docs/format.md specifies the result.
package codec

import (
	"fmt"
	"sync"

	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/format/modelfile"
)

// A Codec is a model made ready for coding. It is safe for concurrent use.
type Codec struct {
	Model     *modelfile.Model
	File      []byte
	ID        uint32
	Alphabets [modelfile.Roots]*modelfile.Alphabet

	ops         []*modelfile.Op // the unknown opcode, then the model's
	opIndex     []uint16        // by opcode
	tables      []*decodeTable
	shapes      []shape // by symbol
	descriptors descriptorIndex
	vocabulary  vocabulary

	encodingOnce sync.Once
	encoding     *encoding

	bases       []modelBase
	largestBase int
	sketchOnce  sync.Once
	sketches    []Sketch
	sketchErr   error
}

type decodeTable struct {
	huffman.Table
	parent  *decodeTable
	symbols []modelfile.Symbol // nil for a table of shapes
}

// Load reads and checks a model file. The Codec keeps parts of file.
func Load(file []byte) (*Codec, error) {
	model, id, err := modelfile.Parse(file)
	if err != nil {
		return nil, err
	}
	c, err := New(model)
	if err != nil {
		return nil, err
	}
	c.File, c.ID = file, id
	return c, nil
}

// New checks a model and compiles it. The model must not change afterwards.
func New(model *modelfile.Model) (*Codec, error) {
	c := &Codec{Model: model, Alphabets: model.Alphabets(), bases: make([]modelBase, len(model.Bases))}
	if err := model.Validate(c.Alphabets); err != nil {
		return nil, err
	}
	if err := c.compileTables(); err != nil {
		return nil, fmt.Errorf("model is %w: %w", ErrCorrupt, err)
	}
	for _, base := range model.Bases {
		c.largestBase = max(c.largestBase, base.Size)
	}
	c.indexOps()
	c.compileShapes()
	c.descriptors.init(model.Descriptors)
	c.vocabulary.init(model.Vocabulary)
	return c, nil
}

// coded returns the nearest table, from table up, that has a code.
func (c *Codec) coded(table uint16) uint16 {
	for len(c.Model.Tables[table].Code) == 0 {
		table = c.Model.Tables[table].Parent
	}
	return table
}

func (c *Codec) compileTables() error {
	count := 0
	for _, table := range c.Model.Tables {
		count += min(len(table.Code), 1)
	}
	slab := make([]decodeTable, count)
	c.tables = make([]*decodeTable, len(c.Model.Tables))
	for i, table := range c.Model.Tables {
		if len(table.Code) > 0 {
			c.tables[i], slab = &slab[0], slab[1:]
			if err := c.tables[i].Init(table.Code); err != nil {
				return err
			}
		}
	}
	for i, table := range c.Model.Tables {
		if len(table.Code) == 0 {
			c.tables[i] = c.tables[c.coded(table.Parent)]
		} else {
			c.tables[i].parent = c.tables[c.coded(table.Parent)]
			if root := c.Model.Root(uint16(i)); root != modelfile.ShapeRoot {
				c.tables[i].symbols = c.Alphabets[root].Symbols
			}
		}
	}
	return nil
}

func (c *Codec) indexOps() {
	c.ops = append(make([]*modelfile.Op, 0, 1+len(c.Model.Ops)), new(modelfile.UnknownOp()))
	for i := range c.Model.Ops {
		c.ops = append(c.ops, &c.Model.Ops[i])
	}
	c.opIndex = make([]uint16, int(c.ops[len(c.ops)-1].Opcode)+1)
	for i, op := range c.Model.Ops {
		c.opIndex[op.Opcode] = uint16(i + 1)
	}
}

// op returns what the model knows of the opcode in an instruction's first word.
func (c *Codec) op(header uint32) *modelfile.Op { return c.ops[c.opNumber(header)] }

func (c *Codec) opNumber(header uint32) uint16 {
	if opcode := int(header & 0xFFFF); opcode < len(c.opIndex) {
		return c.opIndex[opcode]
	}
	return 0
}

// A Handle lets package model give out a Codec that users cannot reach into.
type Handle struct{ codec *Codec }

// Handle wraps c.
func (c *Codec) Handle() *Handle { return &Handle{c} }

// Codec unwraps h.
func (h *Handle) Codec() *Codec { return h.codec }
