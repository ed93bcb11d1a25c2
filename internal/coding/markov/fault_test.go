package markov

import (
	"slices"
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit/vectors"
)

// Package coding runs the vectors, and checks that each is refused for its reason.
func TestEveryFaultHasAVector(t *testing.T) {
	t.Parallel()
	bodies := vectors.Bodies()
	for _, reason := range faultReasons[1:] {
		if !slices.ContainsFunc(bodies, func(v vectors.Vector) bool { return strings.HasPrefix(v.Reason, reason+", at bit") }) {
			t.Errorf("no vector is refused with %q", reason)
		}
	}
}
