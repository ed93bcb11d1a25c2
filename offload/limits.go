package offload

import (
	"fmt"
	"math"
)

// DefaultMaxSize is the most bytes that a call decompresses, reads or builds in memory at once.
const DefaultMaxSize = 1 << 30

const (
	maxDepth   = 8        // containers around one image; toolchains use up to three
	maxEntries = 1 << 20  // entries of one bundle, or of an index of images
	maxStrings = 1 << 10  // strings of one OffloadBinary entry
	maxText    = 64 << 20 // bytes in the ids of one bundle, or the strings of one entry

	// A scan may decompress and report the size limit plus workPerByte for each byte of the file.
	// Each image and container counts as itemWork bytes, besides its text.
	workPerByte = 256
	itemWork    = 256
)

// sizeLimit resolves a caller's maxSize to one that fits an int, with room to add to it.
func sizeLimit(maxSize int64) uint64 {
	if maxSize <= 0 {
		return DefaultMaxSize
	}
	return uint64(min(maxSize, math.MaxInt/4*3))
}

func checkSize(what string, size, limit uint64) error {
	if size > limit {
		return fmt.Errorf("%w: %s is %d bytes, and the limit is %d", ErrTooLarge, what, size, limit)
	}
	return nil
}

func tooManyEntries(count uint64) error {
	return fmt.Errorf("%w: the bundle has %d entries, and the limit is %d", ErrTooLarge, count, maxEntries)
}
