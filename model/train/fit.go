package train

import (
	"maps"
	"math/bits"
	"slices"

	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/format/modelfile"
)

// An occurrence is a symbol in the context that asked for it.
type occurrence struct{ table, symbol uint16 }

// bit is one bit in the fixed point of log2.
const bit = 256

// log2 is in integers so that every machine prunes alike.
func log2(x uint64) int64 {
	width := bits.Len64(x | 1)
	mantissa, result := x<<(64-width)>>33, int64(width-1)
	for range 8 {
		mantissa, result = mantissa*mantissa>>30, result<<1
		if mantissa >= 1<<31 {
			mantissa, result = mantissa>>1, result|1
		}
	}
	return result
}

// bitsOf estimates the length of the code word for a part of a whole. None is shorter than a bit.
func bitsOf(part, whole uint64) int64 { return max(log2(whole)-log2(part), bit) }

// A fitter gives codes to a model's tables, children before parents. What a table keeps no symbol for, and
// what it doubts, goes to its escape and is counted again in its parent.
type fitter struct {
	tables  []modelfile.Table
	widths  []uint8             // by table: the longest code word that it may have; or nil for any
	pending []map[uint16]tally  // by table
	below   []map[uint16]uint64 // by table: the weight in it and in all under it
	totals  []uint64            // the sums of below
	price   int64               // what an entry has to save, in weight times bits
}

// fit replaces the codes of the model's tables. allowed says which symbols a root may have.
func fit(m *modelfile.Model, counts map[occurrence]tally, price int64, allowed func(root, symbol int) bool) {
	m.Tables = slices.Clone(m.Tables)
	fitRoots(m, allowed, fitTables(m.Tables, counts, nil, price).rootWeight)
}

func fitRoots(m *modelfile.Model, allowed func(root, symbol int) bool, weight func(root int, symbol uint16) uint64) {
	for root, size := range m.AlphabetSizes(m.Alphabets()) {
		weights := make([]uint64, size)
		for symbol := 1; symbol < size; symbol++ {
			if allowed(root, symbol) {
				weights[symbol] = weight(root, uint16(symbol))
			}
		}
		m.Tables[root].Code = huffman.Build(weights)
	}
}

// rootWeight is never 0, so that a root can code what the corpus lacks.
func (f *fitter) rootWeight(root int, symbol uint16) uint64 {
	return unit/2 + f.corpusAtRoot(root, symbol)
}

// corpusAtRoot gives a symbol what has escaped to the root, and a little of what has not, for new contexts.
func (f *fitter) corpusAtRoot(root int, symbol uint16) uint64 {
	return f.pending[root][symbol].sum() + f.below[root][symbol]/64
}

// fitTables gives codes to all tables but the roots.
func fitTables(tables []modelfile.Table, counts map[occurrence]tally, widths []uint8, price int64) *fitter {
	f := newFitter(tables, counts, widths, price)
	f.fitFromLeaves(f.fitTable)
	return f
}

func newFitter(tables []modelfile.Table, counts map[occurrence]tally, widths []uint8, price int64) *fitter {
	n := len(tables)
	f := &fitter{tables, widths, make([]map[uint16]tally, n), make([]map[uint16]uint64, n), make([]uint64, n), price}
	for i := range tables {
		f.pending[i], f.below[i] = map[uint16]tally{}, map[uint16]uint64{}
	}
	for o, weights := range counts {
		f.pending[o.table][o.symbol] = slices.Clone(weights)
		f.addBelow(o, weights.sum())
	}
	return f
}

// fitFromLeaves gives each table but the roots the code that fitTable returns for it, children before parents.
func (f *fitter) fitFromLeaves(fitTable func(table uint16) []huffman.Entry) {
	depths := make([]int, len(f.tables))
	for i := range f.tables {
		for table := uint16(i); table >= modelfile.Roots; table = f.tables[table].Parent {
			depths[i]++
		}
	}
	for depth := modelfile.MaxDepth; depth > 0; depth-- {
		for table := range f.tables {
			if depths[table] == depth {
				f.tables[table].Code = fitTable(uint16(table))
			}
		}
	}
}

func (f *fitter) addBelow(o occurrence, weight uint64) {
	for table := o.table; ; table = f.tables[table].Parent {
		f.below[table][o.symbol] += weight
		if f.totals[table] += weight; table < modelfile.Roots {
			return
		}
	}
}

// fitTable returns the code for a table, or nil if none pays.
func (f *fitter) fitTable(table uint16) []huffman.Entry {
	kept := f.chooseEntries(f.pending[table], f.tables[table].Parent)
	if f.widths == nil {
		return huffman.Build(f.settle(table, kept, unit))
	}
	narrow(kept, f.pending[table], f.widths[table])
	return huffman.BuildLimited(f.settle(table, kept, unit), int(f.widths[table]))
}

// settle returns the weights for a table's code, by symbol, or nil if it keeps none. The rest of the table's
// weight goes to its parent, and is added to that of its escape.
func (f *fitter) settle(table uint16, kept map[uint16]uint64, escape uint64) []uint64 {
	own, parent := f.pending[table], f.tables[table].Parent
	var weights []uint64
	if len(kept) > 0 {
		weights = make([]uint64, slices.Max(slices.Collect(maps.Keys(kept)))+1)
		for symbol, weight := range kept {
			weights[symbol] = weight
		}
		weights[modelfile.Escape] = escape
	}
	for symbol, passed := range own {
		if trusted, ok := kept[symbol]; ok {
			group, doubt := passed.doubted()
			clear(passed)
			weights[symbol], passed[group] = trusted+doubt/4, doubt/4
		}
		if weights != nil {
			weights[modelfile.Escape] += passed.sum()
		}
		above := f.pending[parent][symbol]
		above.add(passed)
		f.pending[parent][symbol] = above
	}
	return weights
}

// narrow drops the symbols that are too rare for a code whose words have at most so many bits.
func narrow(kept map[uint16]uint64, own map[uint16]tally, width uint8) {
	total := uint64(0)
	for _, weights := range own {
		total += weights.sum()
	}
	stay := best(kept, total>>(width+2), 1<<width*5/8)
	maps.DeleteFunc(kept, func(symbol uint16, _ uint64) bool {
		_, found := slices.BinarySearch(stay, symbol)
		return !found
	})
}

// chooseEntries returns the trusted weight of each symbol that saves its price over an escape to parent.
func (f *fitter) chooseEntries(own map[uint16]tally, parent uint16) map[uint16]uint64 {
	total := uint64(unit)
	for _, weights := range own {
		total += weights.sum()
	}
	cost := func(weight uint64) int64 { return bitsOf(weight, total) }
	inParent := func(symbol uint16) int64 { return bitsOf(f.below[parent][symbol], f.totals[parent]) }

	trusted := trustedWeights(own)
	var kept map[uint16]uint64
	escaped := total / 8
	for range 3 {
		kept = map[uint16]uint64{}
		left := total
		for symbol, weight := range trusted {
			if int64(weight)*(cost(escaped+weight)+inParent(symbol)-cost(weight))+f.escapeFee(weight) > f.price*bit {
				kept[symbol], left = weight, left-weight
			}
		}
		escaped = left
	}
	saving, unkept := int64(0), total
	for symbol, weight := range kept {
		saving += int64(weight)*(inParent(symbol)-cost(weight)) - f.price*bit
		unkept -= own[symbol].sum()
	}
	if saving-int64(unkept)*cost(escaped)-f.escapeFee(unkept) < tablePrice*f.price*bit {
		return nil
	}
	return kept
}

// escapeFee is what escapes cost besides their bits where codes are narrow for speed: each is a mispredicted branch.
func (f *fitter) escapeFee(weight uint64) int64 {
	if f.widths == nil {
		return 0
	}
	return int64(weight) * escapeBits * bit
}

// escapeBits is how many bits it is worth to spare a quick decoder one escape.
const escapeBits = 10

// tablePrice is the price of a table, in entries. It pays for load time and cache as well as for bytes.
const tablePrice = 10
