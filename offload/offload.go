// Package offload reads and writes the containers in which compute toolchains ship device code.
//
// [Scan] finds the images in clang offload bundles, OffloadBinary files and ELF files, however
// they are nested. [ParseBundle] and [Bundle.Encode] read and write plain bundles, [Compress] and
// [Decompress] compressed ones. [ReadTable] and [Table.Files] read and write SYCL file tables.
// Package imagepack keeps all of these in markv packs.
//
// Wherever a function takes a maxSize, zero means [DefaultMaxSize].
// docs/offload.md describes the formats.
package offload

import (
	"errors"
	"fmt"
	"math"
)

// DefaultMaxSize is the most bytes that a call decompresses, reads or builds in memory at once.
const DefaultMaxSize = 1 << 30

// The classes of error, for [errors.Is].
var (
	// ErrNoContainer means that the input is some other kind of file than the call reads.
	ErrNoContainer = errors.New("no offload container")
	// ErrCorrupt means that the input breaks its format, or ends early.
	ErrCorrupt = errors.New("malformed")
	// ErrUnsupported means a version, method or feature that this package does not know.
	ErrUnsupported = errors.New("unsupported")
	// ErrTooLarge means that the input is past a limit.
	ErrTooLarge = errors.New("too large")
)

const (
	maxDepth   = 8        // containers around one image; toolchains use up to three
	maxEntries = 1 << 20  // entries of one bundle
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
