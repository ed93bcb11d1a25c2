// A hash table of lists, by which searches for copies and for matches of text find earlier places with the same key.
// Keys are not kept, so a list may hold places of other keys too: the caller compares what it finds.

package program

import "math/bits"

// MinMatch is the number of bytes by which AddText keys a place.
const MinMatch = 3

// A Recency has about one list for each place, within these powers of two.
const (
	minHeadBits = 4
	maxHeadBits = 20
)

// A Recency leads from a key to the places that have it, latest first. Places count from 1.
type Recency struct {
	heads    []uint32 // by hash: the latest place, or 0
	Previous []uint32 // by place: the one before it with the same hash, or 0
	shift    uint8
}

// Reset empties the table, and makes room for so many places.
func (r *Recency) Reset(places int) {
	r.ResetHeads(places)
	r.Previous = Sized(r.Previous, places+1)
}

// ResetHeads is Reset for a caller that uses only Head.
func (r *Recency) ResetHeads(places int) {
	width := min(max(bits.Len(uint(places)), minHeadBits), maxHeadBits)
	r.heads = Zeroed(r.heads, 1<<width)
	r.shift = uint8(32 - width)
}

// Head returns where the latest place with a key is kept.
func (r *Recency) Head(key uint32) *uint32 { return &r.heads[key*Golden>>(r.shift&31)] }

// Add makes a place the latest with a key.
func (r *Recency) Add(place int, key uint32) {
	head := r.Head(key)
	r.Previous[place] = *head
	*head = uint32(place)
}

// AddText adds each place in text by the MinMatch bytes there.
func (r *Recency) AddText(text []byte) {
	heads := r.heads
	previous := r.Previous[1 : len(text)+1]
	shift := r.shift & 31
	key := uint32(0)
	for i, b := range text {
		key = key>>8 | uint32(b)<<(8*MinMatch-8)
		if i >= MinMatch-1 {
			head := &heads[key*Golden>>shift]
			start := i - (MinMatch - 1)
			previous[start] = *head
			*head = uint32(start + 1)
		}
	}
	clear(previous[max(len(text)-(MinMatch-1), 0):]) // the last places have too few bytes for a key
}
