// The tables of a quick model: which contexts there are, which steps get symbols, and the codes that fit them.

package train

import (
	"cmp"
	"maps"
	"slices"

	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/coding/quick"
	"github.com/markv/markv/internal/coding/quick/search"
	"github.com/markv/markv/internal/format/modelfile"
)

// The longest code words, in bits. A decoder's lookup has a cell for every pattern of so many, and they have to stay in
// its cache. So the many special tables are narrow, and pass their rare symbols on to the few general ones.
const (
	narrowCode uint8 = 7
	middleCode uint8 = 9
	wideCode   uint8 = 10
)

// maxSymbols bounds the alphabet of steps.
const maxSymbols = 3000

// A contextName tells one table from the others under its parent.
type contextName struct {
	parent uint16
	what   string
	which  uint32
}

// layOut gives the draft its shapes, and a table with no code for every context.
func (q *quickTrainer) layOut(shapes []modelfile.QuickShape) {
	m := q.draft
	m.Shapes, m.Tables, q.widths = shapes, nil, nil
	for root := range uint16(modelfile.Roots) {
		m.Tables = append(m.Tables, modelfile.Table{Parent: root})
		q.widths = append(q.widths, modelfile.MaxQuickBits)
	}
	named := map[contextName]uint16{}
	under := func(parent uint16, what string, which uint32, width uint8) uint16 {
		name := contextName{parent, what, which}
		if _, ok := named[name]; !ok && len(m.Tables) < modelfile.MaxTables {
			named[name] = uint16(len(m.Tables))
			m.Tables = append(m.Tables, modelfile.Table{Parent: parent})
			q.widths = append(q.widths, width)
		}
		return cmp.Or(named[name], parent)
	}

	for i := range m.Contexts {
		root := uint16(modelfile.QuickNumberRoot)
		switch {
		case i < modelfile.AtFirstPiece:
			root = modelfile.QuickShapeRoot
		case i < modelfile.PatchOf:
			root = modelfile.QuickTextRoot
		case i < modelfile.PatchOfMove:
			root = modelfile.QuickOperandRoot
		case i == modelfile.PatchOfMove:
			root = modelfile.QuickMoveRoot
		}
		m.Contexts[i] = under(root, "fixed", uint32(i), wideCode)
	}
	for i := range m.Words {
		word := &m.Words[i]
		word.Next = under(modelfile.QuickTextRoot, "after byte", uint32(word.Text[len(word.Text)-1]), wideCode)
		if len(word.Text) > 1 {
			word.Next = under(word.Next, "after word", uint32(i), narrowCode)
		}
	}
	for i := range shapes {
		shape := &shapes[i]
		shape.Steps = slices.Clone(shape.Steps)
		family := search.Family(shape)
		shape.Next = under(under(modelfile.QuickShapeRoot, "after opcode", family, middleCode), "after shape", uint32(i), narrowCode)
		for position := range shape.Steps {
			step := &shape.Steps[position]
			switch {
			case step.Table == 0:
				continue
			case quick.IsDefinition(step.Fixed):
				step.Table = under(modelfile.QuickMoveRoot, "move of class", uint32(step.Fixed.Write()), middleCode)
				step.Table = under(step.Table, "move of opcode", family, narrowCode)
			default:
				step.Table = under(modelfile.QuickOperandRoot, "operand of opcode", family<<3|uint32(search.LikePosition(shape, position)), middleCode)
			}
			step.Table = under(step.Table, "step of shape", uint32(i<<3|position), narrowCode)
		}
	}
}

// chooseSymbols gives the model its alphabet of steps, and returns the counts in terms of its symbols. A step has a
// symbol of its own if that spares enough extra bits, and otherwise counts for its bucket's, if that has one.
func chooseSymbols(m *modelfile.Quick, counts map[quickOccurrence]tally, least uint64) map[occurrence]tally {
	isStep := func(table uint16) bool { return m.Root(table) >= modelfile.QuickOperandRoot }
	byStep := map[quick.Step]tally{}
	for o, weights := range counts {
		if isStep(o.table) {
			t := byStep[quick.Step(o.what)]
			t.add(weights)
			byStep[quick.Step(o.what)] = t
		}
	}
	const extraPerSymbol = 8 // bits that a symbol of its own has to spare for each of least
	symbolOf := func(step quick.Step) modelfile.QuickSymbol {
		bucket := search.Bucket(step)
		isPlain := step.Read() == 0 && !quick.IsDefinition(step) && (step.Write() != 0 || bucket.Extra >= extraPerSymbol)
		if isPlain && (step.Tag() == quick.TagID || byStep[step].trusted()*uint64(bucket.Extra) >= least*extraPerSymbol) {
			return modelfile.QuickSymbol{Least: step}
		}
		return bucket
	}
	weights := map[modelfile.QuickSymbol]uint64{}
	for step, t := range byStep {
		weights[symbolOf(step)] += t.sum()
	}
	addUnseenSymbols(weights)
	compare := func(a, b modelfile.QuickSymbol) int {
		return cmp.Or(cmp.Compare(a.Least, b.Least), cmp.Compare(a.Extra, b.Extra))
	}
	m.Symbols = slices.SortedFunc(maps.Keys(weights), func(a, b modelfile.QuickSymbol) int {
		return cmp.Or(cmp.Compare(weights[b], weights[a]), compare(a, b))
	})
	m.Symbols = m.Symbols[:min(len(m.Symbols), maxSymbols)]
	slices.SortFunc(m.Symbols, compare)

	result := map[occurrence]tally{}
	for o, weights := range counts {
		symbol := int(o.what)
		if isStep(o.table) {
			index, found := slices.BinarySearchFunc(m.Symbols, symbolOf(quick.Step(o.what)), compare)
			if symbol = 1 + index; !found {
				continue
			}
		}
		t := result[occurrence{o.table, uint16(symbol)}]
		t.add(weights)
		result[occurrence{o.table, uint16(symbol)}] = t
	}
	return result
}

// addUnseenSymbols lends each bucket's weight to its neighbours, out to the values of larger modules than any in the corpus.
func addUnseenSymbols(weights map[modelfile.QuickSymbol]uint64) {
	const reach, fading = 3, 4
	for symbol, weight := range maps.Clone(weights) {
		if symbol.Least.Read() == 0 && symbol.Least.Tag() == quick.TagID || search.Bucket(symbol.Least) != symbol {
			continue
		}
		for near, i := symbol, 0; i < reach; i++ {
			value := near.Least.Value()
			if int32(value) < 0 {
				value--
			} else {
				value += 1 << near.Extra
			}
			near, weight = search.Bucket(near.Least.WithValue(value)), weight/fading
			weights[near] = max(weights[near], min(weight, unit))
		}
	}
}

// fitQuick replaces the codes of the model's tables. Without copies, the root of shapes has no symbols for them.
func fitQuick(m *modelfile.Quick, widths []uint8, counts map[occurrence]tally, price int64, copies bool) {
	m.Tables = slices.Clone(m.Tables)
	f := fitTables(m.Tables, counts, widths, price)
	for root := range uint16(modelfile.Roots) {
		weights := make([]uint64, m.AlphabetSize(root))
		for symbol := 1; symbol < len(weights); symbol++ {
			if root == modelfile.QuickShapeRoot && symbol < modelfile.FirstQuickShape && !copies ||
				root >= modelfile.QuickOperandRoot && !suitsRoot(m.Symbols[symbol-1].Least, root) {
				continue
			}
			weights[symbol] = f.rootWeight(int(root), uint16(symbol))
		}
		if root >= modelfile.QuickOperandRoot {
			weights[modelfile.Escape] = unit + f.totals[root]>>12
		}
		m.Tables[root].Code = huffman.BuildLimited(weights, modelfile.MaxQuickBits)
	}
}

// suitsRoot reports whether a step could be asked of a root: moves and numbers have no registers.
func suitsRoot(step quick.Step, root uint16) bool {
	switch root {
	case modelfile.QuickNumberRoot:
		return step>>32 == 0
	case modelfile.QuickMoveRoot:
		return step.Write() == 0 && step.Tag()&quick.TagSpecial == 0
	}
	return step.Write() != 0 || step.Tag()&quick.TagSpecial != 0
}
