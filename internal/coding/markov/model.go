// A model file lists codes and shapes as compactly as it can. This file lays them out for decoding.

package markov

import (
	"fmt"

	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// A Model is the contents of a model file, made ready for decoding. It is safe for concurrent use.
type Model struct {
	*modelfile.Model
	program.Opcodes
	Alphabets [modelfile.Roots]*modelfile.Alphabet

	tables      []*decodeTable // by index. One with no code shares its parent's
	shapes      []shape        // by symbol
	descriptors descriptorIndex
	vocabulary  vocabulary
}

type decodeTable struct {
	huffman.Table
	parent  *decodeTable
	symbols []modelfile.Symbol // nil for a table of shapes
}

// Compile checks a model and lays it out. The source must not change afterwards.
func Compile(source *modelfile.Model) (*Model, error) {
	m := &Model{Model: source, Alphabets: source.Alphabets()}
	if err := source.Validate(m.Alphabets); err != nil {
		return nil, err
	}
	if err := m.compileTables(); err != nil {
		return nil, fmt.Errorf("model is %w: %w", format.ErrCorrupt, err)
	}
	m.Opcodes = program.NewOpcodes(source.Ops)
	m.compileShapes()
	m.descriptors.init(source.Descriptors)
	m.vocabulary.init(source.Vocabulary)
	return m, nil
}

// Coded returns the nearest table, from table up, that has a code.
func (m *Model) Coded(table uint16) uint16 {
	for len(m.Tables[table].Code) == 0 {
		table = m.Tables[table].Parent
	}
	return table
}

func (m *Model) compileTables() error {
	count := 0
	for _, table := range m.Tables {
		count += min(len(table.Code), 1)
	}
	slab := make([]decodeTable, count)
	m.tables = make([]*decodeTable, len(m.Tables))
	for i, table := range m.Tables {
		if len(table.Code) == 0 {
			continue
		}
		m.tables[i] = &slab[0]
		slab = slab[1:]
		if err := m.tables[i].Init(table.Code); err != nil {
			return err
		}
	}
	for i, table := range m.Tables {
		parent := m.tables[m.Coded(table.Parent)]
		if len(table.Code) == 0 {
			m.tables[i] = parent
			continue
		}
		m.tables[i].parent = parent
		if root := m.Root(uint16(i)); root != modelfile.ShapeRoot {
			m.tables[i].symbols = m.Alphabets[root].Symbols
		}
	}
	return nil
}
