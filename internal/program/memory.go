// Encoders and decoders keep their slices from one module to the next, so that a warm one allocates nothing.

package program

import "slices"

// Sized returns a slice of n elements with any contents, reusing the room of s if it is enough.
func Sized[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, n)
	}
	return s[:n]
}

// Zeroed returns a slice of n zeros, reusing the room of s if it is enough.
func Zeroed[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, n)
	}
	clear(s[:n])
	return s[:n]
}

// Emptied returns an empty slice with room for n elements.
func Emptied[T any](s []T, n int) []T { return slices.Grow(s[:0], n) }
