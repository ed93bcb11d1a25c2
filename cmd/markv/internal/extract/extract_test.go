package extract

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/offload"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func smallModule() []byte {
	return must(os.ReadFile(filepath.Join(testkit.Root(), "testdata", "shaders", "glsl", "path.rmiss.spv")))
}

func sourceOf(t *testing.T, data []byte) *Source {
	path := filepath.Join(t.TempDir(), "f")
	if err := os.WriteFile(path, data, 0o666); err != nil {
		t.Fatal(err)
	}
	finder := Finder{MaxSize: 1 << 26, Warn: func(error) {}, Progress: func(int64) {}}
	source := must(finder.Open(must(input.Named(path))))
	t.Cleanup(func() { source.Close() })
	return source
}

func bundleOf(contents ...[]byte) []byte {
	var b offload.Bundle
	for i, data := range contents {
		b.Entries = append(b.Entries, offload.BundleEntry{ID: fmt.Sprint(i), Data: data})
	}
	return must(b.Encode(0))
}

func TestEachModuleIsFoundOnce(t *testing.T) {
	t.Parallel()
	module := smallModule()
	file := bundleOf(module, slices.Concat([]byte("native"), module), module)
	var names []string
	for item, err := range sourceOf(t, file).Items() {
		names = append(names, must(item, err).Name)
	}
	want := []string{"f.000.image.spv", "f.001.image.bin", "f.002.image.spv", fmt.Sprintf("f@%d.spv", len(file)-2*len(module))}
	if diff := cmp.Diff(want, names); diff != "" {
		t.Error(diff)
	}
}

func TestALargeFileIsNotHeld(t *testing.T) {
	const size = 2 * smallFile
	for _, filler := range []string{"\x03\x02\x23\x07", "text", "1,\x01"} {
		source := sourceOf(t, append([]byte("x"), bytes.Repeat([]byte(filler), size/len(filler))...))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		for item, err := range source.Items() {
			t.Errorf("found %+v, %v", item, err)
		}
		if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc > size/8 {
			t.Errorf("%q: allocated %d bytes", filler, after.TotalAlloc-before.TotalAlloc)
		}
	}
}

func TestALargeHeaderIsRead(t *testing.T) {
	t.Parallel()
	text := "/*" + strings.Repeat(" ", smallFile) + "*/ unsigned k[] = {0x07230203, 0x10000, 0, 1, 0};"
	var names []string
	for item, err := range sourceOf(t, []byte(text)).Items() {
		names = append(names, must(item, err).Name)
	}
	if !slices.Equal(names, []string{"k.spv"}) {
		t.Errorf("found %q", names)
	}
}

func TestNames(t *testing.T) {
	t.Parallel()
	var names Names
	for _, c := range [][2]string{
		{"a", "a"}, {"a-2", "a-2"}, {"A", "A-3"}, {"a", "a-4"}, {"d/a", "d/a"},
		{"c:\\x\x1b\n", "c__x__"}, {"x" + strings.Repeat("é", 100), "x" + strings.Repeat("é", 74)},
	} {
		if got := names.Take(c[0]); got != c[1] {
			t.Errorf("%q gave %q, want %q", c[0], got, c[1])
		}
	}
}

func TestAScaleHoldsOneBatch(t *testing.T) {
	t.Parallel()
	var scale Scale
	module := smallModule()[:20]
	for i := range batchModules + 1 {
		if err := scale.Add(fmt.Sprint(i), module); err != nil {
			t.Fatal(err)
		}
	}
	held := len(scale.batch)
	if w := must(scale.Weight()); held != 1 || w.Packs != 2 || w.Modules != batchModules+1 || w.Size != 20*int64(w.Modules) {
		t.Errorf("held %d, and weighed %+v", held, w)
	}
}

func FuzzItems(f *testing.F) {
	f.Add(bundleOf(smallModule(), nil))
	f.Add(append([]byte("\x7fELF"), smallModule()...))
	f.Add([]byte("a[] = {0x07230203, 0, 0, 1, 0}; A[] = {0x07230203, 0, 0, 1, 0};"))
	f.Fuzz(func(t *testing.T, file []byte) {
		seen := map[string]bool{}
		for item, err := range sourceOf(t, file).Items() {
			if err != nil {
				continue
			}
			if name := strings.ToLower(item.Name); seen[name] || strings.ContainsAny(name, "/\\:\x00") || len(name) > 255 {
				t.Fatalf("the name %q", item.Name)
			}
			seen[strings.ToLower(item.Name)] = true
			data := must(io.ReadAll(item.Open()))
			if int64(len(data)) != item.Size || item.Offset >= 0 && !bytes.HasPrefix(file[item.Offset:], data) {
				t.Fatalf("%+v does not describe its bytes", item)
			}
		}
	})
}
