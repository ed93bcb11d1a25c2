package trace_test

import (
	"flag"
	"path/filepath"
	"testing"

	"github.com/markv/markv/internal/testkit"
)

var unseen = flag.Bool("unseen", false, "measure the example's gain on all the shaders of the test corpus, which takes a minute")

// The built-in model has seen the sources of the example's modules, and none of these. docs/listings.md has the figures.
func TestAdaptiveGain(t *testing.T) {
	sets := []string{"kaiju-release"} // the smallest
	if *unseen {
		sets = []string{"axon", "bgfx", "kaiju", "kaiju-release", "pasvulkan", "renderling", "vksplat"}
	}
	var modules [][]byte
	for _, set := range sets {
		for _, m := range testkit.Modules(t, filepath.Join(testkit.Corpus(t, "test"), set)) {
			modules = append(modules, m.Data)
		}
	}
	afresh, goingOn := gains(modules)
	t.Logf("%d modules: %.1f%% starting afresh, %.1f%% learning from one to the next", len(modules), afresh, goingOn)
	if afresh <= 0 || goingOn <= afresh {
		t.Error("learning does not pay")
	}
}
