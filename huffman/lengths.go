// Package huffman builds canonical, length-limited prefix codes and decodes them by table.
//
// Bits run from the most significant to the least. A code has at least one symbol;
// a code of exactly one symbol spends no bits on it.
package huffman

import (
	"cmp"
	"errors"
	"slices"
)

const (
	// MaxLength is the most bits that a code word may have.
	MaxLength = 15
	// MaxSymbols bounds the alphabet, so that a symbol and its length fit in 16 bits.
	MaxSymbols = 1 << 12
)

// ErrInvalid reports entries that are not a complete prefix code in order of symbol.
var ErrInvalid = errors.New("huffman: not a complete prefix code")

// An Entry gives a symbol the length of its code word.
type Entry struct {
	Symbol uint16
	Length uint8
}

// Build returns the shortest code for the symbols whose counts are not zero, in order of symbol.
// It returns nil if there are none. Counts has at most MaxSymbols elements, and sums to less than 1<<59.
func Build(counts []uint64) []Entry { return BuildLimited(counts, MaxLength) }

// BuildLimited is Build for a code whose words have at most limit bits, which must be enough for its symbols.
// The limit is at most MaxLength.
func BuildLimited(counts []uint64, limit int) []Entry {
	var code []Entry
	for symbol, count := range counts {
		if count > 0 {
			code = append(code, Entry{Symbol: uint16(symbol)})
		}
	}
	if len(code) < 2 {
		return code
	}
	slices.SortStableFunc(code, func(a, b Entry) int { return cmp.Compare(counts[a.Symbol], counts[b.Symbol]) })
	leaves := make([]uint64, len(code))
	for i, entry := range code {
		leaves[i] = counts[entry.Symbol]
	}

	// Package-merge: each level holds the leaves merged with the pairs of the level below.
	var isLeaf [MaxLength][]bool
	var weights []uint64
	for level := range limit {
		weights, isLeaf[level] = mergePairs(leaves, weights)
	}
	// A leaf is one bit longer for each level at which it is among the items taken.
	take := 2*len(code) - 2
	for level := limit - 1; level >= 0; level-- {
		taken := 0
		for _, leaf := range isLeaf[level][:take] {
			if leaf {
				code[taken].Length++
				taken++
			}
		}
		take = 2 * (take - taken)
	}
	slices.SortFunc(code, func(a, b Entry) int { return cmp.Compare(a.Symbol, b.Symbol) })
	return code
}

func mergePairs(leaves, below []uint64) (weights []uint64, isLeaf []bool) {
	for len(leaves) > 0 || len(below) > 1 {
		leaf := len(below) < 2 || len(leaves) > 0 && leaves[0] <= below[0]+below[1]
		if leaf {
			weights, leaves = append(weights, leaves[0]), leaves[1:]
		} else {
			weights, below = append(weights, below[0]+below[1]), below[2:]
		}
		isLeaf = append(isLeaf, leaf)
	}
	return weights, isLeaf
}

// Words returns the canonical code word of each entry: shorter words come first, then lower symbols.
func Words(code []Entry) ([]uint16, error) {
	next, _, err := layOut(code)
	if err != nil {
		return nil, err
	}
	words := make([]uint16, len(code))
	for i, entry := range code {
		words[i] = next[entry.Length]
		next[entry.Length]++
	}
	return words, nil
}

// layOut checks a code, and returns the first word and the number of words of each length.
func layOut(code []Entry) (first, count [MaxLength + 1]uint16, err error) {
	space, previous := 0, -1
	for _, entry := range code {
		if entry.Length > MaxLength || entry.Symbol >= MaxSymbols || int(entry.Symbol) <= previous {
			return first, count, ErrInvalid
		}
		previous = int(entry.Symbol)
		count[entry.Length]++
		space += 1 << (MaxLength - entry.Length)
	}
	if space != 1<<MaxLength {
		return first, count, ErrInvalid
	}
	for length := 2; length <= MaxLength; length++ {
		first[length] = (first[length-1] + count[length-1]) << 1
	}
	return first, count, nil
}
