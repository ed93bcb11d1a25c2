// Writing symbols. The rest of the package decides what to say, and says it through the put methods here, which
// look up the code words, pass them to the bit output and tell the observer.

package search

import (
	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/format/modelfile"
)

// putBits writes a field of plain bits.
func (e *Encoder) putBits(value uint32, length uint8) {
	e.out.write(uint64(value), length)
}

// put writes a choice's symbol in a table, unless that is NoTable, and then its extra bits.
func (e *Encoder) put(part markov.Part, table uint16, c choice, symbol *modelfile.Symbol) {
	said := &noPhrase
	if table != markov.NoTable {
		said = e.memo.phrase(table, c.index)
		if said.key != codeKey(table, c.index) {
			*said = e.tables.phrase(table, c.index)
			e.uncodable = e.uncodable || said.key == 0
		}
		e.out.write(said.bits, said.length)
	}
	if symbol.Extra != 0 {
		e.out.write(uint64(c.value-symbol.Least), symbol.Extra)
	}
	if e.observing {
		e.report(markov.Event{Part: part, Table: table, Index: c.index, Symbol: *symbol, Value: c.value})
	}
}

// putIn is put for a choice whose symbol is yet to be looked up.
func (e *Encoder) putIn(alphabet *modelfile.Alphabet, part markov.Part, table uint16, c choice) {
	e.put(part, table, c, &alphabet.Symbols[c.index])
}

// noSymbol stands in for a shape, which has no extra bits.
var noSymbol modelfile.Symbol

func (e *Encoder) putFlag(flag bool) {
	bit := uint32(0)
	if flag {
		bit = 1
	}
	e.putBits(bit, 1)
}

// putShape writes a symbol of the shape alphabet, in the table that what came before has chosen.
func (e *Encoder) putShape(part markov.Part, symbol uint16) {
	e.put(part, e.context, choice{index: symbol}, &noSymbol)
}

func (e *Encoder) putNumber(part markov.Part, table uint16, value uint32) {
	numbers := e.Model.Alphabets[modelfile.NumberRoot]
	e.putIn(numbers, part, table, choose(numbers, modelfile.Number, 0, value))
}
