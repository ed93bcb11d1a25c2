// The rules for a quick model's file (format.md, "The quick model").

package vectors

import "slices"

const (
	outOfRange   = "a field that is out of range"
	longWords    = "its code words are too long"
	pastAlphabet = "a symbol outside its alphabet"
)

// quickModelTwins makes one change to the smallest quick model.
func quickModelTwins[T any](l *list, name, reason string, sound, broken T, change func(*quickModel, T)) {
	twins(l, "quick model: "+name, reason, sound, broken, func(value T) []byte {
		m := smallestQuickModel()
		change(m, value)
		return m.bytes()
	})
}

func (l *list) quickModels() {
	file := smallestQuickModel().bytes()
	l.sound("the smallest quick model", file)
	l.corrupt("quick model: wrong id", "checksum", badSeal(file))
	l.corrupt("quick model: cut short", "cut short", quickModelFile(file[5:len(file)-5]))
	l.quickTables()
	l.quickSymbolsAndShapes()
	l.quickWordsAndHints()
}

// codeOfLength has a longest word of so many bits.
func codeOfLength(longest int) bits {
	var lengths []int
	for length := range longest {
		lengths = append(lengths, length+1)
	}
	return code(1, append(lengths, longest)...)
}

func (m *quickModel) addTables(count int, t table) {
	m.tables = append(m.tables, slices.Repeat([]table{t}, count)...)
}

func (l *list) quickTables() {
	escape := code(0, 0)
	quickModelTwins(l, "too few tables", "too few tables", 5, 4, func(m *quickModel, n int) { m.tables = m.tables[:n] })
	quickModelTwins(l, "too many tables", "too few tables", 1<<14, 1<<14+1, func(m *quickModel, n int) {
		m.addTables(n-quickRoots, table{stepRoot, escape})
	})
	quickModelTwins(l, "a root with a parent", wrongParent, 3, 2, func(m *quickModel, parent int) { m.tables[3].parent = parent })
	quickModelTwins(l, "a parent that is not earlier", wrongParent, 4, 5, func(m *quickModel, parent int) {
		m.addTables(1, table{parent, escape})
	})
	quickModelTwins(l, "five parents", wrongParent, 4, 5, func(m *quickModel, depth int) {
		for range depth {
			m.addTables(1, table{len(m.tables) - 1, escape})
		}
	})
	for _, root := range []int{shapeRoot, textRoot} {
		quickModelTwins(l, "an escape in a root", "has an escape", 1, 0, func(m *quickModel, first int) {
			m.tables[root].code = code(first, 1, 1)
		})
	}
	quickModelTwins(l, "an incomplete code", "", 1, 2, func(m *quickModel, length int) { m.tables[textRoot].code = code(1, 1, length) })
	quickModelTwins(l, "a long code word", longWords, 13, 14, func(m *quickModel, n int) { m.tables[textRoot].code = codeOfLength(n) })
	quickModelTwins(l, "the cells of all codes", longWords, 511, 512, func(m *quickModel, n int) {
		m.addTables(n, table{textRoot, codeOfLength(13)})
	})
	for root, size := range []int{9, firstWord + byteWords, 1} {
		quickModelTwins(l, "a symbol past the alphabet", pastAlphabet, size-1, size, func(m *quickModel, symbol int) {
			m.addTables(1, table{root, code(symbol, 0)})
		})
	}
	for _, c := range []struct{ context, sound, broken int }{
		{firstPieceAt - 1, shapeRoot, textRoot},
		{firstPieceAt, textRoot, stepRoot},
		{firstPieceAt + 1, quickRoots - 1, textRoot},
		{quickContexts - 1, quickRoots - 1, quickRoots},
	} {
		quickModelTwins(l, "the table of a context", outOfRange, c.sound, c.broken, func(m *quickModel, table int) {
			m.contexts[c.context] = table
		})
	}
}

func (l *list) quickSymbolsAndShapes() {
	quickModelTwins(l, "too many symbols", outOfRange, 4095, 4096, func(m *quickModel, n int) {
		m.symbols = slices.Repeat([]bits{quickSymbol(0, 0)}, n)
	})
	quickModelTwins(l, "too many extra bits", outOfRange, 32, 33, func(m *quickModel, n int) { m.symbols = []bits{quickSymbol(0, n)} })
	quickModelTwins(l, "extra bits that carry", outOfRange, -4, -3, func(m *quickModel, least int) {
		m.symbols = []bits{quickSymbol(least, 2)}
	})
	quickModelTwins(l, "too many shapes", outOfRange, 4087, 4088, func(m *quickModel, n int) {
		m.shapes = slices.Repeat([]bits{m.shape(shapeRoot, "00")}, n)
	})
	quickModelTwins(l, "the table after a shape", outOfRange, shapeRoot, stepRoot, func(m *quickModel, table int) {
		m.shapes = []bits{m.shape(table, "00")}
	})
	quickModelTwins(l, "the table of an open step", outOfRange, stepRoot, shapeRoot, func(m *quickModel, table int) {
		m.shapes = []bits{m.shape(shapeRoot, m.openStep(table))}
	})
}

// hintedOpcode has a layout of two like roles, and so has each of its cases.
func hintedOpcode(number, role, cases int) bits {
	layout := field(0, 5) + field(role, 4).times(2)
	return field(number, 16) + field(0, 2) + field(1, 3) + field(0, 8) + layout + field(cases, 16) + (field(0, 32) + layout).times(cases)
}

func (l *list) quickWordsAndHints() {
	quickModelTwins(l, "too many words", outOfRange, 3500, 3501, func(m *quickModel, n int) {
		m.words = slices.Repeat([]bits{m.word(textRoot, "thirty-two bytes, the most of it")}, n)
	})
	quickModelTwins(l, "the table after a byte", outOfRange, textRoot, shapeRoot, func(m *quickModel, table int) { m.afterByte = table })
	quickModelTwins(l, "the table after a word", outOfRange, textRoot, stepRoot, func(m *quickModel, table int) {
		m.words = []bits{m.word(table, "a")}
	})
	quickModelTwins(l, "too many opcodes", outOfRange, 4096, 4097, func(m *quickModel, n int) {
		for number := range n {
			m.opcodes = append(m.opcodes, hintedOpcode(number, 0, 0))
		}
	})
	quickModelTwins(l, "opcodes out of order", outOfRange, 8, 7, func(m *quickModel, second int) {
		m.slots = []bits{field(1, 32)}
		m.opcodes = []bits{hintedOpcode(7, 0, 0), hintedOpcode(second, 0, 0)}
	})
	quickModelTwins(l, "a role", outOfRange, 12, 13, func(m *quickModel, role int) { m.opcodes = []bits{hintedOpcode(0, role, 0)} })
	quickModelTwins(l, "too many cases", outOfRange, 1<<14, 1<<14+1, func(m *quickModel, n int) {
		m.opcodes = []bits{hintedOpcode(0, 0, n)}
	})
	quickModelTwins(l, "too many bases", outOfRange, 1023, 1024, func(m *quickModel, n int) {
		for range n {
			m.addBase(0, nil)
		}
	})
	quickModelTwins(l, "the sizes of the bases", outOfRange, 1<<25, 1<<25+1, func(m *quickModel, size int) {
		m.addBase(1<<25, nil)
		m.addBase(size, nil)
	})
	for _, broken := range []int{1, 3} {
		quickModelTwins(l, "the bytes of a base", "its bases do not fill it", 2, broken, func(m *quickModel, n int) {
			m.addBase(20, make([]byte, 2))
			m.rest = make([]byte, n)
		})
	}
}
