// A hash table for what is looked up for every symbol.

package search

import "math/bits"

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
