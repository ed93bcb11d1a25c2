package huffman

// shortBits is the width of the first table: 256 bytes, so that hundreds of codes load quickly and stay in cache.
const shortBits = 7

// A Table decodes one code. It is safe for concurrent use once initialised.
type Table struct {
	// An entry is symbol<<4 | length. Where words are longer than shortBits, the entry in short has the greatest
	// of their lengths, and in place of a symbol, half the index at which their part of long starts.
	short [1 << shortBits]uint16
	long  []uint16
}

// Init makes t decode code. The empty code is invalid, since it has nothing to decode.
func (t *Table) Init(code []Entry) error {
	next, count, err := layOut(code)
	if err != nil {
		return err
	}
	t.long = make([]uint16, t.link(next, count))
	for _, entry := range code {
		word, length := uint(next[entry.Length]), uint(entry.Length)
		next[length]++
		slots, width := t.short[:], uint(shortBits)
		if length > shortBits {
			link := uint(t.short[word>>(length-shortBits)])
			slots, width, word = t.long[link>>4*2:], link&15, word&(1<<(length-shortBits)-1)
		}
		slots = slots[word<<(width-length) : (word+1)<<(width-length)]
		for i := range slots {
			slots[i] = entry.Symbol<<4 | uint16(length)
		}
	}
	return nil
}

// link points the prefixes of long words at their parts of long, and returns its size.
// Longer words have higher prefixes, so going down from the top meets each prefix at its greatest length.
func (t *Table) link(first, count [MaxLength + 1]uint16) (size int) {
	linked := 1 << shortBits
	for length := MaxLength; length > shortBits; length-- {
		for count[length] > 0 && linked > int(first[length]>>(length-shortBits)) {
			linked--
			t.short[linked] = uint16(size/2<<4 | length)
			size += 1 << (length - shortBits)
		}
	}
	return size
}

// Decode returns the symbol whose word starts window, and the length of that word.
func (t *Table) Decode(window uint64) (symbol, length uint) {
	entry := uint(t.short[window>>(64-shortBits)])
	if entry&15 > shortBits {
		entry = uint(t.long[entry>>4*2+uint(window<<shortBits>>((shortBits-entry&15)&63))])
	}
	return entry >> 4, entry & 15
}
