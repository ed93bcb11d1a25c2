// Writing a bit section (format.md, "Conventions"), for the encoders of both codings.

package program

import "encoding/binary"

// MaxFieldBits is the most bits that one Write takes. With the 7 that may be waiting, they fit in 64.
const MaxFieldBits = 56

// A BitWriter collects bits, the highest first. It keeps its memory from one section to the next.
type BitWriter struct {
	bytes   []byte
	pending uint64
	held    uint8 // the bits in pending, fewer than 8 between writes
}

// Reset empties the writer.
func (w *BitWriter) Reset() { *w = BitWriter{bytes: w.bytes[:0]} }

// Write adds a value that fits in length bits. It stores 8 bytes and keeps those that are whole, which takes no loop.
func (w *BitWriter) Write(value uint64, length uint8) {
	w.pending = w.pending<<(length&63) | value
	w.held += length
	whole := len(w.bytes) + int(w.held/8)
	w.bytes = binary.BigEndian.AppendUint64(w.bytes, w.pending<<(64-w.held))[:whole]
	w.held %= 8
}

// WriteBytes adds 8 bits for each byte.
func (w *BitWriter) WriteBytes(data []byte) {
	if w.held == 0 {
		w.bytes = append(w.bytes, data...)
		return
	}
	for ; len(data) >= 4; data = data[4:] {
		w.Write(uint64(binary.BigEndian.Uint32(data)), 32)
	}
	for _, b := range data {
		w.Write(uint64(b), 8)
	}
}

// Append adds all the bits of another writer.
func (w *BitWriter) Append(other *BitWriter) {
	w.WriteBytes(other.bytes)
	w.Write(other.pending&(1<<other.held-1), other.held)
}

// Pad fills the last byte with zeros.
func (w *BitWriter) Pad() { w.Write(0, -w.held%8) }

// Bytes returns the whole bytes so far. They are good until the next Reset.
func (w *BitWriter) Bytes() []byte { return w.bytes }
