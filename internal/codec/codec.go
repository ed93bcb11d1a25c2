// Package codec turns a SPIR-V module into a bit stream and back.
//
// A module is first parsed into a program: its words, tagged, with dense ids in place of the real numbers.
// The program is coded instruction by instruction, and the real numbers after it. Every prediction lives in
// state, which the encoder and the decoder both drive: the encoder looks for the symbol that state would
// resolve to the word it has, and then lets state resolve it, as the decoder will.
//
// docs/format.md specifies the result.
package codec

import (
	"fmt"
	"sync"

	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/tables"
)

// A Codec is a model made ready for coding. It is safe for concurrent use.
type Codec struct {
	Model     *tables.Model
	File      []byte
	ID        uint32
	Alphabets [tables.Roots]*tables.Alphabet

	ops         []tables.Op // the unknown opcode, then the model's
	opIndex     []uint16    // by opcode
	tables      []*decodeTable
	shapes      []shape // by symbol
	descriptors descriptorIndex

	encodingOnce sync.Once
	encoding     *encoding
	bases        []modelBase
}

type decodeTable struct {
	huffman.Table
	parent *decodeTable
}

// A shape is a tables.Shape compiled for the decoder.
type shape struct {
	op     *tables.Op
	next   *decodeTable
	steps  []step // in coding order, or by position if count is set
	header uint32
	count  uint16
}

type step struct {
	symbol   tables.Symbol
	table    uint16
	position uint16
}

// Load reads and checks a model file. The Codec keeps parts of file.
func Load(file []byte) (*Codec, error) {
	model, id, err := tables.Parse(file)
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
func New(model *tables.Model) (*Codec, error) {
	c := &Codec{Model: model, Alphabets: model.Alphabets(), bases: make([]modelBase, len(model.Bases))}
	if err := model.Validate(c.Alphabets); err != nil {
		return nil, err
	}
	if err := c.compileTables(); err != nil {
		return nil, fmt.Errorf("model is %w: %w", ErrCorrupt, err)
	}
	c.indexOps()
	c.compileShapes()
	c.descriptors.init(model.Descriptors)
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
		}
	}
	return nil
}

func (c *Codec) indexOps() {
	c.ops = append([]tables.Op{tables.UnknownOp()}, c.Model.Ops...)
	c.opIndex = make([]uint16, int(c.ops[len(c.ops)-1].Opcode)+1)
	for i, op := range c.Model.Ops {
		c.opIndex[op.Opcode] = uint16(i + 1)
	}
}

// op returns what the model knows of the opcode in an instruction's first word.
func (c *Codec) op(header uint32) *tables.Op {
	if opcode := int(header & 0xFFFF); opcode < len(c.opIndex) {
		return &c.ops[c.opIndex[opcode]]
	}
	return &c.ops[0]
}

func (c *Codec) compileShapes() {
	total := 0
	for _, source := range c.Model.Shapes {
		total += len(source.Steps)
	}
	slab := make([]step, total)
	c.shapes = make([]shape, tables.FirstShape+len(c.Model.Shapes))
	for i, source := range c.Model.Shapes {
		n := len(source.Steps)
		compiled := shape{c.op(uint32(source.Opcode)), c.tables[source.Next], slab[:n], header(source.Opcode, n), source.Count}
		slab = slab[n:]
		for j := range compiled.steps {
			position := j + 1
			if source.Count == 0 {
				position = codingPosition(compiled.op, j, n)
			}
			from := source.Steps[position-1]
			compiled.steps[j] = step{c.Alphabets[tables.OperandRoot].Symbols[from.Symbol], from.Table, uint16(position)}
		}
		c.shapes[tables.FirstShape+i] = compiled
	}
}

// header returns the first word of an instruction.
func header(opcode uint16, operands int) uint32 { return uint32(operands+1)<<16 | uint32(opcode) }

// codingPosition returns the position of the operand that is coded i-th. A result type comes last,
// when the other operands can imply it.
func codingPosition(op *tables.Op, i, operands int) int {
	switch {
	case op.Result != 2:
		return i + 1
	case i == operands-1:
		return 1
	}
	return i + 2
}

// alternating returns the index, among n, that serves position: the last two alternate past the end.
func alternating(position, n int) int {
	if position > n {
		return n - 1 - (position-n)&1
	}
	return position - 1
}

// operandTable returns the table for an operand of an instruction whose shape, if any, has no fixed count.
func operandTable(sh *shape, op *tables.Op, position int) uint16 {
	switch {
	case sh != nil:
		return sh.steps[alternating(position, len(sh.steps))].table
	case position == int(op.Result):
		return tables.PlainResult
	case position < int(op.Result):
		return tables.PlainType
	}
	return tables.PlainOperand
}

// A Handle lets package model give out a Codec that users cannot reach into.
type Handle struct{ codec *Codec }

// Handle wraps c.
func (c *Codec) Handle() *Handle { return &Handle{c} }

// Codec unwraps h.
func (h *Handle) Codec() *Codec { return h.codec }
