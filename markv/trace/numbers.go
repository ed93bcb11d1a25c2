package trace

import (
	"cmp"
	"iter"

	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/coding/markov/symbolname"
	"github.com/markv/markv/internal/coding/quick"
	quickname "github.com/markv/markv/internal/coding/quick/symbolname"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/spirv"
)

// A Number says how one id got its number.
type Number struct {
	ID     uint32   // as the module has it
	Op     spirv.Op // of the instruction that defines it, or 0 if none does
	Method string   // such as "predicted", "gap" or "hash"
	Bits   int64    // spent on the number; 0 if it came free
}

// Numbers yields every id, in the order of their definitions.
//
// It is another view of the symbols of kind Numbering, and not more bits. A symbol that says how many predictions
// hold is counted with the id at which they stop. The few that start or end a list are counted with no id.
func (t *Trace) Numbers() iter.Seq[Number] {
	return func(yield func(Number) bool) {
		switch t.body.Coding {
		case format.Markov:
			t.markovNumbers(yield)
		case format.Quick:
			t.quickNumbers(yield)
		}
	}
}

func (t *Trace) markovNumbers(yield func(Number) bool) {
	d := t.takeDecoder()
	defer t.keepDecoder(d)
	// The body has been decoded before, so there is no error.
	_ = d.TraceNumbers(t.tracer.model.Markov, t.body, t.base.Markov(), func(n markov.Numbered) bool {
		method := cmp.Or(n.Source, "predicted")
		if n.Move != nil {
			method = symbolname.Method(*n.Move)
		}
		return yield(Number{ID: n.Number, Op: spirv.Op(n.Header), Method: method, Bits: int64(n.Bits)})
	})
}

func (t *Trace) quickNumbers(yield func(Number) bool) {
	places := t.newLocator()
	// As in markovNumbers.
	_ = new(quick.Decoder).TraceNumbers(t.tracer.model.Quick, t.body, t.base.Quick(), func(n quick.Numbered) bool {
		method := n.Source
		if method == "" {
			method, _ = quickname.StepMethod(n.Step)
		}
		places.seek(places.wordOf(n.At))
		return yield(Number{ID: n.Number, Op: places.op, Method: method, Bits: int64(n.Bits)})
	})
}
