// A model's tables, with the lengths of their code words and the way that an escape leads from one to the next.

package trace

import (
	"cmp"
	"slices"

	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/coding/markov/symbolname"
	quickname "github.com/markv/markv/internal/coding/quick/symbolname"
	"github.com/markv/markv/internal/format/modelfile"
)

// A Table is one of a model's contexts.
type Table struct {
	Index   int    // as "markv model dump" numbers it
	Name    string // such as "shape after OpLoad"; not unique
	Symbols int    // the size of its alphabet

	code *code
}

// A code is that of one table. The tables below it that have none of their own share it.
type code struct {
	table   *Table
	entries []huffman.Entry // in order of symbol
	parent  *code           // where its escape leads; nil for a root
}

func tablesOf(m *coding.Model) (tables []Table) {
	if m.Quick != nil {
		for i, name := range quickname.Tables(m.Quick.Quick) {
			tables = append(tables, Table{Index: i, Name: name, Symbols: m.Quick.AlphabetSize(m.Quick.Root(uint16(i)))})
		}
		linkCodes(tables, m.Quick.Tables)
		return tables
	}
	sizes := m.Markov.AlphabetSizes(m.Markov.Alphabets)
	for i, name := range symbolname.Tables(m.Markov) {
		tables = append(tables, Table{Index: i, Name: name, Symbols: sizes[m.Markov.Root(uint16(i))]})
	}
	linkCodes(tables, m.Markov.Tables)
	return tables
}

// linkCodes gives each table its code. Every root has one.
func linkCodes(tables []Table, sources []modelfile.Table) {
	codes := make([]code, len(sources))
	nearest := func(index uint16) *code {
		for len(sources[index].Code) == 0 {
			index = sources[index].Parent
		}
		return &codes[index]
	}
	for i, source := range sources {
		codes[i] = code{table: &tables[i], entries: source.Code}
		if i >= modelfile.Roots {
			codes[i].parent = nearest(source.Parent)
		}
		tables[i].code = nearest(uint16(i))
	}
}

func (c *code) length(index int) (bits int, ok bool) {
	i, ok := slices.BinarySearchFunc(c.entries, index, func(e huffman.Entry, index int) int { return cmp.Compare(int(e.Symbol), index) })
	if !ok {
		return 0, false
	}
	return int(c.entries[i].Length), true
}

// CodeBits returns what it would cost to code a symbol in this table, given its index from 0 to Symbols-1.
// If the table lacks the symbol, the cost includes the escapes to a more general table that has it.
// If none has it, ok is false.
//
// Index 0 is the escape from the most general table. Only the quick coding has that, and plain bits follow it.
func (t *Table) CodeBits(index int) (bits int, ok bool) {
	for c := t.code; c != nil; c = c.parent {
		if length, found := c.length(index); found && (index != modelfile.Escape || c.parent == nil) {
			return bits + length, true
		}
		escape, found := c.length(modelfile.Escape)
		if !found {
			break
		}
		bits += escape
	}
	return 0, false
}

// A CodeWord is one step on a symbol's way through the tables.
type CodeWord struct {
	// Table is the table whose code has the word. A table with no code of its own uses that of a more general one,
	// so even the first word may be from another table than the symbol's.
	Table *Table
	Bits  int // the word's length
}

// Path returns the code words that were read for the symbol: one for each of its Escapes, and then that of its Index.
// Their bits add up to CodeBits. It is nil if the symbol has no Table.
func (s Symbol) Path() []CodeWord {
	if s.Table == nil || s.Table.code == nil {
		return nil
	}
	path := make([]CodeWord, 0, s.Escapes+1)
	c := s.Table.code
	for range s.Escapes {
		bits, _ := c.length(modelfile.Escape)
		path = append(path, CodeWord{c.table, bits})
		c = c.parent
	}
	bits, _ := c.length(s.Index)
	return append(path, CodeWord{c.table, bits})
}
