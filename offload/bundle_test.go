package offload

import (
	"bytes"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit/assert"
)

func TestBundleLayout(t *testing.T) {
	t.Parallel()
	want := "__CLANG_OFFLOAD_BUNDLE__\x01\x00\x00\x00\x00\x00\x00\x00" +
		"\x40\x00\x00\x00\x00\x00\x00\x00\x03\x00\x00\x00\x00\x00\x00\x00\x02\x00\x00\x00\x00\x00\x00\x00id" +
		"\x00\x00\x00\x00\x00\x00abc"
	assert.Equal(t, string(assert.Must(Bundle{Align: 16, Entries: []BundleEntry{{"id", []byte("abc")}}}.Encode(0))), want)
}

func TestBundleRoundTrip(t *testing.T) {
	t.Parallel()
	for _, align := range []int64{1, 24, 4096} {
		bundle := sampleBundle()
		bundle.Align = align
		padded := append(assert.Must(bundle.Encode(0)), 0, 0, 0)
		assert.Equal(t, assert.Must(ParseBundle(padded)), bundle)
	}
}

func TestParseBundleRefuses(t *testing.T) {
	t.Parallel()
	plain := samplePlain()
	for name, c := range map[string]struct {
		data  []byte
		class error
		text  string
	}{
		"another kind": {compressed(plain, 3, Zstd), ErrNoContainer, "compressed-bundle"},
		"count":        {patched(plain, 24, uint64(1)<<61), ErrCorrupt, "cannot fit"},
		"offset":       {patched(plain, 32, uint64(math.MaxUint64)), ErrCorrupt, "entry 0"},
		"size":         {patched(plain, 40, uint64(math.MaxUint64)), ErrCorrupt, "entry 0"},
		"id size":      {patched(plain, 48, uint64(1)<<40), ErrCorrupt, "id of entry 0"},
		"overlap":      {patched(plain, 40, uint64(8)), ErrCorrupt, "overlap"},
		"joined":       {slices.Concat(plain, []byte{0}, plain), ErrUnsupported, "another starts"},
		"stray bytes":  {append(slices.Clone(plain), 'x'), ErrCorrupt, "stray"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := ParseBundle(c.data)
			wantError(t, err, c.class, c.text)
		})
	}
}

func TestEncodeRefuses(t *testing.T) {
	t.Parallel()
	_, err := Bundle{Entries: []BundleEntry{{ID: "a"}, {ID: "a"}}}.Encode(0)
	wantError(t, err, ErrUnsupported, `"a"`)
	_, err = Bundle{Align: math.MaxInt64, Entries: []BundleEntry{{ID: "a"}}}.Encode(0)
	wantError(t, err, ErrTooLarge, "limit")
}

func TestCompressedRoundTrip(t *testing.T) {
	t.Parallel()
	// Long enough for several zstd blocks, some of them runs.
	plain := bundleOf(slices.Concat(bytes.Repeat([]byte(module), 9000), make([]byte, 300<<10)))
	eachCompression(func(c Compression) {
		data := compressed(plain, c.Version, c.Method)
		got, report, err := Decompress(append(data, 0, 0), int64(len(plain)))
		if err != nil || !bytes.Equal(got, plain) {
			t.Fatalf("%v: wrong bytes, or %v", c, err)
		}
		assert.Equal(t, report, Report{c, int64(len(plain)), int64(len(data)), hashOf(plain)})
		_, _, err = Decompress(data, int64(len(plain))-1)
		wantError(t, err, ErrTooLarge, "limit")
	})
}

func TestCompressOptions(t *testing.T) {
	t.Parallel()
	var text []byte
	words, random := strings.Fields("load store add multiply branch label call return"), rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		text = append(text, words[random.IntN(len(words))]...)
	}
	plain := bundleOf(text)
	report := func(c Compression) Report {
		_, report, err := Compress(plain, c)
		if err != nil {
			t.Fatal(err)
		}
		return report
	}
	assert.Equal(t, report(Compression{}).Compression, Compression{3, Zstd, 3})
	for method, level := range map[Method]int{Zstd: 19, Zlib: 9} {
		low, high := report(Compression{Method: method, Level: 1}), report(Compression{Method: method, Level: level})
		if high.Ratio() <= low.Ratio() {
			t.Errorf("%s: ratio %.2f at level %d, %.2f at level 1", method, high.Ratio(), level, low.Ratio())
		}
	}
	for text, c := range map[string]Compression{
		"version 1": {Version: 1}, `"lz4"`: {Method: "lz4"}, "1 to 22": {Level: 23}, "1 to 9": {Method: Zlib, Level: -1},
	} {
		_, _, err := Compress(plain, c)
		wantError(t, err, ErrUnsupported, text)
	}
	_, _, err := Compress([]byte(module), Compression{})
	wantError(t, err, ErrNoContainer, "spirv")
}

func TestVersion2Sizes(t *testing.T) {
	t.Parallel()
	wantError(t, checkFits(2, 1<<32), ErrTooLarge, "use version 3")
	if checkFits(2, 1<<32-1) != nil || checkFits(3, 1<<32) != nil {
		t.Error("refused a size that fits")
	}
}

func TestDecompressRefuses(t *testing.T) {
	plain := samplePlain()
	for _, method := range []Method{Zlib, Zstd} {
		data := compressed(plain, 3, method)
		for name, c := range map[string]struct {
			data  []byte
			class error
			text  string
		}{
			"plain":           {plain, ErrNoContainer, "bundle"},
			"version":         {patched(data, 4, uint16(4)), ErrUnsupported, "version 4"},
			"method":          {patched(data, 6, uint16(2)), ErrUnsupported, "method 2"},
			"total tiny":      {patched(data, 8, uint64(31)), ErrCorrupt, "total size"},
			"total short":     {patched(data, 8, uint64(len(data)-1)), ErrCorrupt, "stream"},
			"total long":      {patched(append(data, 0, 0, 0, 0), 8, uint64(len(data)+4)), ErrCorrupt, "stream"},
			"total past end":  {patched(data, 8, uint64(len(data)+1)), ErrCorrupt, "past the end"},
			"size short":      {patched(data, 16, uint64(len(plain)-1)), ErrCorrupt, "declared"},
			"size far short":  {patched(data, 16, uint64(1)), ErrCorrupt, "declared"},
			"size long":       {patched(data, 16, uint64(len(plain)+1)), ErrCorrupt, "declared"},
			"size impossible": {patched(data, 16, uint64(DefaultMaxSize)), ErrCorrupt, "declared"},
			"size past limit": {patched(data, 16, uint64(math.MaxUint64)), ErrTooLarge, "limit"},
			"hash":            {patched(data, 24, uint64(1)), ErrCorrupt, "hash"},
			"joined":          {slices.Concat(data, data), ErrUnsupported, "another starts"},
		} {
			t.Run(string(method)+"/"+name, func(t *testing.T) {
				var before, after runtime.MemStats
				runtime.ReadMemStats(&before)
				_, _, err := Decompress(c.data, 0)
				runtime.ReadMemStats(&after)
				wantError(t, err, c.class, c.text)
				if n := after.TotalAlloc - before.TotalAlloc; n > 1<<20 {
					t.Errorf("allocated %d bytes", n)
				}
			})
		}
	}
}
