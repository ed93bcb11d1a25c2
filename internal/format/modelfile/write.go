// Writing a model file ("The model file"). It mirrors read.go field for field. The words and the bodies of the bases
// come last, as whole bytes, so that a reader can use them where they lie.

package modelfile

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"math/bits"

	"github.com/icza/bitio"

	"github.com/markv/markv/huffman"
)

// Bytes returns the model's file.
func (m *Model) Bytes() []byte {
	file := bytes.NewBufferString(Magic)
	file.WriteByte(Version)
	w := writer{bitio.NewWriter(file), tableBits(len(m.Tables))}
	w.field(len(m.Tables), countBits)
	for _, table := range m.Tables {
		w.table(table)
	}
	w.field(len(m.Ops), countBits)
	for i := range m.Ops {
		w.op(&m.Ops[i])
	}
	w.field(len(m.Descriptors), countBits)
	for _, descriptor := range m.Descriptors {
		w.TryWriteBits(uint64(descriptor), wordBits)
	}
	w.field(len(m.Common), countBits)
	for _, symbol := range m.Common {
		w.TryWriteBool(symbol.Kind == Offset)
		w.field(int(symbol.List), commonListBits)
		w.TryWriteBits(uint64(symbol.Least), wordBits)
	}
	w.field(len(m.Shapes), countBits)
	for _, shape := range m.Shapes {
		w.shape(shape)
	}
	w.field(len(m.Vocabulary), countBits)
	for _, word := range m.Vocabulary {
		w.field(len(word), wordLengthBits)
	}
	return w.finish(file, m.Vocabulary, m.Bases)
}

// finish ends the file that w writes to: with the sizes of the bases, then the words, the bodies and the checksum.
func (w writer) finish(file *bytes.Buffer, words []string, bases []Base) []byte {
	w.field(len(bases), countBits)
	for _, base := range bases {
		w.field(base.Size, baseSizeBits)
		w.field(len(base.Body), baseSizeBits)
	}
	w.TryAlign() // writing to a bytes.Buffer cannot fail
	for _, word := range words {
		file.WriteString(word)
	}
	for _, base := range bases {
		file.Write(base.Body)
	}
	return binary.LittleEndian.AppendUint32(file.Bytes(), crc32.ChecksumIEEE(file.Bytes()[sectionsAt:]))
}

// tableBits is the width of a table's index.
func tableBits(tables int) uint8 { return uint8(bits.Len(uint(tables - 1))) }

type writer struct {
	*bitio.Writer
	tableBits uint8
}

func (w writer) field(value int, width uint8) { w.TryWriteBits(uint64(value), width) }

func (w writer) index(table uint16) { w.field(int(table), w.tableBits) }

// table writes each symbol of a code as the gap after the one before, in the width that the widest gap needs.
func (w writer) table(table Table) {
	w.index(table.Parent)
	w.TryWriteBool(len(table.Code) > 0)
	if len(table.Code) > 0 {
		w.code(table.Code)
	}
}

func (w writer) code(code []huffman.Entry) {
	widest := uint16(0)
	next := uint16(0)
	for _, entry := range code {
		widest = max(widest, entry.Symbol-next)
		next = entry.Symbol + 1
	}
	gapBits := uint8(bits.Len16(widest))
	w.field(len(code)-1, symbolBits)
	w.field(int(gapBits), gapWidthBits)
	next = 0
	for _, entry := range code {
		w.field(int(entry.Symbol-next), gapBits)
		w.field(int(entry.Length), lengthBits)
		next = entry.Symbol + 1
	}
}

// opHead writes the fields that an opcode has in a model of either coding.
func (w writer) opHead(op *Op) {
	w.field(int(op.Opcode), opcodeBits)
	w.field(int(op.Result), resultBits)
	w.field(int(op.Selector), selectorBits)
	w.field(int(op.Outside), classBits)
	w.field(int(op.Inside), classBits)
}

func (w writer) op(op *Op) {
	w.opHead(op)
	w.field(int(op.Rule), ruleBits)
	w.field(int(op.Scope), scopeBits)
	own := op.Contexts != UnknownOp().Contexts
	w.TryWriteBool(own)
	if own {
		w.index(op.Contexts.AfterCopy)
		w.index(op.Contexts.Mask)
		w.index(op.Contexts.Text)
		w.index(op.Contexts.Name)
	}
	w.layouts(op)
}

func (w writer) layouts(op *Op) {
	w.layout(op.Layout)
	if op.Selector == 0 {
		return
	}
	w.field(len(op.Cases), countBits)
	for _, c := range op.Cases {
		w.TryWriteBits(uint64(c.Key), wordBits)
		w.layout(c.Layout)
	}
}

func (w writer) layout(layout Layout) {
	w.field(len(layout)-alternating, roleCountBits)
	for _, role := range []byte(layout) {
		w.field(bytes.IndexByte([]byte(roles), role), roleBits)
	}
}

func (w writer) shape(shape Shape) {
	w.field(int(shape.Opcode), opcodeBits)
	w.index(shape.Next)
	w.field(len(shape.Steps), stepCountBits)
	w.TryWriteBool(shape.Count != 0)
	if shape.Count != 0 {
		w.index(shape.Count)
	}
	for _, step := range shape.Steps {
		w.field(int(step.Symbol), symbolBits)
		w.TryWriteBool(step.Table != 0)
		if step.Table != 0 {
			w.index(step.Table)
		}
	}
}
