package unwrap

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/klauspost/compress/zstd"

	"github.com/markv/markv/cmd/markv/internal/paths"
	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/offload"
	"github.com/markv/markv/spirv"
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

// An outcome is all that a file gave.
type outcome struct {
	names    []string
	data     [][]byte
	warnings []string
	err      error
}

// unwrapWithin searches a file that is named "f". If limit is not zero, it may unwrap to so many bytes.
func unwrapWithin(t testing.TB, file []byte, zlib bool, limit int64) outcome {
	allowed := budgetFor(int64(len(file)))
	if limit > 0 {
		allowed.bytes = limit
	}
	return unwrapOnBudget(t, file, zlib, allowed)
}

func unwrapOnBudget(t testing.TB, file []byte, zlib bool, allowed budget) (o outcome) {
	w := walk{Finder: &Finder{MaxSize: 1 << 22, Zlib: zlib}, budget: allowed}
	w.file = File{Content: io.NewSectionReader(bytes.NewReader(file), 0, int64(len(file))), Name: "f", Named: true, Text: true}
	w.file.Warn = func(err error) { o.warnings = append(o.warnings, err.Error()) }
	w.yield = func(item Item, err error) bool {
		if err != nil {
			o.err = err
			return true
		}
		data := must(io.ReadAll(item.Open()))
		if int64(len(data)) != item.Size || item.Offset >= 0 && !bytes.HasPrefix(file[item.Offset:], data) {
			t.Fatalf("%+v does not describe its bytes", item)
		}
		if item.Fault != nil {
			w.file.Warn(item.Wrap(item.Fault))
		} else if item.Kind == offload.KindSPIRV && len(data) <= w.MaxSize && spirv.Validate(data) != nil {
			t.Fatalf("%s is malformed, and has no fault", item.Name)
		}
		o.names = append(o.names, item.Name)
		o.data = append(o.data, data)
		return true
	}
	w.run()
	return o
}

func unwrapped(t testing.TB, file []byte) outcome { return unwrapWithin(t, file, false, 0) }

func bundleOf(contents ...[]byte) []byte {
	var b offload.Bundle
	for i, data := range contents {
		b.Entries = append(b.Entries, offload.BundleEntry{ID: fmt.Sprint(i), Data: data})
	}
	return must(b.Encode(0))
}

func compressedBundleOf(method offload.Method, contents []byte) []byte {
	bundle, _, err := offload.Compress(bundleOf(contents), offload.Compression{Method: method})
	return must(bundle, err)
}

func TestEachModuleIsFoundOnce(t *testing.T) {
	t.Parallel()
	module := smallModule()
	file := bundleOf(module, slices.Concat([]byte("native"), module), module)
	names := unwrapped(t, file).names
	want := []string{"f.000.image.spv", "f.001.image.bin", "f.002.image.spv", fmt.Sprintf("f@%d.spv", len(file)-2*len(module))}
	if diff := cmp.Diff(want, names); diff != "" {
		t.Error(diff)
	}
}

func TestALargeFileIsNotHeld(t *testing.T) {
	const size = 2 * smallText
	for _, filler := range []string{"\x03\x02\x23\x07", "text", "1,\x01"} {
		file := append([]byte("x"), bytes.Repeat([]byte(filler), size/len(filler))...)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		if o := unwrapped(t, file); o.names != nil || o.warnings != nil || o.err != nil {
			t.Errorf("%q: found %+v", filler, o)
		}
		if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc > size/8 {
			t.Errorf("%q: allocated %d bytes", filler, after.TotalAlloc-before.TotalAlloc)
		}
	}
}

func TestALargeHeaderIsRead(t *testing.T) {
	t.Parallel()
	text := "/*" + strings.Repeat(" ", smallText) + "*/ unsigned k[] = {0x07230203, 0x10000, 0, 1, 0};"
	if names := unwrapped(t, []byte(text)).names; !slices.Equal(names, []string{"k.spv"}) {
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

func TestUniqueNames(t *testing.T) {
	t.Parallel()
	var names Names
	for _, c := range [][2]string{
		{"a.spv", "a.spv"}, {"A.SPV", "A-2.SPV"}, {"a.spv/x", "a.spv-3/x"}, {"a.spv/y", "a.spv-3/y"},
		{"d/x", "d/x"}, {"D/X", "D/X-2"}, {"d", "d-2"}, {"../../etc/x", "etc/x"}, {"/abs", "abs"},
		{`C:\up\..\x`, "C_/up/x"}, {"..", "_"}, {"nul.spv", "_nul.spv"}, {"dot. /b\x00", "dot/b_"},
		{strings.Repeat("p/", 9000) + "z", strings.Repeat("p/", 125) + "z"},
	} {
		if got := names.Unique(safeMember(c[0])); got != c[1] {
			t.Errorf("%.40q gave %q, want %q", c[0], got, c[1])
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

// fuzzItems holds whatever a file gives to the rules for names. unwrapWithin checks the bytes.
func fuzzItems(t *testing.T, file []byte, zlib bool) {
	var onWindows paths.WindowsNames
	for _, name := range unwrapWithin(t, file, zlib, 1<<24).names {
		if !fs.ValidPath(name) || strings.ContainsAny(name, "\\:\x00") || len(path.Base(name)) > 255 || onWindows.Take(name) != "" {
			t.Fatalf("the name %q", name)
		}
	}
}

func FuzzItems(f *testing.F) {
	f.Add(bundleOf(smallModule(), nil), false)
	f.Add([]byte("a[] = {0x07230203, 0x10000, 0, 1, 0}; A[] = {0x07230203, 0x10000, 0, 1, 0};"), false)
	for _, c := range layerCases() {
		f.Add(c.file, c.zlib)
	}
	f.Fuzz(fuzzItems)
}

func FuzzAr(f *testing.F) {
	f.Add(gnuArchive()[len(arMagic):])
	f.Add(bsdArchive()[len(arMagic):])
	f.Fuzz(func(t *testing.T, members []byte) { fuzzItems(t, append([]byte(arMagic), members...), false) })
}

// FuzzZstdEnd holds the walk over frames to the decoder.
func FuzzZstdEnd(f *testing.F) {
	f.Add(zstdOf(smallModule()))
	f.Add(slices.Concat([]byte(skippableFrame), zstdOf(make([]byte, 300)), zstdOf([]byte("x"))))
	decoder := must(zstd.NewReader(nil, zstd.WithDecoderMaxMemory(1<<20)))
	f.Fuzz(func(t *testing.T, frames []byte) {
		size, _ := zstdEnd(newCursor(new(piece).holding(join(frames, "more")).SectionReader, tryBuffer))
		if _, err := decoder.DecodeAll(frames, nil); err == nil && size != int64(len(frames)) {
			t.Fatalf("the frames have %d bytes, not %d", len(frames), size)
		}
	})
}
