package spirvfuzz

import "math/rand/v2"

// random draws on PCG's raw output alone, which is the same on every platform.
type random struct{ source *rand.PCG }

func newRandom(seed, stream uint64) random { return random{rand.NewPCG(seed, stream)} }

func (r random) word() uint32 { return uint32(r.source.Uint64() >> 32) }

func (r random) below(n int) int { return int(r.source.Uint64() % uint64(n)) }

func (r random) oneIn(n int) bool { return r.below(n) == 0 }

// few returns a number below 2^maxBits, small ones more often.
func (r random) few(maxBits int) int { return r.below(2 << r.below(maxBits)) }

func pick[T any](r random, list []T) T { return list[r.below(len(list))] }

// edges are values at which integers, floats and word counts change their behaviour.
var edges = [...]uint32{
	0, 1, 0x7F, 0x80, 0xFF, 0x100, 0xFFFF, 0x10000, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFE, 0xFFFFFFFF,
	0x3F800000, 0x7F800000, 0x7FC00001, 0x07230203,
}

func (r random) literal() uint32 {
	switch r.below(8) {
	case 0:
		return r.word()
	case 1:
		return pick(r, edges[:])
	}
	return uint32(r.few(7))
}

var syllables = [...]string{"main", "gl_", "Position", "color", "uv", "_Z", "3dot", "param", ".", "0", "1", " ", "\n", "\"", "é", "\xff"}

func (r random) text() string {
	length := r.few(3)
	if r.oneIn(50) {
		length = r.few(10)
	}
	var text []byte
	for range length {
		text = append(text, pick(r, syllables[:])...)
	}
	return string(text)
}
