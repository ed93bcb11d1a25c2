// A hash table with open addressing. It is at most half full, so a search soon meets its key or a free slot.

package search

import (
	"math/bits"

	"github.com/markv/markv/internal/program"
)

// An intMap is a hash table of fixed size for the encoder's lookups per symbol, where a Go map is too slow.
type intMap struct {
	slots []intSlot
	shift uint8
}

type intSlot struct{ key, value uint32 } // a value of 0 marks a free slot

func newIntMap(entries int) intMap {
	width := bits.Len(uint(2*entries + 1))
	return intMap{make([]intSlot, 1<<width), uint8(32 - width)}
}

// slot returns the slot that holds key, or the free one where it belongs.
func (m *intMap) slot(key uint32) *intSlot {
	for i := int(key * program.Golden >> (m.shift & 31)); ; i = (i + 1) & (len(m.slots) - 1) {
		if slot := &m.slots[i]; slot.key == key || slot.value == 0 {
			return slot
		}
	}
}

// get returns the value of key, or 0.
func (m *intMap) get(key uint32) uint32 { return m.slot(key).value }

func (m *intMap) set(key, value uint32) { *m.slot(key) = intSlot{key, value} }
