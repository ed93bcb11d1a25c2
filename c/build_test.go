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
	"github.com/markv/markv/model"
)

var warnings = []string{"-Wall", "-Wextra", "-Wconversion", "-Wshadow", "-Wpedantic", "-Werror"}

// A selection is the codings that a build has.
type selection struct {
	name     string
	flags    []string
	mostCode uint64 // bytes of code and constants at -Os
}

var (
	bothCodings = selection{"both", nil, 56_000}
	markovAlone = selection{"Markov", []string{"-DMARKV_NO_QUICK"}, 40_000}
	quickAlone  = selection{"quick", []string{"-DMARKV_NO_MARKOV"}, 20_000}
	selections  = []selection{bothCodings, markovAlone, quickAlone}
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
	for _, compiler := range []string{"gcc", clang} {
		for _, s := range selections {
			t.Run(compiler+"/"+s.name, func(t *testing.T) { checkObject(t, compiler, s) })
		}
	}
}

func checkObject(t *testing.T, compiler string, s selection) {
	allowed := []string{"memchr", "memcmp", "bcmp", "memcpy", "memmove", "memset", "strlen", "_GLOBAL_OFFSET_TABLE_"}
	b := build{compiler, "-Os", "-c", "-fno-stack-protector", "-U_FORTIFY_SOURCE", "-DMARKV_IMPLEMENTATION", "-xc"}
	object, err := elf.Open(b.with(s).compile(t, "markv.h"))
	must(t, err)
	defer object.Close()
	size := uint64(0)
	for _, section := range object.Sections {
		if section.Flags&elf.SHF_ALLOC != 0 {
			size += section.Size
		}
		if section.Flags&elf.SHF_WRITE != 0 && section.Size > 0 && !strings.HasPrefix(section.Name, ".data.rel.ro") {
			t.Errorf("%s is writable", section.Name)
		}
	}
	t.Logf("%d bytes of code and constants", size)
	if size > s.mostCode {
		t.Errorf("that is over %d", s.mostCode)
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
