package paths

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

const (
	temporaryPrefix = ".markv-"
	temporarySuffix = ".tmp"
)

// TemporaryName returns a fresh name for an output that is not yet whole.
func TemporaryName() string {
	return fmt.Sprintf("%s%016x%s", temporaryPrefix, rand.Uint64(), temporarySuffix)
}

// IsTemporary reports whether a file's name is like those of TemporaryName.
func IsTemporary(name string) bool {
	return strings.HasPrefix(name, temporaryPrefix) && strings.HasSuffix(name, temporarySuffix)
}
