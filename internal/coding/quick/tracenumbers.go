// Numbering, id by id. A shape or a copy gives most definitions their move, so they have no event of their own.

package quick

import (
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/program/canonical"
)

// A Numbered is one id with the way that it got its number.
type Numbered struct {
	Number uint32
	At     int  // the step that defines it
	Step   Step // which has its move, unless the numbering is canonical and there is a Source
	canonical.Account
}

// TraceNumbers reads a sound body, and tells visit of each definition in order, until it returns false.
func (d *Decoder) TraceNumbers(m *Model, body format.Body, base *Base, visit func(Numbered) bool) error {
	var fields []canonical.Observed
	moveBits := map[int]int{} // by step
	err := d.Trace(m, body, base, func(event Event) bool {
		switch bits := event.CodeBits + event.PlainBits; {
		case event.Part == PartNumbering:
			fields = append(fields, canonical.Observed{Name: event.Field, Value: event.Step.Value(), Bits: bits})
		case event.Part == PartStep && IsDefinition(event.Step):
			moveBits[event.At] += bits
		}
		return true
	})
	if err != nil {
		return err
	}
	var next func(Step) Numbered
	if body.Numbering == format.Canonical {
		if err := d.numberAgain(); err != nil {
			return err
		}
		next = d.canonicalNumbers(fields)
	} else {
		next = d.ownNumbers()
	}
	for at, step := range d.steps {
		if !IsDefinition(step) {
			continue
		}
		n := next(step)
		n.At = at
		n.Bits += moveBits[at]
		if !visit(n) {
			break
		}
	}
	return nil
}

// ownNumbers returns what numbers the definitions in turn. Trace has left their steps as they were read.
func (d *Decoder) ownNumbers() func(Step) Numbered {
	definitions := 0
	for _, step := range d.steps {
		if IsDefinition(step) {
			definitions++
		}
	}
	d.numberer.Start(definitions)
	return func(step Step) Numbered { return Numbered{Number: d.numberer.Give(step), Step: step} }
}

// numberAgain goes as far as canonical numbering. Trace went on to write the module, which may change any step.
func (d *Decoder) numberAgain() error {
	if err := d.Read(d.model, d.body, d.base); err != nil {
		return err
	}
	starts, _, err := d.nameDefinitions()
	if err != nil {
		return err
	}
	return d.numberCanonically(&starts)
}

// canonicalNumbers is ownNumbers after numberAgain, when the value of a definition is its name.
func (d *Decoder) canonicalNumbers(fields []canonical.Observed) func(Step) Numbered {
	accounts := canonical.Accounts(&d.view.Program, d.view.Defines, fields)
	return func(step Step) Numbered {
		name := step.Value()
		n := Numbered{Number: name + d.offsets[name], Account: accounts[name]}
		accounts[name].Bits = 0 // a fixed name may be defined twice, but is numbered once
		return n
	}
}
