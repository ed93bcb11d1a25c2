package codec

import (
	"bytes"

	"github.com/icza/bitio"

	"github.com/markv/markv/internal/tables"
)

// output is where the encoder's bits go.
type output struct {
	buffer  bytes.Buffer
	writer  *bitio.Writer
	pending uint64 // bits gathered so that the writer is called once for several symbols
	held    uint8
	spent   int  // bits so far
	dry     bool // count the bits but write none
}

func (o *output) startOutput(dry bool) {
	o.buffer.Reset()
	if o.writer == nil {
		o.writer = bitio.NewWriter(&o.buffer)
	}
	o.pending, o.held, o.spent, o.dry = 0, 0, 0, dry
}

// write takes up to 32 bits.
func (o *output) write(value uint32, length uint8) {
	o.spent += int(length)
	o.pending, o.held = o.pending<<length|uint64(value), o.held+length
	if o.held >= 32 {
		o.flush()
	}
}

func (o *output) flush() {
	if !o.dry {
		o.writer.TryWriteBits(o.pending, o.held) // a bytes.Buffer does not fail
	}
	o.pending, o.held = 0, 0
}

// putBits writes a field of plain bits.
func (e *Encoder) putBits(part Part, value uint32, length uint8) {
	e.write(value, length)
	if e.tracing {
		e.report(Event{Part: part, Table: NoTable, Value: value, Bits: int(length)})
	}
}

// put writes a choice's symbol in a table, unless that is NoTable, and then its extra bits.
func (e *Encoder) put(part Part, table uint16, c choice) {
	before, words := e.spent, 0
	if table != NoTable {
		known := e.encoding.walk(table, c.index, func(word uint32, length uint8) {
			e.write(word, length)
			words++
		})
		e.failed = e.failed || !known
	}
	e.write(c.value-c.Base, c.Extra)
	if e.tracing {
		e.report(Event{Part: part, Table: table, Index: c.index, Symbol: c.Symbol, Value: c.value, Escapes: max(words-1, 0), Bits: e.spent - before})
	}
}

func (e *Encoder) putShape(part Part, symbol uint16) { e.put(part, e.context, choice{index: symbol}) }

func (e *Encoder) number(value uint32) choice {
	return choose(e.codec.Alphabets[tables.NumberRoot], tables.Number, 0, value)
}

func (e *Encoder) putNumber(part Part, table uint16, value uint32) {
	e.put(part, table, e.number(value))
}

// cost returns the bits that put would write.
func (e *Encoder) cost(table uint16, c choice) int {
	return e.encoding.cost(table, c.index) + int(c.Extra)
}
