// A model as the encoder needs it. Programs that only decode never build this.

package search

import (
	"slices"

	"github.com/markv/markv/internal/coding/quick"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// Tables is a model made ready for encoding. It is safe for concurrent use.
type Tables struct {
	model   *modelfile.Quick
	opcodes program.Opcodes
	layouts layoutIndex

	codes      []code // by table
	codeWords  []codeWord
	coded      []uint16 // by table: the nearest that has a code
	habits     []habit  // by table of steps
	symbols    *symbolIndex
	fixedNames hashMap // by descriptor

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
	t.fixedNames = newHashMap(len(model.Slots))
	for i, descriptor := range model.Slots {
		t.fixedNames.set(uint64(descriptor), uint32(1+i))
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
