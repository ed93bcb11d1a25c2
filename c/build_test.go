package c_test

import (
	"bytes"
	"debug/elf"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/model"
)

var warnings = []string{"-Wall", "-Wextra", "-Wconversion", "-Wshadow", "-Wpedantic", "-Werror"}

// A selection is the parts that a build has.
type selection struct {
	name       string
	flags      []string
	gcc, clang footprint // at most, at -Os
}

// A footprint is the bytes of an object's executable sections, and of all that are loaded.
type footprint struct{ code, all uint64 }

// quickCodeGoal is the most code that the quick coding alone should take. With clang it takes MARKV_NO_OVERLAYS to meet it.
const quickCodeGoal = 20_000

var (
	bothCodings = selection{"both", nil, footprint{36_500, 44_000}, footprint{41_000, 49_500}}
	markovAlone = selection{"Markov", []string{"-DMARKV_NO_QUICK"}, footprint{28_000, 34_000}, footprint{31_000, 38_500}}
	quickAlone  = selection{"quick", []string{"-DMARKV_NO_MARKOV"}, footprint{quickCodeGoal, 24_500}, footprint{21_000, 27_000}}
	leanest     = selection{"quick, no overlays", []string{"-DMARKV_NO_MARKOV", "-DMARKV_NO_OVERLAYS"}, footprint{19_000, 23_000}, footprint{quickCodeGoal, 25_000}}
	selections  = []selection{bothCodings, markovAlone, quickAlone, leanest}
)

func (b build) with(s selection) build { return slices.Concat(b, s.flags) }

func TestNoWarnings(t *testing.T) {
	t.Parallel()
	testkit.Slow(t, "builds the decoder with four compilers")
	for _, b := range []build{
		{"gcc", "-std=c99", "-O2", "-c"},
		{"g++", "-xc++", "-std=c++11", "-O2", "-c"},
		{clang, "-std=c99", "-fsyntax-only"},
		{clang, "-xc++", "-std=c++20", "-fsyntax-only"},
	} {
		for _, s := range selections {
			t.Run(strings.Join(b.with(s), " "), func(t *testing.T) { append(b.with(s), warnings...).compile(t, "example.c") })
		}
	}
}

// A build with one coding reads that one, and says why it will not load a model of the other.
func TestOneCodingAlone(t *testing.T) {
	t.Parallel()
	testkit.Slow(t, "builds the decoder twice more")
	leftOut := report{labelFailed, "of a coding that this build leaves out"}
	for _, c := range []struct {
		selection
		kept, other encoding
	}{{markovAlone, encodings[1], quickEncoding}, {quickAlone, quickEncoding, encodings[1]}} {
		t.Run(c.name, func(t *testing.T) {
			b := build{"cc", "-std=c99", "-O1"}.with(c.selection)
			w := c.kept.withBases(t)
			checkStreams(t, b, w, modules(t), markv.LevelDefault)
			checkPack(t, b, w, smallPack(t))
			if got := startDriver(t, b, w.model).model(c.other.builtin().Bytes()); got != leftOut {
				t.Errorf("a model of the other coding: %v", got)
			}
		})
	}
}

// A build for size leaves out the shortcuts, so the general paths have to do their work.
func TestBuildForSize(t *testing.T) {
	t.Parallel()
	testkit.Slow(t, "builds the decoder once more")
	b := append(build{"gcc", "-std=c99", "-Os"}, warnings...)
	eachEncoding(t, func(t *testing.T, e encoding) {
		w := e.withBases(t)
		checkStreams(t, b, w, modules(t), markv.LevelDefault)
		checkPack(t, b, w, smallPack(t))
		startDriver(t, b, w.model).expectRelease(w.releases(t, smallPack(t))[3], w.model)
	})
}

// A build without overlays reads a whole pack, and does not take an overlay for one.
func TestWithoutOverlays(t *testing.T) {
	t.Parallel()
	testkit.Slow(t, "builds the decoder once more")
	b, w := build{clang, "-std=c99", "-Os"}.with(leanest), quickEncoding.withBases(t)
	checkPack(t, b, w, smallPack(t))
	first := w.firstRelease(t, smallPack(t))
	got := startDriver(t, b, w.model).pack(w.overlay(t, first, edited(first.files, 0)))
	if !slices.Equal(got, []report{refusal(pack.ErrWrongBase)}) {
		t.Errorf("an overlay: %v", got)
	}
}

func TestBenchmarkCompiles(t *testing.T) {
	t.Parallel()
	testkit.Installed(t, "/usr/include/zstd.h")
	append(build{"cc", "-fsyntax-only"}, warnings...).compile(t, "bench/bench.c")
}

// The object is small, has nothing writable, and calls nothing outside string.h.
func TestObject(t *testing.T) {
	t.Parallel()
	testkit.Slow(t, "builds the decoder as a release, with two compilers")
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("the limit is for x86-64 ELF")
	}
	for _, s := range selections {
		t.Run("gcc/"+s.name, func(t *testing.T) { checkObject(t, build{"gcc", "-Os"}.with(s), s.gcc) })
		t.Run("clang/"+s.name, func(t *testing.T) { checkObject(t, build{clang, "-Os"}.with(s), s.clang) })
	}
}

func checkObject(t *testing.T, b build, most footprint) {
	allowed := []string{"memchr", "memcmp", "bcmp", "memcpy", "memmove", "memset", "strlen", "_GLOBAL_OFFSET_TABLE_"}
	b = slices.Concat(b, build{"-c", "-fno-stack-protector", "-U_FORTIFY_SOURCE", "-DMARKV_IMPLEMENTATION", "-xc"})
	object, err := elf.Open(b.compile(t, "markv.h"))
	must(t, err)
	defer object.Close()
	var size footprint
	for _, section := range object.Sections {
		if section.Flags&elf.SHF_ALLOC != 0 {
			size.all += section.Size
		}
		if section.Flags&elf.SHF_EXECINSTR != 0 {
			size.code += section.Size
		}
		if section.Flags&elf.SHF_WRITE != 0 && section.Size > 0 && !strings.HasPrefix(section.Name, ".data.rel.ro") {
			t.Errorf("%s is writable", section.Name)
		}
	}
	t.Logf("%d bytes of code, and %d with constants and unwind tables", size.code, size.all)
	if size.code > most.code || size.all > most.all {
		t.Errorf("the limits are %d and %d", most.code, most.all)
	}
	symbols, err := object.Symbols()
	must(t, err)
	for _, symbol := range symbols {
		if symbol.Section == elf.SHN_UNDEF && !slices.Contains(allowed, symbol.Name) {
			t.Errorf("it needs %s", symbol.Name)
		}
	}
}

func Test32Bits(t *testing.T) {
	t.Parallel()
	testkit.Slow(t, "builds the decoder for another processor")
	testkit.Installed(t, "/usr/lib32/crt1.o")
	b, m := append(build{"gcc", "-m32", "-std=c99", "-O1"}, warnings...), trainedModel(t, 12)
	eachEncoding(t, func(t *testing.T, e encoding) {
		checkStreams(t, b, e.withBases(t), modules(t), markv.LevelDefault)
		checkPack(t, b, e.withBases(t), smallPack(t))
	})

	// The scratch of these sizes, 2^28 to 2^30, must not wrap around to something small.
	d, stream := startDriver(t, b, m), encode(t, smallModules(t)[:1], markv.WithModel(m))[0]
	for top := byte(1); top <= 4; top++ {
		huge := slices.Concat(stream[:2], []byte{0x10}, stream[3:7], []byte{0x80, 0x80, 0x80, 0x80, top, 0xFF, 0xFF, 0, 0, 0, 0})
		if got := d.ask('z', span{0, len(huge) - 4}.repair(huge)); !slices.Equal(got, []report{{labelFailed, "too large"}}) {
			t.Errorf("%d × 2^28 bytes: %v", top, got)
		}
	}
}

func TestExample(t *testing.T) {
	t.Parallel()
	testkit.Slow(t, "builds the decoder once more, into the example")
	example, folder := build{"cc", "-O2"}.compile(t, "example.c"), t.TempDir()
	files := smallPack(t)
	for name, data := range map[string][]byte{"model": model.Builtin().Bytes(), "stream": encode(t, files[:1])[0], "pack": packOf(t, files)} {
		must(t, os.WriteFile(filepath.Join(folder, name), data, 0o666))
	}
	for _, c := range []struct {
		arguments []string
		want      []byte
		message   string
	}{
		{[]string{"model", "stream"}, files[0].Data, ""},
		{[]string{"model", "pack", files[2].Name}, files[2].Data, ""},
		{[]string{"model", "pack", "absent"}, nil, "example: absent: no such entry\n"},
		{[]string{"model", "pack"}, nil, "example: pack: not the expected kind of markv file\n"},
	} {
		out := filepath.Join(t.TempDir(), "out")
		command := exec.Command(example, append(c.arguments, out)...)
		command.Dir = folder
		message, err := command.CombinedOutput()
		got, _ := os.ReadFile(out)
		if (err != nil) != (c.want == nil) || string(message) != c.message || !bytes.Equal(got, c.want) {
			t.Errorf("%s: %v, %q, %d bytes", c.arguments, err, message, len(got))
		}
	}
}
