// The model's codes and symbols, laid out for looking up. A module asks for thousands of different entries, few of
// them twice, so what counts is how many cache lines the answers lie in: slots are small, and a table's lie together.

package search

import (
	"math/bits"

	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// A codeWord is a symbol, above its bits, above their number.
type codeWord uint32

const (
	codeBitsShift   = 4
	codeSymbolShift = 20
)

func (w codeWord) symbol() uint16 { return uint16(w >> codeSymbolShift) }
func (w codeWord) bits() uint64   { return uint64(uint16(w >> codeBitsShift)) }
func (w codeWord) length() uint8  { return uint8(w) % (1 << codeBitsShift) }

// A code is a hash table of its own among Tables.codeWords. The escape is kept apart, so a free slot is 0.
type code struct {
	start     uint32
	escape    codeWord
	mask      uint16
	parent    uint16
	hasEscape bool
	isRoot    bool
}

func (t *Tables) indexCodes() {
	t.codes = make([]code, len(t.model.Tables))
	total := uint32(0)
	for i, table := range t.model.Tables {
		slots := uint32(1) << bits.Len(uint(2*len(table.Code)))
		t.codes[i] = code{start: total, mask: uint16(slots - 1), parent: table.Parent, isRoot: i < modelfile.Roots}
		total += slots
	}
	t.codeWords = make([]codeWord, total)
	for i, table := range t.model.Tables {
		t.coded = append(t.coded, t.model.Coded(uint16(i)))
		c := &t.codes[i]
		*c = t.codes[t.coded[i]]
		words, _ := huffman.Words(table.Code)
		for j, entry := range table.Code {
			word := codeWord(entry.Symbol)<<codeSymbolShift | codeWord(words[j])<<codeBitsShift | codeWord(entry.Length)
			if entry.Symbol == modelfile.Escape {
				c.escape = word
				c.hasEscape = true
			} else {
				*t.codeSlot(c, entry.Symbol) = word
			}
		}
	}
}

// codeSlot returns the slot that holds a symbol's code word, or the free one where it belongs.
func (t *Tables) codeSlot(c *code, symbol uint16) *codeWord {
	for i := uint16(uint32(symbol) * program.Golden >> 16); ; i++ {
		if slot := &t.codeWords[c.start+uint32(i&c.mask)]; slot.symbol() == symbol || *slot == 0 {
			return slot
		}
	}
}

// A symbolIndex finds the number of a step's symbol. It is at most a quarter full, so a search seldom takes a second look.
type symbolIndex struct {
	numbers [1 << symbolSlotBits]uint16 // 0 in a free slot
	keys    [huffman.MaxSymbols]uint64  // by number
}

const symbolSlotBits = 14

func symbolKey(s modelfile.QuickSymbol) uint64 { return uint64(s.Extra)<<56 | uint64(s.Least) }

func newSymbolIndex(symbols []modelfile.QuickSymbol) *symbolIndex {
	x := new(symbolIndex)
	for i, symbol := range symbols {
		x.keys[1+i] = symbolKey(symbol)
		*x.slot(symbolKey(symbol)) = uint16(1 + i)
	}
	return x
}

// slot returns the slot that holds a key's number, or the free one where it belongs.
func (x *symbolIndex) slot(key uint64) *uint16 {
	for i := key * golden64 >> (64 - symbolSlotBits); ; i++ {
		if slot := &x.numbers[i%(1<<symbolSlotBits)]; *slot == 0 || x.keys[*slot%huffman.MaxSymbols] == key {
			return slot
		}
	}
}
