// What updates cost, on libraries that change as a game's do. docs/benchmarks.md has the figures.

package pack_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/internal/testkit/variants"
	"github.com/markv/markv/markv/pack/packer"
)

var codings = []struct {
	name   string
	option packer.Option
}{{"format1", packer.WithFormat(1)}, {"format2", packer.WithFormat(2)}, {"quick", packer.WithQuick()}}

func dataOf(input packer.Input) []byte { return assert.Must(input.Read()) }

// edited returns the inputs with a small edit to each of those at the indexes.
func edited(inputs []packer.Input, seed int, indexes ...int) []packer.Input {
	inputs = slices.Clone(inputs)
	for _, i := range indexes {
		inputs[i] = inputOf(inputs[i].Name, assert.Must(variants.Edit(dataOf(inputs[i]), seed+i)), inputs[i].Attributes...)
	}
	return inputs
}

// anyOf returns n different indexes of inputs.
func anyOf(inputs []packer.Input, n, seed int) []int {
	return rand.New(rand.NewPCG(uint64(seed), 0)).Perm(len(inputs))[:n]
}

// nextRound edits 3% of the inputs, removes 2%, and adds as many that are like others.
func nextRound(inputs []packer.Input, round int) []packer.Input {
	edits, swaps := max(len(inputs)*3/100, 1), max(len(inputs)*2/100, 1)
	chosen := anyOf(inputs, edits+2*swaps, round)
	inputs = edited(inputs, round<<16, chosen[:edits]...)
	for i, gone := range chosen[edits : edits+swaps] {
		like := inputs[chosen[edits+swaps+i]]
		stem, _, _ := strings.Cut(like.Name, "+")
		inputs[gone] = inputOf(fmt.Sprintf("%s+%d.%d", stem, round, i), assert.Must(variants.Edit(dataOf(like), round<<16+gone)))
	}
	return inputs
}

// patchSize returns the size of zstd's patch from one file to another.
func patchSize(t testing.TB, from, to []byte) int {
	old := filepath.Join(t.TempDir(), "old")
	assert.NoError(t, os.WriteFile(old, from, 0o666))
	assert.NoError(t, os.WriteFile(old+".new", to, 0o666))
	patch, err := exec.Command(testkit.Tool(t, "zstd"), "-19", "-qc", "--patch-from", old, old+".new").Output()
	assert.NoError(t, err)
	return len(patch)
}

// oneEdit returns the medians, over 15 edits of one module each, of the patch and of the rebuild's time on one thread.
func oneEdit(t testing.TB, inputs []packer.Input, first []byte, coding packer.Option) (patch int, rebuild time.Duration) {
	var patches []int
	var times []time.Duration
	for _, i := range anyOf(inputs, 15, 1) {
		changed := edited(inputs, 0, i)
		var file []byte
		times = append(times, timed(func() { file = write(t, changed, coding, packer.WithPrevious(open(t, first)), packer.WithWorkers(1)) }))
		patches = append(patches, patchSize(t, first, file))
	}
	slices.Sort(patches)
	slices.Sort(times)
	return patches[len(patches)/2], times[len(times)/2]
}

// drift returns the size of a pack after 50 rounds of changes, over that of a fresh one.
func drift(t testing.TB, inputs []packer.Input, file []byte, coding packer.Option) float64 {
	for round := range 50 {
		inputs = nextRound(inputs, round+1)
		file = write(t, inputs, coding, packer.WithPrevious(open(t, file)))
	}
	wantContents(t, open(t, file), inputs)
	return float64(len(file)) / float64(len(write(t, inputs, coding)))
}

// sixtyEdits returns the size of an overlay with that many edited modules.
func sixtyEdits(t testing.TB, inputs []packer.Input, first []byte) int {
	inputs = edited(inputs, 0, anyOf(inputs, 60, 2)...)
	overlay := write(t, inputs, packer.WithOver(open(t, first)))
	wantContents(t, stackOf(t, first, overlay), inputs)
	return len(overlay)
}

func corpusSet(t testing.TB, name string) []packer.Input {
	return inputsOf(testkit.Modules(t, filepath.Join(testkit.Corpus(t, "test"), name)))
}

// materials compiles material.frag with every set of its switches. Its include brdf.glsl first goes through change.
func materials(t testing.TB, change *strings.Replacer) (inputs []packer.Input) {
	folder := t.TempDir()
	assert.NoError(t, os.CopyFS(folder, os.DirFS(filepath.Join(testkit.Root(), "testdata", "src", "glsl"))))
	include := filepath.Join(folder, "brdf.glsl")
	assert.NoError(t, os.WriteFile(include, []byte(change.Replace(string(assert.Must(os.ReadFile(include))))), 0o666))

	switches := []string{"NORMAL_MAP", "ALPHA_TEST", "SHADOWS", "IBL", "EMISSIVE", "CLEARCOAT", "FOG"}
	for set := range 1 << len(switches) {
		compile := exec.Command(testkit.Tool(t, "glslang"), "--quiet", "-V", "-o", "out.spv", "material.frag")
		compile.Dir = folder
		for bit, name := range switches {
			if set>>bit&1 != 0 {
				compile.Args = append(compile.Args, "-D"+name)
			}
		}
		assert.NoError(t, compile.Run())
		inputs = append(inputs, inputOf(fmt.Sprintf("material.%03d.frag.spv", set), assert.Must(os.ReadFile(filepath.Join(folder, "out.spv")))))
	}
	return inputs
}

func TestUpdatesOfARealLibraryAreSmall(t *testing.T) {
	testkit.Slow(t, "rebuilds a pack of the corpus many times")
	t.Parallel()
	inputs := corpusSet(t, "bgfx")
	coding := packer.WithFormat(1)
	first := write(t, inputs, coding)
	if patch, _ := oneEdit(t, inputs, first, coding); patch > max(len(first)/50, 1000) {
		t.Errorf("one edit makes a patch of %d bytes for a pack of %d", patch, len(first))
	}
	if ratio := drift(t, inputs, first, coding); ratio > 1.15 {
		t.Errorf("50 rounds leave %.3f times a fresh pack", ratio)
	}
	if size := sixtyEdits(t, inputs, first); size > 5000 {
		t.Errorf("60 edits make an overlay of %d bytes", size)
	}
}

func BenchmarkUpdates(b *testing.B) {
	for _, name := range []string{"bgfx", "pasvulkan", "materials"} {
		var inputs []packer.Input
		for _, coding := range codings {
			b.Run(name+"/"+coding.name, func(b *testing.B) {
				if inputs == nil && name == "materials" {
					inputs = materials(b, strings.NewReplacer())
				} else if inputs == nil {
					inputs = corpusSet(b, name)
				}
				var first []byte
				full := timed(func() { first = write(b, inputs, coding.option, packer.WithWorkers(1)) })
				patch, rebuild := oneEdit(b, inputs, first, coding.option)
				b.ReportMetric(float64(len(first)), "pack-bytes")
				b.ReportMetric(float64(patch), "patch-bytes")
				b.ReportMetric(rebuild.Seconds()/full.Seconds(), "rebuild/full")
				b.ReportMetric(float64(sixtyEdits(b, inputs, first)), "overlay-bytes")
				b.ReportMetric(drift(b, inputs, first, coding.option), "aged/fresh")
			})
		}
	}
}

// BenchmarkSharedInclude changes a formula that every variant includes, so that all of them are renumbered from there on.
func BenchmarkSharedInclude(b *testing.B) {
	before := materials(b, strings.NewReplacer())
	after := materials(b, strings.NewReplacer("surface.roughness * surface.roughness;", "max(surface.roughness * surface.roughness, 0.002);"))
	for _, coding := range codings {
		b.Run(coding.name, func(b *testing.B) {
			first := write(b, before, coding.option)
			rebuilt := write(b, after, coding.option, packer.WithPrevious(open(b, first)))
			b.ReportMetric(float64(len(first)), "pack-bytes")
			b.ReportMetric(float64(len(rebuilt)), "rebuilt-bytes")
			b.ReportMetric(float64(patchSize(b, first, rebuilt)), "patch-bytes")
			b.ReportMetric(float64(patchSize(b, first, write(b, after, coding.option))), "fresh-patch-bytes")
			b.ReportMetric(float64(len(write(b, after, packer.WithOver(open(b, first))))), "overlay-bytes")
		})
	}
}
