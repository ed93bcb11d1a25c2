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

// IsStored reports whether a body is the module itself. Any other body is shorter than its module.
func IsStored(body []byte, size int) bool { return len(body) == size }

// A Decoder keeps its memory from one module to the next. It is not safe for concurrent use.
type Decoder struct {
	markov markov.Decoder
	stored bool
}

// AppendModule appends the module of size bytes that body codes against base, which may be nil.
// The caller has checked size against its limit.
func (d *Decoder) AppendModule(dst []byte, m *Model, body []byte, size int, base *Base) ([]byte, error) {
	d.stored = IsStored(body, size)
	switch {
	case d.stored && !program.IsModule(body):
		return dst, format.Corrupt("the stored module is not SPIR-V")
	case d.stored:
		return append(dst, body...), nil
	case len(body) > size:
		return dst, format.Corrupt("the body is longer than its module")
	case size < program.HeaderSize:
		return dst, format.Corrupt("a module with no whole header is coded")
	}
	if err := d.markov.Decode(m.Markov, body, size, base); err != nil {
		return dst, err
	}
	return d.markov.AppendModule(dst, &d.markov.Frame, size), nil
}

// Base returns the module that was last decoded without error. It is nil if that module was stored, not coded.
func (d *Decoder) Base() *Base {
	if d.stored {
		return nil
	}
	return program.NewBase(&d.markov.Program)
}
