package testkit

import (
	"fmt"
	"iter"
	"slices"
)

// CutsAndFlips yields a file cut at every length, and then with each bit flipped in turn, each with what was done to it.
// The bytes are good until the next.
func CutsAndFlips(file []byte) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		for n := range file {
			if !yield(fmt.Sprint("a cut at ", n), file[:n]) {
				return
			}
		}
		flipped := slices.Clone(file)
		for bit := range 8 * len(file) {
			flipped[bit/8] ^= 1 << (bit % 8)
			if !yield(fmt.Sprint("a flip of bit ", bit), flipped) {
				return
			}
			flipped[bit/8] ^= 1 << (bit % 8)
		}
	}
}
