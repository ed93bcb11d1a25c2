// A model as the encoder needs it. Programs that only decode never build this.

package search

import (
	"math/bits"
	"slices"

	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/coding/quick"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// Tables is a model made ready for encoding. It is safe for concurrent use.
type Tables struct {
	model   *modelfile.Quick
	opcodes program.Opcodes
	layouts layoutIndex

	codes     []code // by table
	codeWords []codeWord
	coded     []uint16 // by table: the nearest that has a code
	habits    []habit  // by table of steps
	symbols   *symbolIndex
	slots     hashMap // by descriptor

	trees     hashMap // by treeKey: treeBias + the first node
	nodes     []node
	templates []template // by shape

	vocabulary trie
	textCosts  [][]uint8 // by coded table and symbol, extra bits included
}

// impossible is the cost of a symbol that the model has no code for.
const impossible = 255

// NewTables indexes a model whose codes are known to be complete.
func NewTables(model *modelfile.Quick) *Tables {
	t := &Tables{model: model, opcodes: program.NewOpcodes(model.Ops)}
	t.layouts = newLayoutIndex(model.Ops)
	t.indexCodes()
	t.symbols = newSymbolIndex(model.Symbols)
	t.slots = newHashMap(len(model.Slots))
	for i, descriptor := range model.Slots {
		t.slots.set(uint64(descriptor), uint32(1+i))
	}
	t.indexShapes()
	t.vocabulary = newTrie(model.Words)
	t.textCosts = make([][]uint8, len(model.Tables))
	t.habits = make([]habit, len(model.Tables))
	for table := range uint16(len(model.Tables)) {
		if model.Root(table) == modelfile.QuickOperandRoot {
			t.habits[table] = habitOf(model, &model.Tables[table], t.habits[model.Tables[table].Parent])
		}
		if model.Root(table) == modelfile.QuickTextRoot && t.coded[table] == table {
			t.priceText(table)
		}
	}
	return t
}

// Opcodes returns the layouts by which a module has to be parsed for the model.
func (t *Tables) Opcodes() *program.Opcodes { return &t.opcodes }

func (t *Tables) indexShapes() {
	byKey := map[uint64][]uint16{}
	var keys []uint64
	t.templates = make([]template, len(t.model.Shapes))
	for i, shape := range t.model.Shapes {
		t.templates[i] = templateOf(&shape)
		key := treeKey(shape.Key, len(shape.Steps))
		if byKey[key] == nil {
			keys = append(keys, key)
		}
		byKey[key] = append(byKey[key], uint16(i))
	}
	t.trees = newHashMap(len(keys))
	for _, key := range keys {
		t.trees.set(key, uint32(treeBias+t.growTree(byKey[key], nil, noShape)))
	}
}

// priceText works out what each symbol costs in a table, whose parent has been priced.
func (t *Tables) priceText(table uint16) {
	code := t.model.Tables[table].Code
	costs := slices.Repeat([]uint8{impossible}, t.model.AlphabetSize(modelfile.QuickTextRoot))
	if code[0].Symbol == modelfile.Escape {
		for symbol, cost := range t.textCosts[t.coded[t.model.Tables[table].Parent]] {
			costs[symbol] = uint8(min(int(cost)+int(code[0].Length), impossible))
		}
	}
	for _, entry := range code {
		costs[entry.Symbol] = entry.Length
		if entry.Symbol >= modelfile.FirstPiece && entry.Symbol < modelfile.FirstWord {
			_, extra := quick.PieceRange(int(entry.Symbol-modelfile.FirstPiece) % modelfile.PieceSymbols)
			costs[entry.Symbol] += extra + pieceTimeFee
		}
	}
	t.textCosts[table] = costs
}

// A hashMap is a table of fixed size for lookups per symbol, where a Go map is too slow. No value is 0.
type hashMap struct {
	slots []hashSlot
	shift uint8
}

type hashSlot struct {
	key   uint64
	value uint32
}

// golden64 is 2^64 over the golden ratio.
const golden64 = 0x9E3779B97F4A7C15

func newHashMap(entries int) hashMap {
	width := bits.Len(uint(2*entries + 1))
	return hashMap{make([]hashSlot, 1<<width), uint8(64 - width)}
}

// slot returns the slot that holds key, or the free one where it belongs.
func (m *hashMap) slot(key uint64) *hashSlot {
	for i := int(key * golden64 >> (m.shift & 63)); ; i = (i + 1) & (len(m.slots) - 1) {
		if slot := &m.slots[i]; slot.key == key || slot.value == 0 {
			return slot
		}
	}
}

// get returns the value of key, or 0.
func (m *hashMap) get(key uint64) uint32 { return m.slot(key).value }

func (m *hashMap) set(key uint64, value uint32) { *m.slot(key) = hashSlot{key, value} }

// A template is a shape laid flat, so that its fixed steps take one copy and only the open ones take a loop.
type template struct {
	next   uint16
	opens  uint8 // a bit for each position
	tables [modelfile.MaxQuickSteps]uint16
	fixed  [modelfile.MaxQuickSteps]quick.Step
}

func templateOf(shape *modelfile.QuickShape) template {
	t := template{next: shape.Next}
	for position, step := range shape.Steps {
		t.fixed[position] = step.Fixed
		t.tables[position] = step.Table
		if step.Table != 0 {
			t.opens |= 1 << position
		}
	}
	return t
}

// A habit has, for each class, the group of registers that a table's steps mostly read.
type habit uint64

const groupBits = 2

// habitOf weighs a table's symbols by the odds that their code words stand for. A class that has none follows the parent.
func habitOf(model *modelfile.Quick, table *modelfile.Table, parent habit) habit {
	var odds [quick.Classes][groups]uint32
	for _, entry := range table.Code {
		if entry.Symbol == modelfile.Escape {
			continue
		}
		step := model.Symbols[entry.Symbol-1].Least
		class, group := step.Write()%quick.Classes, step.Read()/quick.Classes%groups
		if class >= quick.IDClasses || group != fromNothing { // a fixed name does not go by habit
			odds[class][group] += 1 << huffman.MaxLength >> entry.Length
		}
	}
	h := parent
	for class := range odds {
		if most := slices.Max(odds[class][:]); most != 0 {
			h &^= (groups - 1) << (groupBits * class)
			h |= habit(slices.Index(odds[class][:], most)) << (groupBits * class)
		}
	}
	return h
}
