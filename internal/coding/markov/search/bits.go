// Counting bits. The search prices a choice by writing it in a dry run, so the output counts all that it is given
// and passes it on only when it is not dry. It knows nothing of models or of the search.

package search

import "github.com/markv/markv/internal/program"

const (
	// pendingBits is how many bits are gathered before they go to the writer.
	pendingBits = 64
	// maxFieldBits is the most bits that one write takes.
	maxFieldBits = pendingBits - 1
)

// A countingOutput counts the bits of a body, and collects them.
type countingOutput struct {
	pending uint64 // bits gathered so that the writer is called once for many symbols
	held    uint8  // how many of them
	dry     bool   // count the bits but write none
	flushed int    // how many bits came before the pending ones
	writer  program.BitWriter
}

func (o *countingOutput) reset(dry bool) {
	o.writer.Reset()
	o.pending = 0
	o.held = 0
	o.flushed = 0
	o.dry = dry
}

// spent returns the bits so far.
func (o *countingOutput) spent() int { return o.flushed + int(o.held) }

// measure returns how many bits write would add, and leaves the output as it was.
func (o *countingOutput) measure(write func()) int {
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
func (o *countingOutput) charge(bits int) { o.flushed += bits }

// write adds a field of up to maxFieldBits.
func (o *countingOutput) write(value uint64, length uint8) {
	if o.held+length > pendingBits {
		o.flush()
	}
	o.pending = o.pending<<(length&maxFieldBits) | value
	o.held += length
}

func (o *countingOutput) flush() {
	if !o.dry {
		low := o.held / 2 // in halves, since the writer takes fewer bits than can be pending
		o.writer.Write(o.pending>>low, o.held-low)
		o.writer.Write(o.pending&(1<<low-1), low)
	}
	o.flushed += int(o.held)
	o.pending = 0
	o.held = 0
}

// finish pads the last byte with zeros.
func (o *countingOutput) finish() {
	o.write(0, uint8(-o.spent()&7))
	o.flush()
}

// bytes returns the finished output, which is good until the next reset.
func (o *countingOutput) bytes() []byte { return o.writer.Bytes() }
