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
)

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
