// Encoding a module, or storing it where coding does not pay.

package coding

import (
	"errors"
	"fmt"

	"github.com/markv/markv/internal/coding/markov/search"
	"github.com/markv/markv/internal/program"
)

// A Level says how hard an encoder tries. All levels write the same format.
type Level = search.Level

// The levels.
const (
	Default = search.Default
	Fast    = search.Fast
	Best    = search.Best
	Levels  = search.Levels
)

// LevelNames has the name of each level, as flags and reports give it.
var LevelNames = [Levels]string{Default: "default", Fast: "fast", Best: "best"}

// CheckLevel refuses a number that is not that of a level.
func CheckLevel(level int) error {
	if level < 0 || level >= int(Levels) {
		return fmt.Errorf("there is no level %d", level)
	}
	return nil
}

// An Encoder keeps its memory from one module to the next. It is not safe for concurrent use.
type Encoder struct {
	Markov search.Encoder
	index  program.Index
}

// AppendBody appends the body of a module, which starts with the SPIR-V magic and has at most format.MaxSize bytes.
// base may be nil. No module is to blame for an error: it means that the encoder caught itself in a mistake.
func (e *Encoder) AppendBody(dst []byte, m *Model, module []byte, base *Base, level Level) ([]byte, error) {
	if len(module) < program.HeaderSize {
		return append(dst, module...), nil
	}
	body, err := e.Markov.Encode(m.forSearch(), module, base, level)
	switch {
	case errors.Is(err, search.ErrUncodable) || len(body) >= len(module):
		return append(dst, module...), nil
	case err != nil:
		return dst, fmt.Errorf("a fault in markv's encoder: %w", err)
	}
	return append(dst, body...), nil
}

// Base parses a module. The result is only of use if the module's own body is coded, not stored,
// since a decoder makes no Base otherwise. It is nil for a module with no whole header.
func (e *Encoder) Base(m *Model, module []byte) *Base {
	if len(module) < program.HeaderSize {
		return nil
	}
	return e.Markov.Parser().Base(&m.Markov.Opcodes, module)
}

// Sketch sums up a module that starts with the SPIR-V magic.
func (e *Encoder) Sketch(m *Model, module []byte) program.Sketch {
	if len(module) < program.HeaderSize {
		return e.index.Sketch(nil)
	}
	parser := e.Markov.Parser()
	parser.Parse(&m.Markov.Opcodes, module)
	return e.index.Sketch(&parser.Program)
}
