package codec

import (
	"slices"

	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/tables"
)

// encoding is the model as the encoder needs it. Programs that only decode never build it.
type encoding struct {
	codes  intMap   // by table and symbol: codePresent | word<<4 | length
	coded  []uint16 // by table: Codec.coded
	parent []uint16 // by table: the coded table that its escape leads to
	shapes shapeTree
	common [4]intMap // by commonKey and value: the symbol

	words     intMap    // the vocabulary as a trie; by node and byte: the next node
	wordAt    []uint16  // by node: the symbol of the word that ends there, or 0
	textCosts [][]uint8 // by coded table and symbol, extra bits included

	// A model turns a feature off by leaving its symbols out.
	hasKind   [tables.Kinds]bool
	hasCopies bool
}

const (
	codePresent = 1 << 31
	// impossible is the cost of a symbol that the model has no code for.
	impossible = 255
)

func (c *Codec) forEncoding() *encoding {
	c.encodingOnce.Do(func() {
		e := &encoding{shapes: newShapeTree(c)}
		e.indexCodes(c)
		e.indexCommon(c)
		e.indexVocabulary(c)
		e.textCosts = make([][]uint8, len(c.Model.Tables))
		for table := range uint16(len(c.Model.Tables)) {
			if c.Model.Root(table) == tables.TextRoot {
				e.priceText(c, e.coded[table])
			}
		}
		for _, entry := range c.Model.Tables[tables.OperandRoot].Code {
			e.hasKind[c.Alphabets[tables.OperandRoot].Symbols[entry.Symbol].Kind] = true
		}
		e.hasCopies = e.cost(tables.ShapeRoot, tables.CopyBack) != impossible
		c.encoding = e
	})
	return c.encoding
}

func codeKey(table, symbol uint16) uint32 { return uint32(table)<<16 | uint32(symbol) }

func (e *encoding) indexCodes(c *Codec) {
	total := 0
	for _, table := range c.Model.Tables {
		total += len(table.Code)
	}
	e.codes = newIntMap(total)
	for i, table := range c.Model.Tables {
		e.coded, e.parent = append(e.coded, c.coded(uint16(i))), append(e.parent, c.coded(table.Parent))
		words, _ := huffman.Words(table.Code) // New has checked each code that is not empty
		for j, entry := range table.Code {
			e.codes.set(codeKey(uint16(i), entry.Symbol), codePresent|uint32(words[j])<<4|uint32(entry.Length))
		}
	}
}

// walk visits the code words that say symbol in a table, escapes first, and reports whether there are any such.
func (e *encoding) walk(table, symbol uint16, visit func(word uint32, length uint8)) bool {
	for table = e.coded[table]; ; table = e.parent[table] {
		code := e.codes.get(codeKey(table, symbol))
		found := code != 0
		if !found {
			if code = e.codes.get(codeKey(table, tables.Escape)); code == 0 {
				return false
			}
		}
		visit(code&^codePresent>>4, uint8(code&15))
		if found {
			return true
		}
	}
}

// cost returns the bits that say symbol in a table, or impossible.
func (e *encoding) cost(table, symbol uint16) int {
	total := 0
	if !e.walk(table, symbol, func(_ uint32, length uint8) { total += int(length) }) {
		return impossible
	}
	return total
}

func commonKey(kind tables.Kind, list uint8) int {
	if kind == tables.Offset {
		return 1 + int(list)
	}
	return 0
}

func (e *encoding) indexCommon(c *Codec) {
	symbols := c.Alphabets[tables.OperandRoot].Symbols
	for key := range e.common {
		e.common[key] = newIntMap(len(c.Model.Common))
	}
	for i := len(symbols) - len(c.Model.Common); i < len(symbols); i++ {
		e.common[commonKey(symbols[i].Kind, symbols[i].List)].set(symbols[i].Base, uint32(i))
	}
}

func (e *encoding) indexVocabulary(c *Codec) {
	total := 0
	for _, word := range c.Model.Vocabulary {
		total += len(word)
	}
	e.words, e.wordAt = newIntMap(total), make([]uint16, 1, total+1)
	for i, word := range c.Model.Vocabulary {
		node := uint32(0)
		for _, b := range []byte(word) {
			slot := e.words.slot(node<<8 | uint32(b))
			if slot.value == 0 {
				*slot = intSlot{node<<8 | uint32(b), uint32(len(e.wordAt))}
				e.wordAt = append(e.wordAt, 0)
			}
			node = slot.value
		}
		e.wordAt[node] = c.Alphabets[tables.TextRoot].Fixed(tables.Word) + 256 + uint16(i)
	}
}

func (e *encoding) priceText(c *Codec, table uint16) []uint8 {
	if e.textCosts[table] != nil {
		return e.textCosts[table]
	}
	symbols, code := c.Alphabets[tables.TextRoot].Symbols, c.Model.Tables[table].Code
	var costs []uint8
	if code[0].Symbol == tables.Escape {
		costs = slices.Clone(e.priceText(c, e.parent[table]))
		for i, cost := range costs {
			costs[i] = uint8(min(int(cost)+int(code[0].Length), impossible))
		}
	} else {
		costs = slices.Repeat([]uint8{impossible}, len(symbols))
	}
	for _, entry := range code {
		costs[entry.Symbol] = entry.Length + symbols[entry.Symbol].Extra
	}
	e.textCosts[table] = costs
	return costs
}
