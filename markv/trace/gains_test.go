package trace_test

import (
	"path/filepath"
	"testing"

	"github.com/markv/markv/internal/testkit"
)

// The built-in model has seen the sources of the example's modules, and none of these. docs/listings.md has the figures.
func BenchmarkAdaptiveGain(b *testing.B) {
	var modules [][]byte
	for _, set := range []string{"axon", "bgfx", "kaiju", "kaiju-release", "pasvulkan", "renderling", "vksplat"} {
		for _, m := range testkit.Modules(b, filepath.Join(testkit.Corpus(b, "test"), set)) {
			modules = append(modules, m.Data)
		}
	}
	for b.Loop() {
		afresh, goingOn := gains(modules)
		b.ReportMetric(afresh, "%-afresh")
		b.ReportMetric(goingOn, "%-going-on")
	}
}
