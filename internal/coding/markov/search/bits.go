// The bit output. It knows nothing of models or of the search: it gathers fields, highest bit first, and counts them.

package search

import (
	"bytes"

	"github.com/icza/bitio"
)

const (
	// pendingBits is how many bits are gathered before they go to the writer.
	pendingBits = 64
	// maxFieldBits is the most bits that one write takes.
	maxFieldBits = pendingBits - 1
)

// A bitOutput collects the bits of a body.
type bitOutput struct {
	pending uint64 // bits gathered so that the writer is called once for many symbols
	held    uint8  // how many of them
	dry     bool   // count the bits but write none
	flushed int    // how many bits came before the pending ones
	buffer  bytes.Buffer
	writer  *bitio.Writer
}

func (o *bitOutput) reset(dry bool) {
	o.buffer.Reset()
	if o.writer == nil {
		o.writer = bitio.NewWriter(&o.buffer)
	}
	o.pending = 0
	o.held = 0
	o.flushed = 0
	o.dry = dry
}

// spent returns the bits so far.
func (o *bitOutput) spent() int { return o.flushed + int(o.held) }

// measure returns how many bits write would add, and leaves the output as it was.
func (o *bitOutput) measure(write func()) int {
	pending, held, flushed := o.pending, o.held, o.flushed
	before := o.spent()
	o.dry = true
	write()
	bits := o.spent() - before
	o.dry = false
	o.pending, o.held, o.flushed = pending, held, flushed
	return bits
}

// charge counts bits that a dry run estimates and does not write.
func (o *bitOutput) charge(bits int) { o.flushed += bits }

// write adds a field of up to maxFieldBits.
func (o *bitOutput) write(value uint64, length uint8) {
	if o.held+length > pendingBits {
		o.flush()
	}
	o.pending = o.pending<<(length&maxFieldBits) | value
	o.held += length
}

func (o *bitOutput) flush() {
	if !o.dry {
		o.writer.TryWriteBits(o.pending, o.held) // a bytes.Buffer does not fail
	}
	o.flushed += int(o.held)
	o.pending = 0
	o.held = 0
}

// finish pads the last byte with zeros.
func (o *bitOutput) finish() {
	o.write(0, uint8(-o.spent()&7))
	o.flush()
}

// bytes returns the finished output, which is good until the next reset.
func (o *bitOutput) bytes() []byte { return o.buffer.Bytes() }
