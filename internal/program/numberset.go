// The numbers that have been given out (format.md, "Numbering" and "Numbers"). Predictions step over them.

package program

import "math/bits"

// FreeReach bounds the search for a free number.
const FreeReach = 256

// A NumberSet has a bit for each number, modulo its size, which is a power of two.
// Two numbers that share a bit only spoil a guess.
type NumberSet []uint64

func (s NumberSet) word(number uint32) *uint64 { return &s[int(number/64)&(len(s)-1)] }

// Add takes a number.
func (s NumberSet) Add(number uint32) { *s.word(number) |= 1 << (number % 64) }

// Has reports whether a number is taken.
func (s NumberSet) Has(number uint32) bool { return *s.word(number)&(1<<(number%64)) != 0 }

// Free returns the first free number from number up, or the one past its reach.
func (s NumberSet) Free(number uint32) uint32 {
	for passed := uint32(0); passed < FreeReach; {
		at := number + passed
		if open := ^*s.word(at) >> (at % 64); open != 0 {
			return number + min(passed+uint32(bits.TrailingZeros64(open)), FreeReach)
		}
		passed += 64 - at%64
	}
	return number + FreeReach
}

// Hole returns the free number that lies below number and skip other free ones, or the last within reach.
func (s NumberSet) Hole(number, skip uint32) uint32 {
	for range FreeReach {
		number--
		if s.Has(number) {
			continue
		}
		if skip == 0 {
			break
		}
		skip--
	}
	return number
}
