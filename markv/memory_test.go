package markv_test

import (
	"bytes"
	"runtime"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/pack/packer"
)

// It is not parallel, as it measures the whole heap.
func TestLargeModuleLeavesNothingAlive(t *testing.T) {
	const size = 5 << 20
	type forms struct{ module, stream, pack []byte }
	formsOf := func(module []byte) forms {
		var file bytes.Buffer
		input := packer.Input{Name: "a", Read: func() ([]byte, error) { return module, nil }}
		assert.NoError(t, packer.Write(&file, []packer.Input{input}, packer.WithLevel(markv.LevelFast)))
		return forms{module, assert.Must(markv.NewEncoder().Encode(nil, module)), file.Bytes()}
	}
	small, large := formsOf(testkit.Samples(t)[0].Data), formsOf(largeModule(largeKinds[1].define, size))
	for name, use := range map[string]func(forms) ([]byte, error){
		"Encode": func(f forms) ([]byte, error) { return markv.Encode(nil, f.module) },
		"Decode": func(f forms) ([]byte, error) { return markv.Decode(nil, f.stream) },
		"ReadFile": func(f forms) ([]byte, error) {
			return assert.Must(pack.NewReader(bytes.NewReader(f.pack), int64(len(f.pack)))).ReadFile("a")
		},
	} {
		aliveAfter := func(f forms) int64 {
			assert.Must(use(f))
			runtime.GC() // a pool lives through one collection
			var stats runtime.MemStats
			runtime.ReadMemStats(&stats)
			return int64(stats.HeapAlloc)
		}
		before := aliveAfter(small)
		if grown := aliveAfter(large) - before; grown > size/2 {
			t.Errorf("%s keeps %d more bytes alive after a module of %d", name, grown, size)
		}
	}
	runtime.KeepAlive(large)
}
