// The little arithmetic that the codings and their searches share.

package program

// Golden is 2^32 over the golden ratio. Multiplying by it spreads a key over the top bits.
const Golden = 0x9E3779B1

// Mix adds a word to a hash. Descriptors are made with it, so it is frozen (format.md, "Finishing an instruction").
func Mix(hash, word uint32) uint32 {
	hash = (hash ^ word) * Golden
	return hash ^ hash>>15
}

// Zigzag maps 0, -1, 1, -2... to 0, 1, 2, 3...
func Zigzag(difference uint32) uint32 { return difference<<1 ^ uint32(int32(difference)>>31) }

// Unzigzag undoes Zigzag. It is "signed" in format.md, "Conventions".
func Unzigzag(value uint32) uint32 { return value>>1 ^ -(value & 1) }
