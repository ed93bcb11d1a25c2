package train

import (
	"slices"

	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/format/modelfile"
)

// A blender fits tables to a corpus without forgetting a prior.
//
// Tables fitted to one engine alone are too sure of themselves. They give long code words to what that engine
// never does, and each new table puts an escape in the way of every other engine's symbols. So the blender
// imagines strangers: modules that are not in the corpus, and that write just what the prior expects.
// Each table is fitted to the corpus and the strangers together.
//
// Strangers come to a context as often as the corpus does. More come to the prior's own tables, which were made
// for contexts that are common elsewhere.
type blender struct {
	*fitter
	chances   []map[uint16]uint64 // by table: the prior's code, if it has one there
	strangers []uint64            // by table: the weight of those that come with the corpus, or escape from below
	scale     uint64              // of the strangers at the prior's own tables
}

// certain is a chance of 1 in fixed point.
const certain = 1 << 20

// bytesPerScale is how much corpus it takes to bring one more lot of strangers to the prior's tables. They grow
// with the corpus so that no corpus drowns them. It was tuned on projects that a prior had not seen, to keep
// the loss on others under 5%. docs/models.md has what it comes to on the test corpus.
const bytesPerScale = 32 << 10

// blend is like fit, for training that starts from a prior.
func (t *trainer) blend(counts map[occurrence]tally, price int64, allowed func(root, symbol int) bool) {
	m := t.draft
	m.Tables = slices.Clone(m.Tables)
	b := &blender{
		fitter:    newFitter(m.Tables, counts, nil, price),
		chances:   t.prior.chances(m, allowed),
		strangers: make([]uint64, len(m.Tables)),
		scale:     1 + t.bytes/bytesPerScale,
	}
	for o, weights := range counts {
		b.strangers[o.table] += weights.sum()
	}
	b.fitFromLeaves(b.fitTable)
	fitRoots(m, allowed, b.rootWeight)
}

// strangersAt returns the weight of all the strangers at a table.
func (b *blender) strangersAt(table uint16) uint64 {
	return b.strangers[table] + b.scale*b.lot(table)
}

// lot returns the weight of one lot of strangers at a table. A code with many entries was fitted to many symbols.
func (b *blender) lot(table uint16) uint64 {
	switch {
	case b.chances[table] != nil:
		return 8*unit + unit/2*uint64(len(b.chances[table]))
	case table < modelfile.FixedTables:
		return 16 * unit // the prior has no code here, but all text and numbering pass through these
	}
	return 0
}

// chance returns how likely the prior finds a symbol at a table, through as many escapes as it takes.
func (b *blender) chance(table, symbol uint16) uint64 {
	reached := uint64(certain)
	for ; ; table = b.tables[table].Parent {
		if code := b.chances[table]; code != nil {
			if chance, ok := code[symbol]; ok {
				return reached * chance / certain
			}
			reached = reached * code[modelfile.Escape] / certain
		}
		if table < modelfile.Roots {
			return 0
		}
	}
}

// expected returns the weight with which strangers write a symbol at a table.
func (b *blender) expected(table, symbol uint16) uint64 {
	return b.strangersAt(table) * b.chance(table, symbol) / certain
}

func (b *blender) rootWeight(root int, symbol uint16) uint64 {
	if b.chances[root][symbol] == 0 {
		return b.fitter.rootWeight(root, symbol)
	}
	return max(b.expected(uint16(root), symbol), 1) + b.corpusAtRoot(root, symbol)
}

// fitTable returns the code for a table, or nil if none pays. The strangers that it has no symbol for go to its parent.
func (b *blender) fitTable(table uint16) []huffman.Entry {
	kept := b.chooseEntries(table)
	escaping := b.strangersAt(table)
	for symbol := range kept {
		escaping -= b.expected(table, symbol)
	}
	b.strangers[b.tables[table].Parent] += escaping
	return huffman.Build(b.settle(table, kept, unit+escaping))
}

// chooseEntries returns the weight of each symbol that the prior has at a table, or that saves its price there.
// It returns nil for a new table that saves the corpus less than it costs the strangers.
func (b *blender) chooseEntries(table uint16) map[uint16]uint64 {
	own := b.pending[table] // what the corpus writes here
	old := b.chances[table] // what the prior expects here
	parent := b.tables[table].Parent
	total := unit + b.strangersAt(table)
	for _, weights := range own {
		total += weights.sum()
	}
	trusted := trustedWeights(own)
	for symbol := range old {
		if symbol != modelfile.Escape {
			trusted[symbol] = own[symbol].trusted()
		}
	}
	cost := func(weight uint64) int64 { return bitsOf(weight, total) }

	// inParent is what all who write a symbol here would pay for it in the parent, in weight times bits.
	// The parent's code is not fitted yet, so for the corpus this assumes an even blend.
	inParent := func(symbol uint16) int64 {
		chance := b.chance(parent, symbol)
		blended := b.below[parent][symbol] + b.totals[parent]*chance/certain
		return int64(trusted[symbol])*bitsOf(blended, 2*b.totals[parent]) + int64(b.expected(table, symbol))*bitsOf(chance, certain)
	}

	// What an escape costs depends on what is kept, so the choice is made a few times.
	var kept map[uint16]uint64
	escaped := total / 8
	for range 3 {
		kept = map[uint16]uint64{}
		left := total
		for symbol, weight := range trusted {
			weight += b.expected(table, symbol)
			if old[symbol] > 0 || inParent(symbol)+int64(weight)*(cost(escaped+weight)-cost(weight)) > b.price*bit {
				kept[symbol] = max(weight, 1)
				left -= weight
			}
		}
		escaped = left
	}
	if old != nil {
		return kept
	}

	// A new table has to save more than its escapes and its own bytes cost.
	var saving int64
	unkept := total
	for symbol, weight := range kept {
		saving += inParent(symbol) - int64(weight)*cost(weight) - b.price*bit
		unkept -= own[symbol].sum() + b.expected(table, symbol)
	}
	if saving-int64(unkept)*cost(escaped) < tablePrice*b.price*bit {
		return nil
	}
	return kept
}
