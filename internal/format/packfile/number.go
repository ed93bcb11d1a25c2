// The numbers of the index ("The pack"). They are Exp-Golomb codes, which need no table: the value plus 1<<order in
// binary, after a zero for each bit that it has beyond order + 1.

package packfile

import (
	"bytes"
	"math/bits"

	"github.com/icza/bitio"

	"github.com/markv/markv/huffman"
)

type numberReader struct {
	huffman.Reader
	failed bool
}

func (r *numberReader) number(order uint) int {
	zeros := uint(bits.LeadingZeros64(r.Peek()))
	if zeros+order >= maxNumberBits {
		r.failed = true
		return 0
	}
	r.Skip(zeros)
	return int(r.Bits(zeros+order+1)) - 1<<order
}

// ended reports whether all went well, and only zeros up to the next whole byte are left.
func (r *numberReader) ended() bool {
	return !r.failed && r.Remaining() >= 0 && r.Remaining() < 8 && r.Peek() == 0
}

type numberWriter struct {
	*bitio.Writer
	buffer *bytes.Buffer
}

func newNumberWriter() numberWriter {
	buffer := new(bytes.Buffer)
	return numberWriter{bitio.NewWriter(buffer), buffer}
}

func (w numberWriter) number(value int, order uint) {
	w.TryWriteBits(uint64(value+1<<order), uint8(numberBits(value, order)))
}

func (w numberWriter) bytes() []byte {
	w.TryAlign()
	return w.buffer.Bytes()
}

func numberBits(value int, order uint) int { return 2*bits.Len(uint(value+1<<order)) - 1 - int(order) }
