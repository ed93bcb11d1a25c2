// Numbering, id by id. A body says nothing of most ids, so its events are set beside the order of numbering afterwards.

package markov

import (
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
	"github.com/markv/markv/internal/program/canonical"
)

// A Numbered is one id with the way that it got its number.
type Numbered struct {
	Number uint32
	Header uint32 // of the instruction that defines it, or 0

	Move *modelfile.Symbol // nil if the number is the one predicted, or is canonical
	canonical.Account
}

// TraceNumbers decodes a sound body, and tells visit of each id in the order of numbering, until it returns false.
func (d *Decoder) TraceNumbers(m *Model, body format.Body, base *program.Base, visit func(Numbered) bool) error {
	var fields []canonical.Observed
	var runs runCounter
	err := d.Trace(m, body, base, func(event Event) {
		switch {
		case event.Part != PartNumbering:
		case body.Numbering == format.Canonical:
			fields = append(fields, canonical.Observed{Name: event.Field, Value: event.Value, Bits: event.Bits})
		default:
			runs.add(m, event)
		}
	})
	switch {
	case err != nil:
	case body.Numbering == format.Canonical:
		d.visitCanonical(fields, visit)
	default:
		d.visitMoves(runs.moves, visit)
	}
	return err
}

// A move is for the id at a place in the order of numbering. Its bits include those of the run before it.
type move struct {
	place, bits int
	symbol      *modelfile.Symbol
}

// A runCounter places moves as readNumbers does.
type runCounter struct {
	moves []move
	next  move
}

func (c *runCounter) add(m *Model, event Event) {
	c.next.bits += event.Bits
	if event.Symbol.Kind == modelfile.Number {
		c.next.place += int(event.Value) - 1
		return
	}
	c.next.symbol = &m.Alphabets[modelfile.MoveRoot].Symbols[event.Index]
	c.moves = append(c.moves, c.next)
	c.next = move{place: c.next.place + 1}
}

func (d *Decoder) numbered(id uint32) Numbered {
	return Numbered{Number: d.Numbers[id], Header: d.Words[d.IDs[id].At]}
}

func (d *Decoder) visitMoves(moves []move, visit func(Numbered) bool) {
	place := 0
	for _, ids := range d.NumberingOrder() {
		for _, id := range ids {
			n := d.numbered(id)
			if len(moves) > 0 && moves[0].place == place {
				n.Move = moves[0].symbol
				n.Bits = moves[0].bits
				moves = moves[1:]
			}
			if !visit(n) {
				return
			}
			place++
		}
	}
}

func (d *Decoder) visitCanonical(fields []canonical.Observed, visit func(Numbered) bool) {
	accounts := canonical.Accounts(&d.Program, d.defines, fields)
	for _, id := range d.Defined {
		n := d.numbered(id)
		n.Account = accounts[id]
		if !visit(n) {
			return
		}
	}
}
