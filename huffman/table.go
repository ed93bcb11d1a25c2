package huffman

// shortBits is the width of the direct table: 512 bytes, so that hundreds of codes stay in cache.
const shortBits = 8

// A Table decodes one code. It is safe for concurrent use once initialised.
type Table struct {
	short [1 << shortBits]uint16 // symbol<<4 | length, or 0 where the word is longer
	// For each longer length: the first window past its words, and what turns a word into an index of long.
	limit, offset [MaxLength - shortBits]uint16
	long          []uint16
}

// Init makes t decode code. The empty code is invalid, since it has nothing to decode.
func (t *Table) Init(code []Entry) error {
	next, count, err := layOut(code)
	if err != nil {
		return err
	}
	*t = Table{}
	if len(code) == 1 {
		t.long = []uint16{code[0].Symbol}
		return nil
	}
	total := uint16(0)
	for i := range t.limit {
		length := shortBits + 1 + i
		t.offset[i] = total - next[length]
		t.limit[i] = (next[length] + count[length]) << (MaxLength - length)
		total += count[length]
	}
	t.long = make([]uint16, total)
	for _, entry := range code {
		word := next[entry.Length]
		next[entry.Length]++
		if entry.Length > shortBits {
			t.long[word+t.offset[entry.Length-shortBits-1]] = entry.Symbol
			continue
		}
		spare := shortBits - entry.Length
		slots := t.short[word<<spare : (word+1)<<spare]
		for i := range slots {
			slots[i] = entry.Symbol<<4 | uint16(entry.Length)
		}
	}
	return nil
}

// Short is the part of Decode that inlines. It returns 0, 0 unless the word has 1 to 8 bits.
func (t *Table) Short(window uint64) (symbol, length uint) {
	entry := uint(t.short[window>>(64-shortBits)])
	return entry >> 4, entry & 15
}

// Decode returns the symbol whose word starts window, and the length of that word.
func (t *Table) Decode(window uint64) (symbol, length uint) {
	if symbol, length = t.Short(window); length != 0 {
		return symbol, length
	}
	if len(t.long) == 1 { // a complete code never has just one long word
		return uint(t.long[0]), 0
	}
	// Count the limits passed, without a branch that the data would decide.
	top, passed := uint(window>>(64-MaxLength)), uint(0)
	for _, limit := range t.limit[:len(t.limit)-1] {
		passed += (uint(limit) - 1 - top) >> 16 & 1
	}
	length = shortBits + 1 + passed
	return uint(t.long[uint16(top>>(MaxLength-length))+t.offset[passed]]), length
}
