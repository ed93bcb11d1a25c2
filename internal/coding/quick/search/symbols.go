// Saying a symbol or a step in a table: any escapes, then its code word, then its extra bits.
// The same few steps are asked for again and again, to be priced and then written, so the answers are kept.

package search

import (
	"math/bits"

	"github.com/markv/markv/internal/coding/quick"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// The values from -smallNegative up to smallPositive have a symbol each, if the model has any for them.
const (
	smallNegative = 16
	smallPositive = 32

	mantissaBits = 23
	floatBits    = 29 // a plain value that is wider than this is taken for a float
)

// Bucket returns the symbol that covers a step where it has none of its own: half of a power of two,
// or for a float, its sign and exponent.
func Bucket(s quick.Step) modelfile.QuickSymbol {
	value := s.Value()
	if value+smallNegative < smallNegative+smallPositive {
		return modelfile.QuickSymbol{Least: s}
	}
	width := bits.Len32(value ^ uint32(int32(value)>>31))
	extra := uint8(width - 2)
	if width > floatBits && s.Read() == 0 {
		extra = mantissaBits
	}
	return modelfile.QuickSymbol{Least: s >> extra << extra, Extra: extra}
}

// A phrase is the code words that say something in a table.
type phrase struct {
	bits   uint64
	length uint8 // of bits, or impossible
	extra  uint8 // bits of the step that follow, or speltOut
}

// speltOut is the extra of a step that has no symbol, and follows the root's escape in full.
const speltOut = 0xFF

const phraseCacheBits = 13

// A phraseCache saves time, and changes no result.
type phraseCache struct {
	of      *Tables
	phrases [1 << phraseCacheBits]keptPhrase
}

// A keptPhrase is a short phrase with what it says, in a quarter of a cache line.
type keptPhrase struct {
	step          quick.Step
	bits          uint32
	table         uint16 // plus 1, so that an empty slot is of no table
	length, extra uint8
}

const maxKeptLength = 32

func (c *phraseCache) use(t *Tables) {
	if c.of != nil && c.of != t {
		*c = phraseCache{}
	}
	c.of = t
}

// say returns the code words for a symbol, which are the escapes all the way to the root's if symbol is the escape.
func (t *Tables) say(table, symbol uint16) (p phrase) {
	for c := &t.codes[table]; ; c = &t.codes[c.parent] {
		word := *t.codeSlot(c, symbol)
		found := word != 0
		if !found {
			word = c.escape
		}
		p.bits = p.bits<<word.length() | word.bits()
		p.length += word.length()
		if p.length > program.MaxFieldBits || !found && (!c.hasEscape || c.isRoot && symbol != modelfile.Escape) {
			return phrase{length: impossible}
		}
		if found || c.isRoot {
			return p
		}
	}
}

// stepPhrase is sayStep, through the cache.
func (w *writer) stepPhrase(table uint16, s quick.Step) phrase {
	kept := &w.phrases.phrases[(uint64(s)+uint64(table)<<50)*golden64>>(64-phraseCacheBits)]
	if kept.step == s && kept.table == table+1 {
		return phrase{uint64(kept.bits), kept.length, kept.extra}
	}
	p := w.tables.sayStep(table, s)
	if p.length <= maxKeptLength {
		*kept = keptPhrase{s, uint32(p.bits), table + 1, p.length, p.extra}
	}
	return p
}

// sayStep uses the step's own symbol, or else its bucket's, or else spells it out.
func (t *Tables) sayStep(table uint16, s quick.Step) phrase {
	if index := *t.symbols.slot(symbolKey(modelfile.QuickSymbol{Least: s})); index != 0 {
		if p := t.say(table, index); p.length != impossible {
			return p
		}
	}
	bucket := Bucket(s)
	if index := *t.symbols.slot(symbolKey(bucket)); index != 0 {
		if p := t.say(table, index); p.length != impossible {
			p.extra = bucket.Extra
			return p
		}
	}
	p := t.say(table, modelfile.Escape)
	p.extra = speltOut
	return p
}

func (w *writer) stepCost(table uint16, s quick.Step) int {
	p := w.stepPhrase(table, s)
	if p.extra == speltOut {
		_, width := modelfile.SpeltValue(s.Value())
		return int(p.length) + modelfile.HeadBits + modelfile.ValueWidthBits + int(width)
	}
	return int(p.length) + int(p.extra)
}

func (w *writer) numberCost(context int, value uint32) int {
	return w.stepCost(w.tables.model.Contexts[context], quick.Step(value))
}

func (w *writer) putPhrase(out *program.BitWriter, p phrase) {
	if p.length == impossible {
		w.uncodable = true
		return
	}
	out.Write(p.bits, p.length)
}

func (w *writer) putSymbol(table, symbol uint16) {
	w.putPhrase(&w.forward, w.tables.say(table, symbol))
	if w.Observer != nil {
		w.Observer.Symbol(table, symbol)
	}
}

func (w *writer) putStep(out *program.BitWriter, table uint16, s quick.Step) {
	w.putSaidStep(out, table, s, w.stepPhrase(table, s))
}

// putSaidStep writes a step whose phrase has been looked up.
func (w *writer) putSaidStep(out *program.BitWriter, table uint16, s quick.Step, p phrase) {
	switch {
	case int(p.length)+int(p.extra) <= program.MaxFieldBits: // so it is neither impossible nor spelt out
		out.Write(p.bits<<(p.extra&63)|uint64(s)&(1<<(p.extra&63)-1), p.length+p.extra)
	case p.extra == speltOut:
		w.putPhrase(out, p)
		code, width := modelfile.SpeltValue(s.Value())
		out.Write(uint64(s.Head())<<modelfile.ValueWidthBits|uint64(width-1), modelfile.HeadBits+modelfile.ValueWidthBits)
		out.Write(uint64(code), width)
	default:
		w.putPhrase(out, p)
		out.Write(uint64(s)&(1<<p.extra-1), p.extra)
	}
	if w.Observer != nil {
		w.Observer.Step(table, s)
	}
}

// putNumber writes a number, which is a step that has nothing but its value.
func (w *writer) putNumber(context int, value uint32) {
	w.putStep(&w.forward, w.tables.model.Contexts[context], quick.Step(value))
}
