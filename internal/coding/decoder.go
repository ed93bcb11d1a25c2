// Decoding a body of any kind (format.md, "The body").

package coding

import (
	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/program"
)

// A Base is a module that others can be coded against, with one model. It is safe for concurrent use.
type Base = program.Base

// MaxPooled is the largest module after which an Encoder or a Decoder is still worth keeping for anyone's next.
// Its memory is several times the largest module that it has seen, and a pool in steady use never lets go.
const MaxPooled = 4 << 20

// A Decoder keeps its memory from one module to the next. It is not safe for concurrent use.
type Decoder struct {
	markov markov.Decoder
	stored bool
}

// AppendModule appends the module that body codes against base, which may be nil.
// The caller has checked its size against the limit.
func (d *Decoder) AppendModule(dst []byte, m *Model, body format.Body, base *Base) ([]byte, error) {
	d.stored = body.Coding == format.Stored
	if err := check(body); err != nil {
		return dst, err
	}
	if d.stored {
		return append(dst, body.Bytes...), nil
	}
	if err := d.markov.Decode(m.Markov, body, base); err != nil {
		return dst, err
	}
	return d.markov.AppendModule(dst, &d.markov.Frame, body.Size), nil
}

// check holds a body to the rules that do not depend on its coding.
func check(body format.Body) error {
	stored := body.Coding == format.Stored
	switch {
	case len(body.Bytes) > body.Size:
		return format.Corrupt("the body is longer than its module")
	case stored != (len(body.Bytes) == body.Size):
		return format.Corrupt("only a stored body is as long as its module")
	case stored && !program.IsModule(body.Bytes):
		return format.Corrupt("the stored module is not SPIR-V")
	case !stored && body.Size < program.HeaderSize:
		return format.Corrupt("a module with no whole header is coded")
	}
	return nil
}

// DecodeBase decodes a body only to make a base of it. The result is nil if the body is stored.
func (d *Decoder) DecodeBase(m *Model, body format.Body, base *Base) (*Base, error) {
	if _, err := d.AppendModule(nil, m, body, base); err != nil {
		return nil, err
	}
	return d.Base(), nil
}

// Base returns the module that was last decoded without error. It is nil if that module was stored, not coded.
func (d *Decoder) Base() *Base {
	if d.stored {
		return nil
	}
	return program.NewBase(&d.markov.Program)
}
