package codec

import (
	"errors"
	"fmt"

	"github.com/markv/markv/internal/format/modelfile"
)

// MaxSize is the most bytes that a module can have under any limit.
const MaxSize = 1 << 30

// The errors that streams, packs and models share.
var (
	ErrCorrupt    = modelfile.ErrCorrupt
	ErrTooNew     = modelfile.ErrTooNew
	ErrWrongModel = errors.New("wrong model")
	ErrTooLarge   = errors.New("over the size limit")
)

// CheckSize refuses a module of more than limit bytes.
func CheckSize(size, limit int) error {
	if size > limit {
		return fmt.Errorf("a module of %d bytes is %w of %d", size, ErrTooLarge, limit)
	}
	return nil
}
