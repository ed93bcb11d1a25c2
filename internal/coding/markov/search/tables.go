// A model turned round for encoding. A decoder goes from bits to symbols; the encoder needs the bits of a symbol,
// the symbol of a value, the shape of some operands, and the cost of each piece of text. These are worked out once.

package search

import (
	"slices"

	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// Tables is a model as the encoder needs it. Programs that only decode never build one. It is safe for concurrent use.
type Tables struct {
	model *markov.Model

	codes  intMap   // by table and symbol: codePresent | word<<lengthBits | length
	coded  []uint16 // by table: the nearest that has a code
	parent []uint16 // by table: the coded table that its escape leads to
	shapes shapeTree
	common [commonKeys]intMap // by commonKey and value: the symbol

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
	// A code word's length takes the low bits of its entry.
	lengthBits = 4
	lengthMask = 1<<lengthBits - 1
	// byteValues is how many words of one byte come before the vocabulary's.
	byteValues = 256
	// commonKeys counts literals, and the three kinds of offset.
	commonKeys = 4
	// impossible is the cost of a symbol that the model has no code for.
	impossible = 255
)

// Opcodes returns the layouts by which a module has to be parsed for the model.
func (t *Tables) Opcodes() *program.Opcodes { return &t.model.Opcodes }

// NewTables indexes a model for encoding.
func NewTables(model *markov.Model) *Tables {
	t := &Tables{model: model, shapes: newShapeTree(model)}
	t.indexCodes(model)
	t.indexCommon(model)
	t.indexVocabulary(model)
	t.textCosts = make([][]uint8, len(model.Tables))
	for table := range uint16(len(model.Tables)) {
		if model.Root(table) == modelfile.TextRoot {
			t.priceText(model, t.coded[table])
		}
	}
	for _, entry := range model.Tables[modelfile.OperandRoot].Code {
		t.hasKind[model.Alphabets[modelfile.OperandRoot].Symbols[entry.Symbol].Kind] = true
	}
	t.hasCopies = t.phrase(modelfile.ShapeRoot, modelfile.CopyBack).key != 0
	t.priceSources(model)
	return t
}

func codeKey(table, symbol uint16) uint32 { return uint32(table)<<16 | uint32(symbol) }

func (t *Tables) indexCodes(model *markov.Model) {
	total := 0
	for _, table := range model.Tables {
		total += len(table.Code)
	}
	t.codes = newIntMap(total)
	for i, table := range model.Tables {
		t.coded = append(t.coded, model.Coded(uint16(i)))
		t.parent = append(t.parent, model.Coded(table.Parent))
		words, _ := huffman.Words(table.Code) // Compile has checked each code that is not empty
		for j, entry := range table.Code {
			t.codes.set(codeKey(uint16(i), entry.Symbol), codePresent|uint32(words[j])<<lengthBits|uint32(entry.Length))
		}
	}
}

// phrase returns the code words that say symbol in a table. Its key is 0 if there are none, or too many bits.
func (t *Tables) phrase(table, symbol uint16) phrase {
	p := phrase{key: codeKey(table, symbol)}
	for table = t.coded[table]; ; table = t.parent[table] {
		code := t.codes.get(codeKey(table, symbol))
		found := code != 0
		if !found {
			code = t.codes.get(codeKey(table, modelfile.Escape))
		}
		p.bits = p.bits<<(code&lengthMask) | uint64(code&^codePresent>>lengthBits)
		p.length = p.length + uint8(code&lengthMask)
		if code == 0 || p.length > maxFieldBits {
			return phrase{}
		}
		if found {
			return p
		}
	}
}

// priceSources works out the bits that each number takes as the source of a match of text.
func (t *Tables) priceSources(model *markov.Model) {
	for source := range t.sourceCosts {
		for i, symbol := range model.Alphabets[modelfile.NumberRoot].Symbols {
			cost := uint8(impossible)
			if p := t.phrase(uint16(modelfile.MatchSource+source), uint16(i)); p.key != 0 {
				cost = p.length + symbol.Extra
			}
			t.sourceCosts[source] = append(t.sourceCosts[source], cost)
		}
	}
}

func commonKey(kind modelfile.Kind, list uint8) int {
	if kind == modelfile.Offset {
		return 1 + int(list)
	}
	return 0
}

func (t *Tables) indexCommon(model *markov.Model) {
	symbols := model.Alphabets[modelfile.OperandRoot].Symbols
	for key := range t.common {
		t.common[key] = newIntMap(len(model.Common))
	}
	for i := len(symbols) - len(model.Common); i < len(symbols); i++ {
		t.common[commonKey(symbols[i].Kind, symbols[i].List)].set(symbols[i].Least, uint32(i))
	}
}

func trieKey(node uint32, next byte) uint32 { return node<<8 | uint32(next) }

func (t *Tables) indexVocabulary(model *markov.Model) {
	total := 0
	for _, word := range model.Vocabulary {
		total += len(word)
	}
	t.words = newIntMap(total)
	t.wordAt = make([]uint16, 1, 1+byteValues+total)
	first := model.Alphabets[modelfile.TextRoot].Fixed(modelfile.Word)
	for b := range uint16(byteValues) {
		t.wordAt = append(t.wordAt, first+b)
	}
	for i, word := range model.Vocabulary {
		node := 1 + uint32(word[0])
		for _, b := range []byte(word[1:]) {
			slot := t.words.slot(trieKey(node, b))
			if slot.value == 0 {
				*slot = intSlot{trieKey(node, b), uint32(len(t.wordAt))}
				t.wordAt = append(t.wordAt, 0)
			}
			node = slot.value
		}
		t.wordAt[node] = first + byteValues + uint16(i)
	}
}

// priceText returns the bits of each symbol in a coded table of text, by way of its escape where it has to.
func (t *Tables) priceText(model *markov.Model, table uint16) []uint8 {
	if t.textCosts[table] != nil {
		return t.textCosts[table]
	}
	symbols := model.Alphabets[modelfile.TextRoot].Symbols
	code := model.Tables[table].Code
	var costs []uint8
	if code[0].Symbol == modelfile.Escape {
		costs = slices.Clone(t.priceText(model, t.parent[table]))
		for i, cost := range costs {
			costs[i] = uint8(min(int(cost)+int(code[0].Length), impossible))
		}
	} else {
		costs = slices.Repeat([]uint8{impossible}, len(symbols))
	}
	for _, entry := range code {
		costs[entry.Symbol] = entry.Length + symbols[entry.Symbol].Extra
	}
	t.textCosts[table] = costs
	return costs
}
