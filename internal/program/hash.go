// The hashing that the codings and their searches share.

package program

// Golden is 2^32 over the golden ratio. Multiplying by it spreads a key over the top bits.
const Golden = 0x9E3779B1

// Mix adds a word to a hash. Descriptors are made with it, so it is frozen (format.md, "Finishing an instruction").
func Mix(hash, word uint32) uint32 {
	hash = (hash ^ word) * Golden
	return hash ^ hash>>15
}
