// Package assert has the checks that the tests of several packages share.
package assert

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

// NoError ends the test if there is an error.
func NoError(t testing.TB, err error) {
	if err != nil {
		t.Helper() // only now, as benchmarks call this in their loops
		t.Fatal(err)
	}
}

// Must returns the result of a call that sets a test up, and panics if it failed.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Equal fails the test with the start of the difference, if there is one.
func Equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%.2000s", diff)
	}
}
