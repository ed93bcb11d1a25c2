// The parts of a quick model and of a quick body (format.md, "The quick coding"), and the model that codes the bodies.

package vectors

import (
	"slices"
	"sync"
)

// The tables of the model. The last is under stepRoot, and has only an escape that takes no bits.
const (
	shapeRoot = iota
	textRoot
	stepRoot
	quickRoots = 5
	openTable  = quickRoots
)

const (
	quickContexts = 63
	firstPieceAt  = 5 // the one context under textRoot
	byteWords     = 256
	firstWord     = 222 // the symbol of byte 0
	textSymbols   = 512 // of the model, which gives each nine bits
)

// The tags of steps, and some registers.
const (
	nameTag       = 0x80
	stringTag     = 0x40
	definitionTag = 0xC0

	startOf     = 32 // these three are added to a class
	lastDefined = 64
	lastUsed    = 96
	unread      = 255
)

// A quickModel holds the items of each section.
type quickModel struct {
	tables                                        []table
	contexts                                      [quickContexts]int
	symbols, shapes, words, slots, opcodes, bases []bits
	afterByte                                     int // the table that follows each byte of text
	rest                                          []byte
}

// smallestQuickModel has only the roots, and they have one symbol each.
func smallestQuickModel() *quickModel {
	m := &quickModel{afterByte: textRoot}
	for root := range quickRoots {
		m.tables = append(m.tables, table{root, code(0, 0)})
	}
	m.tables[shapeRoot].code = code(1, 0)
	m.tables[textRoot].code = code(1, 0)
	m.contexts[firstPieceAt] = textRoot
	for i := firstPieceAt + 1; i < quickContexts; i++ {
		m.contexts[i] = stepRoot
	}
	return m
}

func (m *quickModel) index(table int) bits { return field(table, widthOf(len(m.tables)-1)) }

func (m *quickModel) bytes() []byte {
	var tables []bits
	for _, t := range m.tables {
		tables = append(tables, m.index(t.parent)+t.code)
	}
	all := section(tables)
	for _, table := range m.contexts {
		all += m.index(table)
	}
	all += section(m.symbols) + section(m.shapes)
	all += field(len(m.words), 16) + m.index(m.afterByte).times(byteWords) + join(m.words)
	all += field(len(m.slots), 8) + join(m.slots) + section(m.opcodes) + section(m.bases)
	return quickModelFile(all.bytes(), m.rest)
}

func quickModelFile(parts ...[]byte) []byte {
	return slices.Concat([]byte("\xB5MVM\x02"), sealed(parts...))
}

// shape has no key.
func (m *quickModel) shape(next int, steps ...bits) bits {
	return m.index(next) + "0" + field(len(steps)-1, 3) + join(steps)
}

// openStep has the fixed part of the step in its place in the shape before.
func (m *quickModel) openStep(table int) bits { return "0" + "1" + m.index(table) }

func (m *quickModel) word(next int, text string) bits {
	b := m.index(next) + field(len(text)-1, 5)
	for _, c := range []byte(text) {
		b += field(int(c), 8)
	}
	return b
}

func (m *quickModel) addBase(size int, body []byte) {
	m.bases = append(m.bases, field(size, 32)+field(len(body), 32))
	m.rest = append(m.rest, body...)
}

// speltStep spells out a step whose value may be negative.
func speltStep(read, write, tag, value int) bits {
	signed := 2 * value
	if value < 0 {
		signed = -2*value - 1
	}
	width := widthOf(signed | 1)
	return field(tag, 8) + field(write, 8) + field(read, 8) + field(width-1, 5) + field(signed, width)
}

// quickSymbol stands for literals from least up.
func quickSymbol(least, extra int) bits {
	return "1" + speltStep(0, unread, 0, least) + field(extra, 6)
}

// The code words of the model's three shapes.
const (
	filler    bits = "00" // the literals 0 to 7
	oneOpen   bits = "010"
	eightOpen bits = "011"

	fillerSteps = 8
)

// The bases of the model.
const (
	soundQuickBase  = iota // a filler, and the string "ab"
	untidyQuickBase        // it breaks only rules that a base is not held to
	cutQuickBase
)

// QuickModel returns the file of the model that QuickBodies are coded with. Do not change it.
func QuickModel() []byte { return flatQuickModel() }

var flatQuickModel = sync.OnceValue(func() []byte {
	m := smallestQuickModel()
	m.tables[shapeRoot].code = code(1, 4, 4, 4, 4, 4, 4, 4, 4, len(oneOpen), len(eightOpen), len(filler))
	m.tables[textRoot].code = code(1, slices.Repeat([]int{9}, textSymbols)...)
	m.tables[stepRoot].code = code(0, 1, 1)
	m.tables = append(m.tables, table{stepRoot, code(0, 0)})
	m.symbols = []bits{quickSymbol(0, 8)}

	var literals []bits
	for value := range fillerSteps {
		literals = append(literals, "1"+"1"+speltStep(0, unread, 0, value)+"0")
	}
	open := m.openStep(openTable)
	m.shapes = []bits{m.shape(shapeRoot, open), m.shape(shapeRoot, slices.Repeat([]bits{open}, 8)...), m.shape(shapeRoot, literals...)}
	m.words = slices.Repeat([]bits{m.word(textRoot, "main\x00")}, 1+textSymbols-firstWord-byteWords)

	sound := withSteps(aString(0)).withText(0, chars("ab\x00"))
	m.addBase(sound.size(), sound.bytes())
	untidy := withSteps(aString(100), aString(100))
	untidy.between = []byte{0xFF}
	m.addBase(untidy.size(), untidy.bytes())
	m.addBase(sound.size(), sound.bytes()[:4])
	return m.bytes()
})

// anyStep is a step in any table of steps of the model.
func anyStep(read, write, tag, value int) bits { return "0" + speltStep(read, write, tag, value) }

// small is a literal below 256, or such a number.
func small(value int) bits { return "1" + field(value, 8) }

func anyLiteral(value int) bits { return anyStep(0, unread, 0, value) }

func header(opcode, length int) bits { return anyLiteral(length<<16 | opcode) }

func aString(stepsBack int) bits { return anyStep(0, 0, stringTag, stepsBack) }

// definition defines the next name of class 0.
func definition(move, value int) bits { return anyStep(0, lastDefined, definitionTag|move, value) }

func textSymbol(symbol int) bits { return field(symbol-1, 9) }

func chars(s string) (b bits) {
	for _, c := range []byte(s) {
		b += textSymbol(firstWord + int(c))
	}
	return b
}

// The kinds of piece.
const (
	matchPiece = iota
	prefixPiece
	stringsPiece
	onwardPiece
	counterPiece
)

// piece has a value below 32.
func piece(kind, value int) bits {
	const firstPiece, pieceSymbols, direct = 2, 44, 16
	if value < direct {
		return textSymbol(firstPiece + kind*pieceSymbols + value)
	}
	return textSymbol(firstPiece+kind*pieceSymbols+direct+(value-direct)/8) + field(value%8, 3)
}

// The kinds of copy.
const (
	farCopy = iota
	againCopy
	onwardCopy
	abreastCopy
)

// A quickBody holds the parts of a body.
type quickBody struct {
	words                           int
	text, shapes, copies, numbering bits // the last only if it is canonical
	opens                           bits
	between                         []byte // what lies between the sections
	base                            []byte // the field Base, if there is one
}

// withSteps starts with a filler, which keeps the body shorter than its module.
func withSteps(steps ...bits) quickBody {
	return quickBody{words: fillerSteps, shapes: filler}.then(steps...)
}

func (b quickBody) then(steps ...bits) quickBody {
	b.words += len(steps)
	b.shapes += oneOpen.times(len(steps))
	b.opens += join(steps)
	return b
}

// withText gives it strings that have so many words after their first.
func (b quickBody) withText(furtherWords int, text bits) quickBody {
	b.words += furtherWords
	b.text = text
	return b
}

func (b quickBody) copying(kind, length int, place bits, patches ...bits) quickBody {
	b.words += length
	b.shapes += field(8+2*kind+min(len(patches), 1), 4) + anyLiteral(length)
	b.copies += place + join(patches)
	return b
}

func (b quickBody) on(base int) quickBody {
	b.base = varint(base)
	return b
}

func (b quickBody) canonical(numbering bits) quickBody {
	b.numbering = numbering
	return b
}

func (b quickBody) size() int { return moduleSize(b.words) }

func (b quickBody) bytes() []byte {
	const endOfText = 1
	forward := "0" + small(0).times(3)
	if b.numbering == "" {
		forward += small(0) // the bound's excess
	}
	forward += b.text + textSymbol(endOfText) + b.shapes + b.copies + b.numbering
	backward := b.opens.bytes()
	slices.Reverse(backward)
	return slices.Concat(forward.bytes(), b.between, backward)
}

func (b quickBody) form() int {
	form := quickCoding
	if b.numbering != "" {
		form |= canonicalNumbering
	}
	if b.base != nil {
		form |= modelBase
	}
	return form
}

func (b quickBody) stream() []byte { return quickStream(b.form(), varint(b.size()), b.base, b.bytes()) }

func quickStream(form int, fields ...[]byte) []byte {
	id := QuickModel()[len(QuickModel())-4:]
	return sealed([]byte{0xB5, 0x56, 0x20, byte(form)}, id, slices.Concat(fields...))
}
