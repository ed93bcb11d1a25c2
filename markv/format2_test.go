package markv_test

import (
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/streamfile"
	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/internal/testkit/awkward"
	"github.com/markv/markv/spirv/spirvfuzz"
)

// remapped returns the modules in testdata/remapped.
func remapped(t testing.TB) []testkit.Module {
	return testkit.Modules(t, filepath.Join("testdata", "remapped"))
}

// bothFormats compares the formats on one module after another.
type bothFormats struct{ first, second *coders }

func newBothFormats() bothFormats { return bothFormats{newCodersIn(1, nil), newCodersIn(2, nil)} }

// share checks that a module comes back from format 2 and loses at most 2 bytes by it.
// It returns its size there, as a share of that in format 1.
func (b bothFormats) share(t *testing.T, name string, module []byte) float64 {
	t.Helper()
	const mostLost = 2
	before := b.first.roundTrip(t, name, module)
	after := b.second.roundTrip(t, name, module)
	if after > before+mostLost {
		t.Errorf("%s: %d bytes in format 1, and %d in format 2", name, before, after)
	}
	return float64(after) / float64(before)
}

func (b bothFormats) wantShare(t *testing.T, name string, module []byte, most float64) {
	t.Helper()
	share := b.share(t, name, module)
	t.Logf("%s: %.2f", name, share)
	if share > most {
		t.Errorf("%s takes %.2f of format 1; want at most %.2f", name, share, most)
	}
}

func TestAnyModuleInFormat2(t *testing.T) {
	t.Parallel()
	both := newBothFormats()
	for _, module := range slices.Concat(awkward.Modules(), testkit.Samples(t)) {
		both.share(t, module.Name, module.Data)
	}
	modules := remapped(t)
	for seed := range uint64(96) {
		both.share(t, fmt.Sprint("seed ", seed), spirvfuzz.Generate(seed))
		module := modules[int(seed)%len(modules)].Data
		mutant := spirvfuzz.Mutate(module, seed)
		both.share(t, fmt.Sprint("mutant ", seed), mutant)
		both.second.roundTripOn(t, module, mutant, coding.Level(seed%3))
		both.second.roundTripOn(t, mutant, module, coding.Level(seed%3))
	}
}

func TestFormat2ShrinksRemappedModules(t *testing.T) {
	t.Parallel()
	both := newBothFormats()
	for _, module := range remapped(t) {
		both.wantShare(t, module.Name, module.Data, 0.6)
	}
}

func TestRemappedAndThenChanged(t *testing.T) {
	t.Parallel()
	testkit.RecentSPIRVTool(t, "spirv-opt")
	both := newBothFormats()
	for _, change := range []struct {
		command string
		most    float64
	}{
		{"spirv-opt --strip-debug", 0.6},
		{"spirv-opt --eliminate-dead-code-aggressive", 0.6},
		{"spirv-opt -O", 1.01}, // inlining leaves few numbers that can be worked out
		{"spirv-opt --canonicalize-ids", 0.6},
		{"spirv-remap --map all -i", 0.6},
	} {
		words := strings.Fields(change.command)
		tool := testkit.Tool(t, words[0])
		for folder, name := range map[string]string{"opt-named": "material.cutout.frag.spv", "remap-named": "material.bumped.frag.spv"} {
			changed := filepath.Join(t.TempDir(), name)
			output := changed
			if words[0] == "spirv-remap" {
				output = filepath.Dir(changed)
			}
			args := slices.Concat(words[1:], []string{filepath.Join("testdata", "remapped", folder, name), "-o", output})
			if printed, err := exec.Command(tool, args...).CombinedOutput(); err != nil {
				t.Fatalf("%s: %v\n%s", change.command, err, printed)
			}
			both.wantShare(t, folder+", "+change.command, assert.Must(os.ReadFile(changed)), change.most)
		}
	}
}

// The two tools number differently where a module has line numbers.
func TestBothToolsOnDebugInformation(t *testing.T) {
	t.Parallel()
	testkit.RecentSPIRVTool(t, "spirv-opt")
	const name = "tonemap.frag.g.spv"
	source := filepath.Join(testkit.Root(), "testdata", "shaders", "debug", name)
	both := newBothFormats()
	folder := t.TempDir()
	output := filepath.Join(folder, name)
	for tool, args := range map[string][]string{
		"spirv-opt":   {"--canonicalize-ids", source, "-o", output},
		"spirv-remap": {"--map", "all", "-i", source, "-o", folder},
	} {
		assert.NoError(t, exec.Command(testkit.Tool(t, tool), args...).Run())
		both.wantShare(t, tool, assert.Must(os.ReadFile(output)), 0.85)
	}
}

// checkCanonicalBody is checkBody for a body that claims canonical numbering.
func checkCanonicalBody(t testing.TB, c *coders, size int, body []byte) {
	form := format.Form{Coding: format.Markov, Numbering: format.Canonical}
	checkBody(t, c, streamfile.Header{Version: 2, Size: size, Form: form}, body)
}

func FuzzDecodeCanonical(f *testing.F) {
	c := newCodersIn(2, nil)
	random := rand.New(rand.NewPCG(1, 2))
	for _, module := range remapped(f) {
		_, body, err := streamfile.Open(assert.Must(c.encoders[0].Encode(nil, module.Data)))
		assert.NoError(f, err)
		assert.Equal(f, body.Numbering, format.Canonical)
		for range 40 {
			damaged := slices.Clone(body.Bytes)
			damaged[random.IntN(len(damaged))] ^= 1 << random.IntN(8)
			f.Add(damaged, uint16(len(module.Data)))
		}
	}
	f.Fuzz(func(t *testing.T, body []byte, size uint16) { checkCanonicalBody(t, c, int(size), body) })
}

// manyFunctions returns a module that looks remapped at first, and whose later ids have numbers from next.
func manyFunctions(functions int, next func() uint32) []byte {
	const void, signature = 8, 1000
	words := []uint32{0x07230203, 0x10000, 0, 1 << 22, 0, 2<<16 | 19, void, 3<<16 | 33, signature, void}
	for range functions {
		words = append(words, 5<<16|54, void, next(), 0, signature) // OpFunction
		words = append(words, 2<<16|248, next())                    // OpLabel
		words = append(words, 3<<16|1, void, next())                // OpUndef
		words = append(words, 1<<16|253, 1<<16|56)                  // OpReturn, OpFunctionEnd
	}
	return assert.Must(binary.Append(nil, binary.LittleEndian, words))
}

// The encoder plans canonical numbering for these, and must give them back whichever numbering it picks.
func TestNumbersThatOnlyLookCanonical(t *testing.T) {
	t.Parallel()
	const functions, firstResult = 300, 6203
	both := newBothFormats()
	random := rand.New(rand.NewPCG(3, 4))
	unused := random.Perm(3 * functions)
	for name, next := range map[string]func() uint32{
		"any":      random.Uint32,
		"repeated": func() uint32 { return firstResult + random.Uint32N(100) },
		"shuffled": func() uint32 {
			number := unused[0]
			unused = unused[1:]
			return firstResult + uint32(number)
		},
	} {
		module := manyFunctions(functions, next)
		if !coding.IsRemapped(module) {
			t.Fatalf("%s: the module does not look remapped", name)
		}
		both.share(t, name, module)
	}
}
