// Reading symbols and steps in the plain way. The hot loops look a cell up for themselves, and come here only for
// an escape, or for every cell if there is a trace.

package quick

import (
	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
)

// symbol reads from a table, and from the ancestors that its escapes lead to. It returns the escape of a root.
func (d *Decoder) symbol(in *huffman.Reader, l lookup) uint {
	m := d.model
	for escapes := 0; ; escapes++ {
		cell := l.cell(m.cells, in.Peek())
		in.Skip(cell & lengthMask)
		if d.tracer != nil {
			d.tracer.noteCell(m.tableOf(l), escapes, cell)
		}
		if cell >= firstCell {
			return cell >> lengthBits
		}
		table := m.tableOf(l)
		if table < modelfile.Roots {
			return modelfile.Escape
		}
		l = m.lookups[m.Tables[table].Parent]
	}
}

// step reads a symbol and its extra bits, or after a root's escape, a step that is spelt out.
func (d *Decoder) step(in *huffman.Reader, l lookup) Step {
	index := d.symbol(in, l)
	if index != modelfile.Escape {
		symbol := d.model.symbols[index%huffman.MaxSymbols]
		return symbol&stepMask + Step(d.bits(in, uint(symbol>>extraShift)))
	}
	step := Step(d.bits(in, modelfile.HeadBits)) << modelfile.ReadShift
	width := 1 + d.bits(in, modelfile.ValueWidthBits)
	return step.WithValue(format.Unzigzag(d.bits(in, uint(width))))
}

func (d *Decoder) bits(in *huffman.Reader, n uint) uint32 {
	if d.tracer != nil {
		d.tracer.event.PlainBits += int(n)
	}
	return in.Bits(n)
}

// number reads the value of a step from the forward section. A trace is told that it is for a part and a step.
func (d *Decoder) number(context int, part Part, at int) uint32 {
	step := d.step(&d.forward, d.model.contexts[context])
	if d.tracer != nil {
		d.tracer.report(part, at, step)
	}
	return step.Value()
}
