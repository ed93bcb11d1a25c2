// Encoding a module, or storing it where coding does not pay.

package coding

import (
	"errors"
	"fmt"

	markovsearch "github.com/markv/markv/internal/coding/markov/search"
	quicksearch "github.com/markv/markv/internal/coding/quick/search"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/program"
	"github.com/markv/markv/internal/program/canonical"
)

// A Level says how hard an encoder tries. All levels write the same format.
type Level = program.Level

// The levels.
const (
	Default = program.Default
	Fast    = program.Fast
	Best    = program.Best
	Levels  = program.Levels
)

// LevelNames has the name of each level, as flags and reports give it.
var LevelNames = [Levels]string{Default: "default", Fast: "fast", Best: "best"}

// Settings are what a caller chooses of a body.
type Settings struct {
	Version int // of the format
	Level   Level
}

// NewSettings refuses numbers that are not those of a format and a level.
func NewSettings(version, level int) (Settings, error) {
	if level < 0 || level >= int(Levels) {
		return Settings{}, fmt.Errorf("there is no level %d", level)
	}
	return Settings{version, Level(level)}, format.CheckVersion(version)
}

// IsRemapped reports whether a module looks like the output of spirv-remap, which format 2 codes far better.
func IsRemapped(module []byte) bool { return canonical.Likely(module) }

// An Encoder keeps its memory from one module to the next. It is not safe for concurrent use.
type Encoder struct {
	Markov  markovsearch.Encoder
	Quick   quicksearch.Encoder
	index   program.Index
	decoder Decoder // see TrialBase
}

// AppendBody appends the body of a module, which starts with the SPIR-V magic and has at most format.MaxSize bytes.
// base may be nil. No module is to blame for an error: it means that the encoder caught itself in a mistake.
// The form that it returns has no base: only the caller knows where that is.
func (e *Encoder) AppendBody(dst []byte, m *Model, module []byte, base *Base, s Settings) ([]byte, format.Form, error) {
	stored := format.Form{Coding: format.Stored}
	if len(module) < program.HeaderSize {
		return append(dst, module...), stored, nil
	}
	body, numbering, err := e.encode(m, module, base, s)
	switch {
	case errors.Is(err, markovsearch.ErrUncodable) || errors.Is(err, quicksearch.ErrUncodable) || len(body) >= len(module):
		return append(dst, module...), stored, nil
	case err != nil:
		return dst, stored, fmt.Errorf("a fault in markv's encoder: %w", err)
	}
	return append(dst, body...), format.Form{Coding: m.Coding(), Numbering: numbering}, nil
}

func (e *Encoder) encode(m *Model, module []byte, base *Base, s Settings) ([]byte, format.Numbering, error) {
	tryCanonical := s.Version > 1 && IsRemapped(module)
	if tables, isMarkov := m.forEncoding().(*markovsearch.Tables); isMarkov {
		e.Markov.TryCanonical = tryCanonical
		body, err := e.Markov.Encode(tables, module, base.Markov(), s.Level)
		return body, e.Markov.Numbering, err
	}
	tables := m.forEncoding().(*quicksearch.Tables)
	e.Quick.TryCanonical = tryCanonical
	if s.Level == Fast {
		body, err := e.Quick.EncodeFast(tables, module, base.Quick())
		return body, e.Quick.Numbering, err
	}
	parser := e.Markov.Parser()
	parser.Parse(tables.Opcodes(), module)
	body, err := e.Quick.Encode(tables, parser, len(module), base.Quick(), s.Level)
	return body, e.Quick.Numbering, err
}

// ParsingMakesBase reports whether the base that a module makes is the same however it was coded.
// Otherwise a body has to be coded against the very Base that a Decoder makes of its chain.
func ParsingMakesBase(m *Model, module []byte, s Settings) bool {
	return m.Quick == nil && (s.Version == 1 || !IsRemapped(module))
}

// TrialBase returns the base that a module would make if it were coded alone, or nil if it can make none.
// It is only of use if the module's own body is coded, not stored. See also ParsingMakesBase.
func (e *Encoder) TrialBase(m *Model, module []byte, s Settings) (*Base, error) {
	if len(module) < program.HeaderSize {
		return nil, nil
	}
	if ParsingMakesBase(m, module, s) {
		return &Base{markov: e.Markov.Parser().Base(&m.Markov.Opcodes, module)}, nil
	}
	body, form, err := e.AppendBody(nil, m, module, nil, s)
	if err != nil {
		return nil, err
	}
	return e.decoder.DecodeBase(m, format.Body{Form: form, Bytes: body, Size: len(module)}, nil)
}

// Sketch sums up a module that starts with the SPIR-V magic.
func (e *Encoder) Sketch(m *Model, module []byte) program.Sketch {
	if len(module) < program.HeaderSize {
		return e.index.Sketch(nil)
	}
	parser := e.Markov.Parser()
	parser.Parse(m.forEncoding().Opcodes(), module)
	return e.index.Sketch(&parser.Program)
}
