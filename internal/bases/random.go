// The random numbers of the search. They are seeded and made here, because the same inputs must give the same pack.

package bases

import "math/bits"

// random is a generator whose numbers no new version of Go can change: SplitMix64.
type random uint64

func (r *random) next() uint64 {
	*r += 0x9E3779B97F4A7C15
	x := uint64(*r)
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}

// exponential returns about 256 times the negative binary logarithm of a uniform number.
func exponential(r *random) int64 {
	x := r.next()
	return int64(bits.LeadingZeros64(x))<<8 | int64(x&255)
}
