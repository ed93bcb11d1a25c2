package program

import "math/bits"

// MinMatch is the number of bytes by which AddText keys a place.
const MinMatch = 3

// A Recency leads from a key to the places that have it, latest first. Places count from 1.
type Recency struct {
	heads    []uint32
	Previous []uint32
	shift    uint8
}

func (c *Recency) Reset(places int) {
	width := min(max(bits.Len(uint(places)), 4), 20)
	c.heads, c.Previous, c.shift = Zeroed(c.heads, 1<<width), Sized(c.Previous, places+1), uint8(32-width)
}

func (c *Recency) Head(key uint32) *uint32 { return &c.heads[key*Golden>>(c.shift&31)] }

func (c *Recency) Add(place int, key uint32) {
	head := c.Head(key)
	c.Previous[place], *head = *head, uint32(place)
}

// AddText adds each place in text by the MinMatch bytes there.
func (c *Recency) AddText(text []byte) {
	heads, previous, shift := c.heads, c.Previous[1:len(text)+1], c.shift&31
	key := uint32(0)
	for i, b := range text {
		if key = key>>8 | uint32(b)<<(8*MinMatch-8); i >= MinMatch-1 {
			head := &heads[key*Golden>>shift]
			previous[i-(MinMatch-1)], *head = *head, uint32(i-(MinMatch-2))
		}
	}
	clear(previous[max(len(text)-(MinMatch-1), 0):])
}
