// Package mtf provides move-to-front lists of bounded length, so that every operation has a bounded cost.
package mtf

// Capacity is the most values that a list holds. A push onto a full list first forgets its older half.
const Capacity = 256

// block is how many values Take moves with one fixed-size copy, which needs no loop.
const block = 8

// A List ranks values by how recently they came to its front, which is rank 0.
// It does not look for duplicates. The zero List is empty.
type List struct {
	length int
	values [Capacity + block]uint32 // the front is at length-1
}

// Len returns the number of values.
func (l *List) Len() int { return l.length }

// Reset empties the list.
func (l *List) Reset() { l.length = 0 }

// Push adds value at the front.
func (l *List) Push(value uint32) {
	if l.length == Capacity {
		l.length = copy(l.values[:], l.values[Capacity/2:Capacity])
	}
	l.values[l.length] = value
	l.length++
}

// Take removes and returns the value at rank, which must be less than Len.
func (l *List) Take(rank int) uint32 {
	l.length--
	from := l.values[l.length-rank:]
	value := from[0]
	if rank > block {
		copy(from, from[1:rank+1])
	} else {
		moved := [block]uint32(from[1:])
		*(*[block]uint32)(from) = moved
	}
	return value
}

// MoveToFront moves the value at rank, which must be less than Len, to the front and returns it.
func (l *List) MoveToFront(rank int) uint32 {
	value := l.Take(rank)
	l.Push(value)
	return value
}

// Rank returns the lowest rank of value among the first depth values, or -1.
func (l *List) Rank(value uint32, depth int) int {
	near := l.values[max(l.length-depth, 0):l.length]
	for i := len(near) - 1; i >= 0; i-- {
		if near[i] == value {
			return len(near) - 1 - i
		}
	}
	return -1
}

// Sift moves each value that leaves reports, among the first depth values, to the front of other.
// Values keep their order in both lists.
func (l *List) Sift(depth int, other *List, leaves func(value uint32) bool) {
	kept := max(l.length-depth, 0)
	for _, value := range l.values[kept:l.length] {
		if leaves(value) {
			other.Push(value)
		} else {
			l.values[kept] = value
			kept++
		}
	}
	l.length = kept
}
