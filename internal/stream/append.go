package stream

import (
	"fmt"
	"slices"

	"github.com/markv/markv/internal/codec"
	"github.com/markv/markv/internal/lineage"
)

// CheckLevel refuses a number that is not that of a level.
func CheckLevel(level int) error {
	if level < 0 || level >= int(codec.Levels) {
		return fmt.Errorf("there is no level %d", level)
	}
	return nil
}

// Append appends the stream of a module that starts with the SPIR-V magic and is within codec.MaxSize.
// If the model has bases, it uses the best.
func Append(dst []byte, e *codec.Encoder, c *codec.Codec, module []byte, level codec.Level) ([]byte, error) {
	out, base, err := lineage.AppendBest(dst, e, c, module, level)
	if err != nil {
		return dst, err
	}
	var room [maxHeaderSize]byte
	header := Header{Model: c.ID, Size: len(module), Base: base + 1}.Append(room[:0])
	return Seal(slices.Insert(out, len(dst), header...), len(dst)), nil
}
