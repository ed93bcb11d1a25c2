package search

import (
	"slices"

	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/format/modelfile"
)

// Tables is a model as the encoder needs it. Programs that only decode never build one. It is safe for concurrent use.
type Tables struct {
	model *markov.Model

	codes  intMap   // by table and symbol: codePresent | word<<4 | length
	coded  []uint16 // by table: Codec.coded
	parent []uint16 // by table: the coded table that its escape leads to
	shapes shapeTree
	common [4]intMap // by commonKey and value: the symbol

	words       intMap                          // the vocabulary as a trie; by node and byte: the next node. Node 1+b is the byte b
	wordAt      []uint16                        // by node: the symbol of the word that ends there, or 0
	textCosts   [][]uint8                       // by coded table and symbol, extra bits included
	sourceCosts [modelfile.MatchSources][]uint8 // by number's symbol, likewise

	// A model turns a feature off by leaving its symbols out.
	hasKind   [modelfile.Kinds]bool
	hasCopies bool
}

const (
	codePresent = 1 << 31
	// impossible is the cost of a symbol that the model has no code for.
	impossible = 255
)

// NewTables indexes a model for encoding.
func NewTables(c *markov.Model) *Tables {
	e := &Tables{model: c, shapes: newShapeTree(c)}
	e.indexCodes(c)
	e.indexCommon(c)
	e.indexVocabulary(c)
	e.textCosts = make([][]uint8, len(c.Tables))
	for table := range uint16(len(c.Tables)) {
		if c.Root(table) == modelfile.TextRoot {
			e.priceText(c, e.coded[table])
		}
	}
	for _, entry := range c.Tables[modelfile.OperandRoot].Code {
		e.hasKind[c.Alphabets[modelfile.OperandRoot].Symbols[entry.Symbol].Kind] = true
	}
	e.hasCopies = e.phrase(modelfile.ShapeRoot, modelfile.CopyBack).key != 0
	e.priceSources(c)
	return e
}

func codeKey(table, symbol uint16) uint32 { return uint32(table)<<16 | uint32(symbol) }

func (e *Tables) indexCodes(c *markov.Model) {
	total := 0
	for _, table := range c.Tables {
		total += len(table.Code)
	}
	e.codes = newIntMap(total)
	for i, table := range c.Tables {
		e.coded, e.parent = append(e.coded, c.Coded(uint16(i))), append(e.parent, c.Coded(table.Parent))
		words, _ := huffman.Words(table.Code) // New has checked each code that is not empty
		for j, entry := range table.Code {
			e.codes.set(codeKey(uint16(i), entry.Symbol), codePresent|uint32(words[j])<<4|uint32(entry.Length))
		}
	}
}

// phrase returns the code words that say symbol in a table. Its key is 0 if there are none, or too many bits.
func (e *Tables) phrase(table, symbol uint16) phrase {
	p := phrase{key: codeKey(table, symbol)}
	for table = e.coded[table]; ; table = e.parent[table] {
		code := e.codes.get(codeKey(table, symbol))
		found := code != 0
		if !found {
			code = e.codes.get(codeKey(table, modelfile.Escape))
		}
		p.bits, p.length = p.bits<<(code&15)|uint64(code&^codePresent>>4), p.length+uint8(code&15)
		if code == 0 || p.length > 63 {
			return phrase{}
		}
		if found {
			return p
		}
	}
}

// priceSources works out the bits that each number takes as the source of a match of text.
func (e *Tables) priceSources(c *markov.Model) {
	for source := range e.sourceCosts {
		for i, symbol := range c.Alphabets[modelfile.NumberRoot].Symbols {
			cost := uint8(impossible)
			if p := e.phrase(uint16(modelfile.MatchSource+source), uint16(i)); p.key != 0 {
				cost = p.length + symbol.Extra
			}
			e.sourceCosts[source] = append(e.sourceCosts[source], cost)
		}
	}
}

func commonKey(kind modelfile.Kind, list uint8) int {
	if kind == modelfile.Offset {
		return 1 + int(list)
	}
	return 0
}

func (e *Tables) indexCommon(c *markov.Model) {
	symbols := c.Alphabets[modelfile.OperandRoot].Symbols
	for key := range e.common {
		e.common[key] = newIntMap(len(c.Common))
	}
	for i := len(symbols) - len(c.Common); i < len(symbols); i++ {
		e.common[commonKey(symbols[i].Kind, symbols[i].List)].set(symbols[i].Least, uint32(i))
	}
}

func (e *Tables) indexVocabulary(c *markov.Model) {
	total := 0
	for _, word := range c.Vocabulary {
		total += len(word)
	}
	e.words, e.wordAt = newIntMap(total), make([]uint16, 1, 257+total)
	first := c.Alphabets[modelfile.TextRoot].Fixed(modelfile.Word)
	for b := range uint16(256) {
		e.wordAt = append(e.wordAt, first+b)
	}
	for i, word := range c.Vocabulary {
		node := 1 + uint32(word[0])
		for _, b := range []byte(word[1:]) {
			slot := e.words.slot(node<<8 | uint32(b))
			if slot.value == 0 {
				*slot = intSlot{node<<8 | uint32(b), uint32(len(e.wordAt))}
				e.wordAt = append(e.wordAt, 0)
			}
			node = slot.value
		}
		e.wordAt[node] = first + 256 + uint16(i)
	}
}

func (e *Tables) priceText(c *markov.Model, table uint16) []uint8 {
	if e.textCosts[table] != nil {
		return e.textCosts[table]
	}
	symbols, code := c.Alphabets[modelfile.TextRoot].Symbols, c.Tables[table].Code
	var costs []uint8
	if code[0].Symbol == modelfile.Escape {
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
