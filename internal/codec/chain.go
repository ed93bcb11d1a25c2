package codec

import "math/bits"

// A chain leads from a key to the places that have it, latest first. Places count from 1.
type chain struct {
	heads    []uint32
	previous []uint32
	shift    uint8
}

func (c *chain) reset(places int) {
	width := min(max(bits.Len(uint(places)), 4), 20)
	c.heads, c.previous, c.shift = zeroed(c.heads, 1<<width), sized(c.previous, places+1), uint8(32-width)
}

func (c *chain) head(key uint32) *uint32 { return &c.heads[key*0x9E3779B1>>(c.shift&31)] }

func (c *chain) add(place int, key uint32) {
	head := c.head(key)
	c.previous[place], *head = *head, uint32(place)
}

// addAll adds each place in text by the minMatch bytes there.
func (c *chain) addAll(text []byte) {
	heads, previous, shift := c.heads, c.previous[1:len(text)+1], c.shift&31
	key := uint32(0)
	for i, b := range text {
		if key = key>>8 | uint32(b)<<(8*minMatch-8); i >= minMatch-1 {
			head := &heads[key*0x9E3779B1>>shift]
			previous[i-(minMatch-1)], *head = *head, uint32(i-(minMatch-2))
		}
	}
	clear(previous[max(len(text)-(minMatch-1), 0):])
}
