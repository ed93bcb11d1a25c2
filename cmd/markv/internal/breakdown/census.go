package breakdown

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/markv/markv/cmd/markv/internal/corpus"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/markv/trace"
	"github.com/markv/markv/spirv"
)

// A census is one worker's counts.
type census struct {
	instructions map[spirv.Op]int64
	transitions  map[[2]spirv.Op]int64
	bits         map[spending]int64
	codeWords    map[codeWord]int64
	ranks        map[rank]int64
}

type spending struct {
	op   spirv.Op
	kind trace.Kind
}

type codeWord struct {
	table   *trace.Table
	kind    trace.Kind
	index   int
	bits    int64
	escaped bool
	model   uint32
}

type rank struct {
	list  string
	value uint32
}

func newCensus() *census {
	return &census{map[spirv.Op]int64{}, map[[2]spirv.Op]int64{}, map[spending]int64{}, map[codeWord]int64{}, map[rank]int64{}}
}

// maxTransitions is how many different pairs of opcodes count in one module. A real module has a few hundred,
// but one of random words has a new pair in every word.
const maxTransitions = 1 << 14

// countInstructions also returns which words of the module start no instruction.
func (c *census) countInstructions(module []byte) (loose []bool) {
	loose = make([]bool, len(module)/4+1)
	loose[0] = true
	transitions := map[[2]spirv.Op]int64{}
	var previous spirv.Op
	follows := false
	for offset, in := range instructions(module) {
		if in.Operands == nil {
			loose[offset] = true
			follows = false
			continue
		}
		c.instructions[in.Op]++
		pair := [2]spirv.Op{previous, in.Op}
		if follows && (len(transitions) < maxTransitions || transitions[pair] > 0) {
			transitions[pair]++
		}
		previous = in.Op
		follows = true
	}
	addCounts(c.transitions, transitions)
	return loose
}

// count returns the trace's bits by kind. A duplicate's instructions are not coded, so they are not counted.
func (c *census) count(t *trace.Trace, isDuplicate bool) map[trace.Kind]int64 {
	module := t.Module
	if isDuplicate {
		module = nil
	}
	loose := c.countInstructions(module)
	kinds := map[trace.Kind]int64{}
	for s := range t.Symbols() {
		kinds[s.Kind] += s.Bits()
		if s.Bits() > 0 && !loose[s.Offset] {
			c.bits[spending{s.Op, s.Kind}] += s.Bits()
		}
		if s.Table != nil {
			c.codeWords[codeWord{s.Table, s.Kind, s.Index, s.CodeBits, s.Escapes > 0, t.Model}]++
		}
		if s.Method == "rank" {
			c.ranks[rank{s.List, s.Value}]++
		}
	}
	return kinds
}

func addCounts[K comparable](to, from map[K]int64) {
	for key, n := range from {
		to[key] += n
	}
}

func (c *census) add(other *census) {
	addCounts(c.instructions, other.instructions)
	addCounts(c.transitions, other.transitions)
	addCounts(c.bits, other.bits)
	addCounts(c.codeWords, other.codeWords)
	addCounts(c.ranks, other.ranks)
}

func (c *census) opcodes() []*Opcode {
	opcodes := []*Opcode{}
	for op, count := range c.instructions {
		o := &Opcode{Name: op.String(), Count: count, Kinds: map[trace.Kind]int64{}}
		for _, kind := range kinds {
			if bits := c.bits[spending{op, kind}]; bits > 0 {
				o.Kinds[kind], o.Bits = bits, o.Bits+bits
			}
		}
		opcodes = append(opcodes, o)
	}
	slices.SortFunc(opcodes, func(a, b *Opcode) int { return cmp.Or(cmp.Compare(b.Bits, a.Bits), cmp.Compare(a.Name, b.Name)) })
	return opcodes
}

func (c *census) commonTransitions() []Transition {
	transitions := []Transition{}
	for pair, count := range c.transitions {
		transitions = append(transitions, Transition{pair[0].String(), pair[1].String(), count})
	}
	slices.SortFunc(transitions, func(a, b Transition) int {
		return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To))
	})
	return transitions
}

func (c *census) escapes() []Escapes {
	rates := make([]Escapes, len(kinds))
	for word, count := range c.codeWords {
		e := &rates[slices.Index(kinds[:], word.kind)]
		if e.Symbols += count; word.escaped {
			e.Escaped += count
		}
		e.Kind, e.Rate = word.kind, report.Ratio(e.Escaped, e.Symbols)
	}
	return slices.DeleteFunc(rates, func(e Escapes) bool { return e.Symbols == 0 })
}

func (c *census) histograms() []Ranks {
	byList := map[string][]int64{}
	for r, count := range c.ranks {
		counts := byList[r.list]
		counts = append(counts, make([]int64, max(int(r.value)+1-len(counts), 0))...)
		counts[r.value], byList[r.list] = count, counts
	}
	histograms := []Ranks{}
	for list, counts := range byList {
		histograms = append(histograms, Ranks{list, counts})
	}
	slices.SortFunc(histograms, func(a, b Ranks) int {
		return cmp.Or(cmp.Compare(corpus.Sum(b.Counts), corpus.Sum(a.Counts)), cmp.Compare(a.List, b.List))
	})
	return histograms
}

// fits returns the tables from the one that wastes the most.
func (c *census) fits() []Fit {
	byTable := map[*trace.Table][]codeWord{}
	for word := range c.codeWords {
		byTable[word.table] = append(byTable[word.table], word)
	}
	fits := []Fit{}
	for table, words := range byTable {
		fit, counts := Fit{Model: report.ModelID(words[0].model), Table: table.Index, Name: table.Name}, map[int]int64{}
		for _, word := range words {
			n := c.codeWords[word]
			counts[word.index] += n
			if fit.Symbols, fit.Bits = fit.Symbols+n, fit.Bits+n*word.bits; word.escaped {
				fit.Escaped += n
			}
		}
		for _, n := range slices.Sorted(maps.Values(counts)) {
			share := report.Ratio(n, fit.Symbols)
			fit.Entropy -= share * math.Log(share)
		}
		fit.Entropy /= math.Ln2
		fit.Excess = float64(fit.Bits) - fit.Entropy*float64(fit.Symbols)
		fits = append(fits, fit)
	}
	slices.SortFunc(fits, func(a, b Fit) int {
		return cmp.Or(cmp.Compare(b.Excess, a.Excess), cmp.Compare(a.Table, b.Table), cmp.Compare(a.Model, b.Model))
	})
	return fits
}
