package vectors

import (
	"slices"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
)

const (
	overLimit   = "a section is cut short or over its limit"
	wrongParent = "a table has the wrong parent"
	badRoot     = "a root table is empty or has an escape"
	badOpcode   = "an opcode is out of order or out of range"
	badShape    = "a shape is out of range"
	notFilled   = "its words and bases do not fill it"
)

// Models returns model files, to be loaded.
func Models() []Vector {
	var l list
	l.modelFrames()
	l.modelCounts()
	l.modelTables()
	l.modelOpcodes()
	l.modelShapes()
	l.quickModels()
	return l
}

// modelTwins makes one change to the smallest model.
func modelTwins[T any](l *list, name, reason string, sound, broken T, change func(*model, T)) {
	twins(l, name, reason, sound, broken, func(value T) []byte {
		m := smallestModel()
		change(m, value)
		return m.bytes()
	})
}

func (l *list) modelFrames() {
	file := smallestModel().bytes()
	l.sound("the smallest model", file)
	l.refused("magic", modelfile.ErrNotModel, "", with(file, 3, 'P'))
	l.refused("version 3, before the id", format.ErrTooNew, "version 3", badSeal(with(file, 4, 3)))
	l.corrupt("version 0", "model is", with(file, 4, 0))
	l.corrupt("no id", "model is", file[:8])
	l.corrupt("wrong id", "checksum", badSeal(file))
	l.corrupt("sections cut short", overLimit, modelFile(file[5:len(file)-5]))

	const baseItemSize = 8
	modelTwins(l, "file size", "larger than a model can be", 1<<26, 1<<26+1, func(m *model, size int) {
		m.addBase(0, make([]byte, size-len(file)-baseItemSize))
	})
	word := func(m *model, text string) {
		m.words = []bits{field(2, 6)}
		m.rest = []byte(text)
	}
	modelTwins(l, "a word cut short", notFilled, "ab", "a", word)
	modelTwins(l, "a byte after the words", notFilled, "ab", "abc", word)
	modelTwins(l, "an empty word", "a word is empty", "a", "", func(m *model, text string) {
		m.words = []bits{field(len(text), 6)}
		m.rest = []byte(text)
	})
	modelTwins(l, "a base cut short", notFilled, 2, 1, func(m *model, kept int) {
		m.addBase(20, make([]byte, 2))
		m.rest = m.rest[:kept]
	})
	modelTwins(l, "the sizes of the bases", overLimit, 1<<25, 1<<25+1, func(m *model, size int) {
		m.addBase(1<<25, nil)
		m.addBase(size, nil)
	})
	modelTwins(l, "descriptors rise", "descriptors are out of order", 8, 7, func(m *model, hash int) {
		m.descriptors = []bits{field(7, 32), field(hash, 32)}
	})
	modelTwins(l, "the list of a common value", overLimit, 2, 3, func(m *model, list int) {
		m.common = []bits{"1" + field(list, 2) + field(0, 32)}
	})
}

func (l *list) modelCounts() {
	atMost := func(name string, most int, add func(m *model, i int)) {
		modelTwins(l, "too many "+name, overLimit, most, most+1, func(m *model, count int) {
			for i := range count {
				add(m, i)
			}
		})
	}
	modelTwins(l, "too few tables", "too few tables", 353, 352, func(m *model, n int) { m.tables = m.tables[:n] })
	atMost("tables", 16384-353, func(m *model, _ int) { m.tables = append(m.tables, table{}) })
	atMost("opcodes", 4096, func(m *model, i int) { m.opcodes = append(m.opcodes, opcode{number: i}.bits()) })
	atMost("descriptors", 1023, func(m *model, i int) { m.descriptors = append(m.descriptors, field(i, 32)) })
	atMost("common values", 1023, func(m *model, i int) { m.common = append(m.common, "000"+field(i, 32)) })
	atMost("shapes", 4089, func(m *model, _ int) { m.shapes = append(m.shapes, shape(0, "")) })
	atMost("bases", 1023, func(m *model, _ int) { m.addBase(20, nil) })
	atMost("words", 3500, func(m *model, _ int) {
		m.words = append(m.words, field(1, 6))
		m.rest = append(m.rest, 'a')
	})
	modelTwins(l, "too many cases", overLimit, 1, 2, func(m *model, cases int) {
		m.opcodes = []bits{opcode{selector: 1, cases: 16383}.bits(), opcode{number: 1, selector: 1, cases: cases}.bits()}
	})
	modelTwins(l, "too many entries in codes", overLimit, 1<<20, 1<<20+1, func(m *model, entries int) {
		large := table{modelfile.OperandRoot, code(0, slices.Repeat([]int{10}, 1024)...)}
		single := table{modelfile.OperandRoot, code(1, 0)}
		entries -= modelfile.Roots
		m.tables = append(m.tables, slices.Repeat([]table{large}, entries/1024)...)
		m.tables = append(m.tables, slices.Repeat([]table{single}, entries%1024)...)
	})
}

func (l *list) modelTables() {
	codeOf := func(table int) func(*model, bits) {
		return func(m *model, code bits) { m.tables[table].code = code }
	}
	parentOf := func(table int) func(*model, int) {
		return func(m *model, parent int) { m.tables[table].parent = parent }
	}
	modelTwins(l, "an incomplete code", "huffman", code(1, 1, 1), code(1, 1, 2), codeOf(5))
	modelTwins(l, "an overfull code", "huffman", code(1, 1, 2, 2), code(1, 1, 1, 2), codeOf(5))
	modelTwins(l, "a code of one entry takes bits", "huffman", code(1, 0), code(1, 1), codeOf(5))
	modelTwins(l, "a root with no code", badRoot, code(1, 0), "", codeOf(4))
	modelTwins(l, "a root with an escape", badRoot, code(1, 1, 1), code(0, 1, 1), codeOf(4))
	modelTwins(l, "a root under another", wrongParent, 4, 3, parentOf(4))
	modelTwins(l, "a fixed table under the wrong root", wrongParent, 3, 4, parentOf(352))
	modelTwins(l, "a parent that does not exist", wrongParent, 352, 353, parentOf(351))
	modelTwins(l, "a table that is its own parent", wrongParent, 351, 352, parentOf(352))
	modelTwins(l, "steps to a root", wrongParent, 4, 5, func(m *model, steps int) {
		for i := range steps - 1 {
			m.tables[modelfile.TextAfter+i].parent = modelfile.TextAfter + i + 1
		}
	})
	empty := new(modelfile.Model)
	for root, size := range empty.AlphabetSizes(empty.Alphabets()) {
		name := "a symbol past the alphabet of " + [...]string{"shapes", "operands", "numbers", "text", "moves"}[root]
		modelTwins(l, name, "outside its alphabet", code(size-1, 0), code(size, 0), codeOf(root))
	}
}

func (l *list) modelOpcodes() {
	pair := func(name, reason string, sound, broken opcode) {
		modelTwins(l, "opcode: "+name, reason, sound, broken, func(m *model, o opcode) { m.opcodes = []bits{o.bits()} })
	}
	tables := func(afterCopy, mask, text, name int) opcode {
		return opcode{tables: index(afterCopy) + index(mask) + index(text) + index(name)}
	}
	pair("Result", badOpcode, opcode{result: 2}, opcode{result: 3})
	pair("Selector", badOpcode, opcode{result: 2, selector: 3}, opcode{result: 2, selector: 2})
	pair("Outside", badOpcode, opcode{outside: 13}, opcode{outside: 14})
	pair("Inside", badOpcode, opcode{inside: 13}, opcode{inside: 14})
	pair("Rule", badOpcode, opcode{rule: 9}, opcode{rule: 10})
	pair("a role", overLimit, opcode{role: 12}, opcode{role: 13})
	pair("After_Copy", badOpcode, tables(0, 2, 3, 3), tables(1, 2, 3, 3))
	pair("Mask", badOpcode, tables(0, 2, 3, 3), tables(0, 0, 3, 3))
	pair("Text", badOpcode, tables(0, 2, 3, 3), tables(0, 2, 4, 3))
	pair("Name", badOpcode, tables(0, 2, 3, 352), tables(0, 2, 3, 353))
	modelTwins(l, "opcodes rise", badOpcode, 8, 7, func(m *model, number int) {
		m.opcodes = []bits{opcode{number: 7}.bits(), opcode{number: number}.bits()}
	})
}

func (l *list) modelShapes() {
	pair := func(name string, sound, broken bits) {
		modelTwins(l, "shape: "+name, badShape, sound, broken, func(m *model, s bits) { m.shapes = []bits{s} })
	}
	symbols := len(new(modelfile.Model).Alphabets()[modelfile.OperandRoot].Symbols)
	read := step(0, index(1))
	given := step(1, "")
	counted := shape(0, index(2), read, read)
	pair("Next", shape(8, ""), shape(9, ""))
	pair("Count under the wrong root", counted, shape(0, index(1), read, read))
	pair("Count with one step", counted, shape(0, index(2), read))
	pair("Count and a step with no table", counted, shape(0, index(2), read, given))
	pair("a Count of 0 is none", shape(0, index(0), given), shape(0, index(2), given))
	pair("Symbol", shape(0, "", step(symbols-1, "")), shape(0, "", step(symbols, "")))
	pair("a hint", shape(0, "", step(symbols-1, index(1))), shape(0, "", step(symbols, index(1))))
	pair("Table", shape(0, "", read), shape(0, "", step(0, index(2))))
	pair("an escape with no table", shape(0, "", given), shape(0, "", step(0, "")))
	pair("a Table of 0 is none", shape(0, "", step(1, index(0))), shape(0, "", step(0, index(0))))
}
