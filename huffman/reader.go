package huffman

import "encoding/binary"

// A Reader reads bits from a slice, most significant first. Past the end it reads zeros,
// so that a decoding loop can ask Remaining once, and not after every symbol.
type Reader struct {
	data      []byte
	position  uint64 // in bits
	tail      uint64 // the last bytes, where an 8-byte load would overrun
	tailStart uint64
}

// NewReader returns a Reader at the start of data.
func NewReader(data []byte) Reader {
	start := max(len(data)-8, 0)
	var tail [8]byte
	copy(tail[:], data[start:])
	return Reader{data: data, tail: binary.BigEndian.Uint64(tail[:]), tailStart: uint64(start) * 8}
}

// Peek returns a window whose top 57 bits, at least, are the next bits.
func (r *Reader) Peek() uint64 {
	if r.position < r.tailStart {
		at := r.position >> 3
		return binary.BigEndian.Uint64(r.data[at:at+8]) << (r.position & 7)
	}
	return r.tail << (r.position - r.tailStart)
}

// Skip passes over n bits.
func (r *Reader) Skip(n uint) { r.position += uint64(n) }

// Bits reads an n-bit number, for n from 0 to 32.
func (r *Reader) Bits(n uint) uint32 {
	window := r.Peek()
	r.position += uint64(n)
	return uint32(window >> 32 << (n & 63) >> 32)
}

// Remaining returns the number of bits left, which is negative after reading past the end.
func (r *Reader) Remaining() int64 { return int64(len(r.data))*8 - int64(r.position) }
