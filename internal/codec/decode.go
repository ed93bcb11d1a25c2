package codec

import (
	"fmt"

	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/spirv"
)

// A Decoder keeps its memory from one module to the next. It is not safe for concurrent use.
type Decoder struct {
	in huffman.Reader
	state
	numberer numberer
	stored   bool
}

// AppendModule appends the module of size bytes that body codes against base, which may be nil.
// The caller has checked size against its limit.
func (d *Decoder) AppendModule(dst []byte, c *Codec, body []byte, size int, base *Base) ([]byte, error) {
	if d.stored = len(body) == size; d.stored {
		return appendStored(dst, body)
	}
	if len(body) > size || size < 4*spirv.HeaderWords || size > MaxSize {
		return dst, fmt.Errorf("%w: impossible size", ErrCorrupt)
	}
	d.in = huffman.NewReader(body)
	frame := d.readFrame(c, size)
	room := frame.capacity(size/4 - spirv.HeaderWords)
	d.words, d.tags = sized(d.words, 1+room.words+slack), sized(d.tags, 1+room.words+slack)
	d.starts = emptied(d.starts, 1+room.instructions)
	d.reset(c, base, room, frame.followOwn)
	d.readProgram()
	if !d.failed {
		d.readNumbers()
		frame.header[boundWord] = d.numberer.highest + 1 + Unzigzag(d.number(modelfile.BoundExcess))
	}
	if left := d.in.Remaining(); d.failed || left < 0 || left > 7 || d.in.Peek() != 0 {
		return dst, fmt.Errorf("%w near byte %d of the coded module", ErrCorrupt, len(body)-int(max(left, 0)/8))
	}
	return d.appendModule(dst, &frame, size), nil
}

func appendStored(dst, body []byte) ([]byte, error) {
	if _, ok := spirv.ByteOrder(body); !ok {
		return dst, fmt.Errorf("%w: the stored module is not SPIR-V", ErrCorrupt)
	}
	return append(dst, body...), nil
}

func (d *Decoder) readFrame(c *Codec, size int) frame {
	d.codec = c
	f := frame{bigEndian: d.in.Bits(1) != 0, followOwn: d.in.Bits(1) != 0}
	f.instructionShare, f.idShare = d.in.Bits(shareBits), d.in.Bits(shareBits)
	for i, word := range codedHeaderWords {
		_, f.header[word] = d.value(c.tables[modelfile.HeaderWord+i])
	}
	for i := range size % 4 {
		f.tail[i] = byte(d.in.Bits(8))
	}
	return f
}

// value reads a symbol, from table or from the ancestor that its escapes lead to, and then its extra bits.
// Roots have no escape. One window holds a word of 15 bits and 31 extra ones.
func (d *Decoder) value(table *decodeTable) (*modelfile.Symbol, uint32) {
	for {
		window := d.in.Peek()
		index, length := table.Decode(window)
		if index != modelfile.Escape {
			symbol := &table.symbols[index]
			d.in.Skip(length + uint(symbol.Extra))
			return symbol, symbol.Base + uint32(window<<length>>32<<(symbol.Extra&63)>>32)
		}
		d.in.Skip(length)
		table = table.parent
	}
}

func (d *Decoder) number(table uint16) uint32 {
	_, value := d.value(d.codec.tables[table])
	return value
}

func (d *Decoder) readString(op *modelfile.Op, position uint32) uint32 {
	// A result type is read after the operands that follow it, so a string there would be out of order.
	d.failed = d.failed || position < uint32(op.Result)
	for table := d.firstTextTable(op, position); ; {
		if symbol, value := d.value(d.codec.tables[table]); symbol.Kind == modelfile.Word {
			d.appendWord(value)
		} else if symbol.Kind == modelfile.Match {
			d.appendMatch(symbol.List, value, d.number(modelfile.MatchSource+uint16(symbol.List)))
		} else {
			d.appendCounter(value)
		}
		if d.failed || len(d.text) > d.textRoom {
			d.failed = true
			return 0
		}
		last := d.text[len(d.text)-1]
		if last == 0 {
			return d.endString(position)
		}
		table = textTableAfter(last)
	}
}

// readCopy reads runs of instructions to repeat, with a patched one between each run and the next.
func (d *Decoder) readCopy(kind uint) uint16 {
	from, start := d.startCopy(kind, d.number(d.sourceTable(kind))), d.at
	if from == nil {
		d.failed = true
		return modelfile.AfterOddity
	}
	for patched := false; !d.failed; patched = true {
		run := d.number(runTable(kind, patched))
		d.repeat(from, run>>1)
		if run&1 == 0 || d.failed {
			break
		}
		d.repeatPatched(from, d)
	}
	d.failed = d.failed || d.at == start
	return d.endCopy(from)
}

func (d *Decoder) mask(table uint16) uint32 { return d.number(table) }

func (d *Decoder) patch(op *modelfile.Op, position uint32, table uint16) {
	at := d.at + position
	switch symbol, value := d.value(d.codec.tables[table]); symbol.Kind {
	case modelfile.Text:
		d.words[at], d.tags[at] = d.readString(op, position), tagText
	case modelfile.Inferred: // the operands that it would read are not in place yet
		d.words[at], d.tags[at], d.failed = 0, tagLiteral, true
	default:
		d.words[at], d.tags[at] = d.resolve(op, position, symbol, value)
	}
}

// readNumbers reads moves, and how many ids on each one comes: 0 if there are no more.
func (d *Decoder) readNumbers() {
	n := &d.numberer
	n.start(&d.state)
	run := d.number(n.runTable())
	for _, ids := range d.numberingOrder() {
		for run != 0 && run <= uint32(len(ids)) {
			n.assignPredicted(ids[:run-1])
			id := ids[run-1]
			move, value := d.value(d.codec.tables[n.moveTable(id)])
			n.assignMoved(id, n.moved(id, move, value), move)
			if ids, run = ids[run:], 1; move.List%2 == 0 {
				run = d.number(n.runTable())
			}
		}
		n.assignPredicted(ids)
		run -= min(run, uint32(len(ids)))
	}
	d.failed = d.failed || run != 0
}
