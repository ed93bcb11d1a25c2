package unwrap

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/markv/markv/cmd/markv/internal/unwrap/fossilize"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/offload"
	"github.com/markv/markv/spirv"
)

// A layerCase is a file, the names under which it gives smallModule, and a part of its one warning, if it has one.
type layerCase struct {
	what    string
	file    []byte
	names   string
	warning string
	zlib    bool
}

func layerCases() []layerCase {
	m := smallModule()
	smol := sample("smolv/glsl/path.rmiss.spv.smolv")
	stream := must(markv.Encode(nil, m))
	a, b := member{name: "d/a.spv", data: m}, member{name: "b.bin", data: m, method: zip.Deflate}
	zipped, tarred, gzipped := zipOf(a, b), tarOf(a, b), gzipOf(m)
	at := func(format string, offsets ...any) string { return fmt.Sprintf(format, offsets...) }
	return []layerCase{
		{what: "zip", file: zipped, names: "d/a.spv b.bin"},
		{what: "zstd member", file: zipOf(member{name: "z", data: m, method: zstd.ZipMethodWinZip}), names: "z"},
		{what: "zip after a program", file: join(programStart, m, zipped), names: "d/a.spv b.bin f@8.spv"},
		{what: "zip inside a program", file: join(programStart, zipOf(member{name: "in.zip", data: zipped}), make([]byte, 70000)), names: "in.zip/d/a.spv in.zip/b.bin"},
		{what: "hostile names", file: zipOf(member{name: "../x", data: m}, member{name: "/X", data: m}, member{name: "x/y", data: m}), names: "x X-2 x-3/y"},
		{what: "encrypted member", file: zipOf(a, member{name: "e", data: []byte("secret"), flags: zipEncrypted}), names: "d/a.spv", warning: "e: the member is encrypted"},
		{what: "unknown method", file: zipOf(member{name: "e", data: []byte("?"), method: 14}, a), names: "d/a.spv", warning: "e: the member is compressed by zip method 14"},
		{what: "bad checksum", file: flipped(zipOf(member{name: "e", data: []byte("data")}, a), 32), names: "d/a.spv", warning: "checksum"},
		{what: "cut zip", file: zipped[:len(zipped)-30], names: "f@37.spv", warning: "a zip archive is cut short"},

		{what: "tar", file: tarred, names: "d/a.spv b.bin"},
		{what: "tar with a long name", file: tarOf(member{name: strings.Repeat("n", 120), data: m}), names: strings.Repeat("n", 120)},
		{what: "tar in gzip", file: gzipOf(tarred), names: "d/a.spv b.bin"},
		{what: "tar in zstd in zip", file: zipOf(member{name: "s.tar.zst", data: zstdOf(tarred)}), names: "s.tar.zst/d/a.spv s.tar.zst/b.bin"},
		{what: "cut tar", file: tarOf(a, member{name: "z", data: make([]byte, 9000)})[:len(m)+4000], names: "d/a.spv", warning: "the tar archive is cut short"},
		{what: "GNU ar", file: gnuArchive(), names: "a rather long name.spv b.o@1.spv"},
		{what: "BSD ar", file: bsdArchive(), names: "long.spv b.spv"},
		{what: "cut ar", file: join(bsdArchive(), "x.o/    "), names: "long.spv b.spv", warning: "no member's header"},

		{what: "gzip", file: tarOf(member{name: "s.spv.gz", data: gzipped}), names: "s.spv"},
		{what: "gzip members", file: join(gzipOf(m[:99]), gzipOf(nil), gzipOf(m[99:]), "\x00"), names: "f.spv"},
		{what: "a module after gzip", file: join(gzipped, m), names: at("f.spv f@%d.spv", len(gzipped))},
		{what: "damaged gzip", file: flipped(gzipped, -6), names: "f.spv", warning: "checksum"},
		{what: "cut gzip", file: gzipped[:12], warning: "the gzip data is cut short"},
		{what: "zstd frames", file: join(skippableFrame, zstdOf(m), zstdOf(m), "\x00"), names: at("f@0.spv f@%d.spv", len(m))},
		{what: "cut zstd", file: zstdOf(m)[:40], warning: "the zstd data is cut short"},

		{what: "streams in a program", file: join(programStart, gzipped, zstdOf(m), "\x00", zstdOf(m)), names: at("f@8.spv f@%d.spv f@%d.spv", 8+len(gzipped), 9+len(gzipped)+len(zstdOf(m)))},
		{what: "gzip after padding", file: join(gzipped, "\x00", gzipped), names: at("f.spv f@%d.spv", len(gzipped)+1)},
		{what: "a header and zstd in an array", file: join(arrayOf("k", join("head", zstdOf(m)))), names: "k.spv"},
		{what: "damaged gzip in a program", file: join(programStart, flipped(gzipped, -6)), warning: "gzip at offset 8: a stream that holds a module"},
		{what: "xz in a program", file: join(programStart, xzHeader, xzHeader), warning: "at offset 8: xz data is not opened"},
		{what: "joined xz", file: join(xzHeader, xzHeader), warning: "xz -d"},
		{what: "Fossilize in a program", file: join(programStart, sample("fossilize/stored.foz")), warning: "at offset 8: a Fossilize database"},
		{what: "fat binary behind a header", file: join("\x00", fatbinStart), warning: "at offset 1: a CUDA fat binary"},
		{what: "zstd bundle", file: compressedBundleOf(offload.Zstd, m), names: "f.000.image.spv", zlib: true},
		{what: "zlib bundle", file: compressedBundleOf(offload.Zlib, m), names: "f.000.image.spv", zlib: true},

		{what: "bare zlib unasked", file: zlibOf(m), warning: "try --zlib"},
		{what: "zlib of something else", file: zlibOf([]byte("blob 1\x00x"))},
		{what: "zlib", file: join("\x00x\x9c", zlibOf(join("..", zlibOf(m)))), names: "f@3@2.spv", zlib: true},
		{what: "zlib unasked", file: join("\x00\x00\x05\x00", zlibOf(m)), warning: "try --zlib"},
		{what: "damaged zlib", file: flipped(zlibOf(m), -1), warning: "checksum", zlib: true},

		{what: "SMOL-V", file: tarOf(member{name: "s.spv.smolv", data: smol}), names: "s.spv"},
		{what: "SMOL-V in a row", file: join("\x00", smol, smol, m), names: at("f@1.spv f@%d.spv f@%d.spv", 1+len(smol), 1+2*len(smol))},
		{what: "SMOL-V in an array", file: join(arrayOf("k", smol)), names: "k.spv"},
		{what: "cut SMOL-V", file: join(smol[:99], smol), names: "f@99.spv", warning: "SMOL-V at offset 0: not opened"},

		{what: "stream", file: tarOf(member{name: "s.spv.markv", data: stream}), names: "s.spv"},
		{what: "damaged stream", file: flipped(stream, -1), warning: "a markv stream is not opened"},
		{what: "pack in an array", file: join(arrayOf("k", packOf(a, member{name: "n.txt", data: make([]byte, 99)}))), names: "k/d/a.spv"},
		{what: "gzip in a bundle in ar", file: arOf(member{name: "k.o/", data: bundleOf(gzipped)}), names: "k.o.000.image.bin k.o.000.image.spv"},
		{what: "joined image", file: bundleOf(join(m, m)), names: "f.000.image.spv f.001.image.spv"},

		{what: "padded member", file: tarOf(member{name: "p.spv", data: join(m, "\x00\x00\x00\x00")}), names: "p.spv"},
		{what: "cut module", file: join("x", m[:len(m)-4], m), names: at("f@%d.spv", len(m)-3), warning: "the module at offset 1 is cut short"},
		{what: "xz", file: tarOf(member{name: "x", data: join("\xFD7zXZ\x00")}), warning: "x: xz data is not opened"},
		{what: "bzip2", file: join("BZh91AY&SY"), warning: "bzip2"},
		{what: "LZ4", file: join("\x04\x22\x4D\x18"), warning: "LZ4"},
		{what: "7z", file: join("7z\xBC\xAF\x27\x1C"), warning: "7z"},
		{what: "Unity", file: join("UnityFS\x00", m), names: "f@8.spv", warning: "Unity bundle"},
		{what: "fat binary", file: join(programStart, fatbinStart), warning: "CUDA fat binary"},
		{what: "mentions", file: join(programStart, m[:28], "LOMS\x00PK\x03\x04PK\x05\x06\xFD7zXZ\x00", gzipMagic, zstdMagic, fossilize.Magic, fatbinMagic, make([]byte, 64))},
	}
}

func TestLayers(t *testing.T) {
	t.Parallel()
	for _, c := range layerCases() {
		o := unwrapWithin(t, c.file, c.zlib, 0)
		if got := strings.Join(o.names, " "); got != c.names || o.err != nil {
			t.Errorf("%s: found %q and %v, want %q", c.what, got, o.err, c.names)
		}
		for i, data := range o.data {
			if isModule(data) && !bytes.Equal(data, smallModule()) {
				t.Errorf("%s: %s has other bytes", c.what, o.names[i])
			}
		}
		if len(o.warnings) != min(len(c.warning), 1) || !strings.Contains(strings.Join(o.warnings, ""), c.warning) {
			t.Errorf("%s: warned of %q, want %q", c.what, o.warnings, c.warning)
		}
	}
}

func TestNoCutIsSilent(t *testing.T) {
	t.Parallel()
	module := sample("shaders/glsl/tonemap.frag.spv") // it has several functions
	for size := 4 * spirv.HeaderWords; size < len(module); size += 4 {
		for _, file := range [][]byte{module[:size], arOf(member{name: "m", data: module[:size]})} {
			if o := unwrapped(t, file); len(o.warnings) != 1 {
				t.Fatalf("%d of %d bytes gave %q and %q", size, len(module), o.names, o.warnings)
			}
		}
	}
}

func TestOurOwnProgramRaisesNoWarning(t *testing.T) {
	t.Parallel()
	program := must(os.ReadFile(must(os.Executable())))
	if o := unwrapped(t, program); o.warnings != nil || o.err != nil {
		t.Errorf("got %q and %v", o.warnings, o.err)
	}
}

func TestZip64(t *testing.T) {
	t.Parallel()
	members := append(make([]member, 1<<16), member{name: "last", data: smallModule()})
	file := zipOf(members...)
	if stated := statedMembers(new(piece).holding(file), int64(len(file))); stated != uint64(len(members)) {
		t.Errorf("it states %d members", stated)
	}
	if o := unwrapped(t, file); !slices.Equal(o.names, []string{"last"}) || o.warnings != nil {
		t.Errorf("got %q and %q", o.names, o.warnings)
	}
}

func TestLimits(t *testing.T) {
	t.Parallel()
	nested := smallModule()
	for range maxDepth {
		nested = gzipOf(nested)
	}
	if o := unwrapped(t, nested); len(o.names) != 1 || o.err != nil {
		t.Errorf("at the limit: %q, %v", o.names, o.err)
	}
	zeros := member{name: "z", data: make([]byte, 1<<20), method: zip.Deflate}
	for what, file := range map[string][]byte{
		"nested":  gzipOf(nested),
		"members": join(arMagic, bytes.Repeat(arOf(member{name: "/"})[len(arMagic):], maxMembers+1)),
		"gzip":    bytes.Repeat(gzipOf(zeros.data), 9),
		"zstd":    bytes.Repeat(zstdOf(zeros.data), 9),
		"zlib":    bytes.Repeat(zlibOf(zeros.data), 9),
		"zip":     zipOf(slices.Repeat([]member{zeros}, 9)...),
		"tar":     zstdOf(tarOf(slices.Repeat([]member{zeros}, 9)...)),
	} {
		if o := unwrapWithin(t, file, what == "zlib", 8<<20); !errors.Is(o.err, ErrLimit) || o.warnings != nil {
			t.Errorf("%s: got %v and %q", what, o.err, o.warnings)
		}
	}
}

func TestWhatIsDecompressedHasLimitsOfItsOwn(t *testing.T) {
	t.Parallel()
	for want, c := range map[string]struct {
		contents []byte
		budget   budget
	}{
		"temporary files": {bytes.Repeat([]byte{1}, 2*storeMemory), budget{bytes: baseBytes, disk: 1 << 20}},
		"members":         {bytes.Repeat(smallModule(), 3), budget{bytes: baseBytes, members: 2}},
	} {
		o := unwrapOnBudget(t, zstdOf(c.contents), false, c.budget)
		if !errors.Is(o.err, ErrLimit) || !strings.Contains(o.err.Error(), want) {
			t.Errorf("%s: got %v", want, o.err)
		}
	}
}

func TestASmallFileMayHaveFewerMembers(t *testing.T) {
	t.Parallel()
	members := bytes.Repeat(arOf(member{name: "/"})[len(arMagic):], baseMembers/16)
	file := join(zstdOf([]byte(arMagic)), bytes.Repeat(zstdOf(members), 17))
	if o := unwrapped(t, file); !errors.Is(o.err, ErrLimit) {
		t.Errorf("got %v", o.err)
	}
}

func TestALargeStreamIsSpilled(t *testing.T) {
	const size = 32 * storeMemory
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	file := join(bytes.Repeat(gzipOf(make([]byte, 1<<20)), size>>20), gzipOf(smallModule()))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	o := unwrapped(t, file)
	runtime.ReadMemStats(&after)
	if len(o.data) != 1 || !bytes.Equal(o.data[0], smallModule()) {
		t.Errorf("found %q and %v", o.names, o.err)
	}
	if used := after.TotalAlloc - before.TotalAlloc; used > size/4 {
		t.Errorf("allocated %d bytes", used)
	}
	if left := must(os.ReadDir(temporary)); len(left) > 0 {
		t.Errorf("left %v", left)
	}
}

// Each false stream is a stored block that ends where another starts, so each could be read to the end of the file.
func TestFalseZlibStreamsAreGivenUp(t *testing.T) {
	t.Parallel()
	file := bytes.Repeat([]byte("\x78\x01\x00\x02\x00\xFD\xFF"), 1<<16)
	if o := unwrapWithin(t, file, true, 0); len(o.warnings) != 1 || !strings.Contains(o.warnings[0], "given up") {
		t.Errorf("got %q and %v", o.warnings, o.err)
	}
}
