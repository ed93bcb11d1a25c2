package textform

import (
	"errors"
	"fmt"

	"github.com/markv/markv/spirv"
)

// ErrNoArray means that the data is not text, or has no array that starts a module.
var ErrNoArray = errors.New("no SPIR-V array found")

// Parse returns the arrays that start with a SPIR-V header, or the fault of the first that is broken.
func Parse(text []byte) (arrays []Array, err error) {
	for array := range Arrays(text) {
		switch {
		case !hasMagic(array.Data):
		case array.Fault != nil:
			return nil, fmt.Errorf("line %d: %w", array.Line, array.Fault)
		case len(array.Data) >= 4*spirv.HeaderWords:
			arrays = append(arrays, array)
		}
	}
	if len(arrays) == 0 {
		return nil, ErrNoArray
	}
	return arrays, nil
}
