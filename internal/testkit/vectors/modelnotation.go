// The parts of a model file (format.md, "The model file").

package vectors

import (
	"slices"

	"github.com/markv/markv/internal/format/modelfile"
)

type table struct {
	parent int
	code   bits // or none
}

// A model holds the items of each section.
type model struct {
	tables                                             []table
	opcodes, descriptors, common, shapes, words, bases []bits
	rest                                               []byte // the words and the bases themselves
}

// smallestModel has only the fixed tables, and each root has only symbol 1.
func smallestModel() *model {
	m := new(model)
	for i := range modelfile.FixedTables {
		m.tables = append(m.tables, table{parent: int(modelfile.FixedRoot(i))})
	}
	for root := range modelfile.Roots {
		m.tables[root].code = code(1, 0)
	}
	return m
}

func (m *model) bytes() []byte {
	var tables []bits
	for _, t := range m.tables {
		tables = append(tables, field(t.parent, widthOf(len(m.tables)-1))+optional(t.code))
	}
	var sections bits
	for _, items := range [][]bits{tables, m.opcodes, m.descriptors, m.common, m.shapes, m.words, m.bases} {
		sections += section(items)
	}
	return modelFile(sections.bytes(), m.rest)
}

func modelFile(parts ...[]byte) []byte { return slices.Concat([]byte("\xB5MVM\x01"), sealed(parts...)) }

func section(items []bits) bits { return field(len(items), 16) + join(items) }

// optional puts a flag before fields that may be absent.
func optional(fields bits) bits {
	if fields == "" {
		return "0"
	}
	return "1" + fields
}

// index names a table in a model that has at most 512.
func index(table int) bits { return field(table, 9) }

// code gives lengths to the symbols from first on.
func code(first int, lengths ...int) bits {
	width := widthOf(first)
	entries := []bits{field(first, width) + field(lengths[0], 4)}
	for _, length := range lengths[1:] {
		entries = append(entries, field(0, width)+field(length, 4))
	}
	return field(len(lengths)-1, 12) + field(width, 4) + join(entries)
}

type opcode struct {
	number, result, selector, outside, inside, rule, role, cases int
	tables                                                       bits
}

func (o opcode) bits() bits {
	layout := field(0, 5) + field(o.role, 4).times(2)
	b := field(o.number, 16) + field(o.result, 2) + field(o.selector, 3) + field(o.outside, 4) + field(o.inside, 4) +
		field(o.rule, 4) + field(modelfile.NoScope, 2) + optional(o.tables) + layout
	if o.selector != 0 {
		b += field(o.cases, 16) + (field(0, 32) + layout).times(o.cases)
	}
	return b
}

func shape(next int, count bits, steps ...bits) bits {
	return field(opUnlisted, 16) + index(next) + field(len(steps), 4) + optional(count) + join(steps)
}

func step(symbol int, table bits) bits { return field(symbol, 12) + optional(table) }

func (m *model) addBase(size int, body []byte) {
	m.bases = append(m.bases, field(size, 32)+field(len(body), 32))
	m.rest = append(m.rest, body...)
}
