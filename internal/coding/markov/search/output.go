package search

import (
	"bytes"

	"github.com/icza/bitio"

	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/format/modelfile"
)

// output is where the encoder's bits go.
type output struct {
	pending uint64 // bits gathered so that the writer is called once for many symbols
	held    uint8
	dry     bool // count the bits but write none
	flushed int  // bits
	buffer  bytes.Buffer
	writer  *bitio.Writer
}

func (o *output) startOutput(dry bool) {
	o.buffer.Reset()
	if o.writer == nil {
		o.writer = bitio.NewWriter(&o.buffer)
	}
	o.pending, o.held, o.flushed, o.dry = 0, 0, 0, dry
}

// spent returns the bits so far.
func (o *output) spent() int { return o.flushed + int(o.held) }

// write takes up to 63 bits.
func (o *output) write(value uint64, length uint8) {
	if o.held+length > 64 {
		o.flush()
	}
	o.pending, o.held = o.pending<<(length&63)|value, o.held+length
}

func (o *output) flush() {
	if !o.dry {
		o.writer.TryWriteBits(o.pending, o.held) // a bytes.Buffer does not fail
	}
	o.pending, o.held, o.flushed = 0, 0, o.spent()
}

// putBits writes a field of plain bits.
func (e *Encoder) putBits(value uint32, length uint8) {
	e.write(uint64(value), length)
}

// put writes a choice's symbol in a table, unless that is NoTable, and then its extra bits.
func (e *Encoder) put(part markov.Part, table uint16, c choice, symbol *modelfile.Symbol) {
	said := &noPhrase
	if table != markov.NoTable {
		if said = e.memo.phrase(table, c.index); said.key != codeKey(table, c.index) {
			*said = e.encoding.phrase(table, c.index)
			e.uncodable = e.uncodable || said.key == 0
		}
		e.write(said.bits, said.length)
	}
	if symbol.Extra != 0 {
		e.write(uint64(c.value-symbol.Least), symbol.Extra)
	}
	if e.observing {
		e.report(markov.Event{Part: part, Table: table, Index: c.index, Symbol: *symbol, Value: c.value})
	}
}

func (e *Encoder) putIn(alphabet *modelfile.Alphabet, part markov.Part, table uint16, c choice) {
	e.put(part, table, c, &alphabet.Symbols[c.index])
}

// noSymbol stands in for a shape, which has no extra bits.
var noSymbol modelfile.Symbol

func (e *Encoder) putShape(part markov.Part, symbol uint16) {
	e.put(part, e.context, choice{index: symbol}, &noSymbol)
}

func (e *Encoder) putNumber(part markov.Part, table uint16, value uint32) {
	numbers := e.Model.Alphabets[modelfile.NumberRoot]
	e.putIn(numbers, part, table, choose(numbers, modelfile.Number, 0, value))
}
