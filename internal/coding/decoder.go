// Decoding a body of any kind (format.md, "The body" and "Forms").

package coding

import (
	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/coding/quick"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/program"
)

// A Base is a module that others can be coded against, with one model. It is safe for concurrent use.
// The nil Base is none.
type Base struct {
	markov *program.Base
	quick  *quick.Base
}

// Markov returns the base of a Markov model, or nil.
func (b *Base) Markov() *program.Base {
	if b == nil {
		return nil
	}
	return b.markov
}

// Quick returns the base of a quick model, or nil.
func (b *Base) Quick() *quick.Base {
	if b == nil {
		return nil
	}
	return b.quick
}

// Memory returns about how many bytes the base holds, before an encoder has indexed it.
func (b *Base) Memory() int {
	if b.quick != nil {
		return b.quick.Memory()
	}
	return b.markov.Memory()
}

// MaxPooled is the largest module after which an Encoder or a Decoder is still worth keeping for anyone's next.
// Its memory is several times the largest module that it has seen, and a pool in steady use never lets go.
const MaxPooled = 4 << 20

// A Decoder keeps its memory from one module to the next. It is not safe for concurrent use.
// Its callers have checked each body's size against their limit, and pass a nil base for none.
type Decoder struct {
	markov markov.Decoder
	quick  quick.Decoder
}

// AppendModule appends the module that body codes against base.
func (d *Decoder) AppendModule(dst []byte, m *Model, body format.Body, base *Base) ([]byte, error) {
	if err := d.read(m, body, base); err != nil {
		return dst, err
	}
	return d.write(dst, body)
}

// DecodeBase decodes a body only as far as a base needs. The result is nil if the body is stored.
func (d *Decoder) DecodeBase(m *Model, body format.Body, base *Base) (*Base, error) {
	if err := d.read(m, body, base); err != nil {
		return nil, err
	}
	return d.base(body), nil
}

// AppendModuleAndBase does the work of both AppendModule and DecodeBase.
func (d *Decoder) AppendModuleAndBase(dst []byte, m *Model, body format.Body, base *Base) ([]byte, *Base, error) {
	made, err := d.DecodeBase(m, body, base)
	if err == nil {
		dst, err = d.write(dst, body)
	}
	return dst, made, err
}

func (d *Decoder) read(m *Model, body format.Body, base *Base) error {
	stored := body.Coding == format.Stored
	switch {
	case len(body.Bytes) > body.Size:
		return format.Corrupt("the body is longer than its module")
	case stored != (len(body.Bytes) == body.Size):
		return format.Corrupt("only a stored body is as long as its module")
	case stored && !program.IsModule(body.Bytes):
		return format.Corrupt("the stored module is not SPIR-V")
	case stored:
		return nil
	case body.Size < program.HeaderSize:
		return format.Corrupt("a module with no whole header is coded")
	case body.Coding != m.Coding():
		return format.Corrupt("its model is for another coding")
	case body.Coding == format.Quick:
		return d.quick.Read(m.Quick, body, base.Quick())
	}
	return d.markov.Decode(m.Markov, body, base.Markov())
}

func (d *Decoder) base(body format.Body) *Base {
	switch body.Coding {
	case format.Markov:
		return &Base{markov: program.NewBase(&d.markov.Program)}
	case format.Quick:
		return &Base{quick: d.quick.Base()}
	}
	return nil
}

func (d *Decoder) write(dst []byte, body format.Body) ([]byte, error) {
	switch body.Coding {
	case format.Markov:
		return d.markov.AppendModule(dst, &d.markov.Frame, body.Size), nil
	case format.Quick:
		return d.quick.AppendModule(dst)
	}
	return append(dst, body.Bytes...), nil
}
