package spirv

import (
	"errors"
	"fmt"
)

// The errors of this package, for [errors.Is].
var (
	// ErrNotSPIRV means that the data does not start with the magic.
	ErrNotSPIRV = errors.New("not SPIR-V")

	// ErrUnsafe means that [Strip] or [Renumber] cannot tell which words of a module are
	// ids, because it is malformed, is newer than the grammar or departs from it. Use the module as it is.
	ErrUnsafe = errors.New("cannot be rewritten safely")
)

// MalformedError describes the first fault in a module's structure.
type MalformedError struct {
	Word   int // where the faulty instruction starts, counting the magic as word 0
	Reason string
}

// Error gives the word and the reason.
func (e *MalformedError) Error() string {
	return fmt.Sprintf("malformed SPIR-V at word %d: %s", e.Word, e.Reason)
}
