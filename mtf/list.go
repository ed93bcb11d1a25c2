// Package mtf provides move-to-front lists of bounded length, so that every operation has a bounded cost.
package mtf

// Capacity is the most values that a list holds. A push onto a full list first forgets its older half.
const Capacity = 255

const (
	forgotten = (Capacity + 1) / 2
	// block is how many values Take moves with one fixed-size copy, which needs no loop.
	block = 8
)

// A List ranks values by how recently they came to its front, which is rank 0.
// It does not look for duplicates. The zero List is empty.
type List struct {
	length uint8                        // a byte, so that indexes need no bounds checks
	values [Capacity + 1 + block]uint32 // the front is at length-1
}

// Len returns the number of values.
func (l *List) Len() int { return int(l.length) }

// Reset empties the list.
func (l *List) Reset() { l.length = 0 }

// Push adds value at the front.
func (l *List) Push(value uint32) {
	if l.length == Capacity {
		*(*[forgotten]uint32)(l.values[:]) = [forgotten]uint32(l.values[forgotten:])
		l.length -= forgotten
	}
	l.values[l.length] = value
	l.length++
}

// Take removes and returns the value at rank, which must be less than Len.
func (l *List) Take(rank int) uint32 {
	l.length--
	at := int(l.length - uint8(rank))
	value := l.values[at]
	for end := at + rank; ; at += block {
		moved := *(*[block]uint32)(l.values[at+1:])
		*(*[block]uint32)(l.values[at:]) = moved
		if at+block >= end {
			return value
		}
	}
}

// Pop removes and returns the front value of a list that is not empty.
func (l *List) Pop() uint32 {
	l.length--
	return l.values[l.length]
}

// MoveToFront moves the value at rank, which must be less than Len, to the front and returns it.
func (l *List) MoveToFront(rank int) uint32 {
	value := l.Take(rank)
	l.Push(value)
	return value
}

// Rank returns the lowest rank of value among the first depth values, or -1.
func (l *List) Rank(value uint32, depth int) int {
	near := l.values[max(l.Len()-depth, 0):l.length]
	for i := len(near) - 1; i >= 0; i-- {
		if near[i] == value {
			return len(near) - 1 - i
		}
	}
	return -1
}
