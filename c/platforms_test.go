package c_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/markv"
)

const mingw = "x86_64-w64-mingw32-"

// Some of gcc's warnings come only from its optimiser, so one build has that. The rest are kept quick.
func TestLibraryHasNoWarnings(t *testing.T) {
	t.Parallel()
	testkit.Slow(t, "builds the library with six compilers")
	dll := build{"-shared", "-DMARKV_SHARED", "-DMARKV_BUILDING"}
	for _, b := range []build{
		{"gcc", "-std=c99", "-O2", "-c"},
		{"g++", "-xc++", "-std=c++11", "-c"},
		{clang, "-std=c99", "-fsyntax-only"},
		{clang, "-xc++", "-std=c++20", "-fsyntax-only"},
		append(build{mingw + "gcc", "-std=c99"}, dll...),
		append(build{mingw + "g++", "-xc++", "-std=c++11"}, dll...),
		{clang, "-std=c99", "-fsyntax-only", "-DMARKV_NO_MARKOV"},
		{clang, "-std=c99", "-fsyntax-only", "-DMARKV_NO_QUICK"},
		{clang, "-std=c99", "-fsyntax-only", "-DMARKV_NO_ENCODER"},
		{clang, "-std=c99", "-fsyntax-only", "-DMARKV_NO_MARKOV", "-DMARKV_NO_ENCODER", "-DMARKV_NO_OVERLAYS"},
	} {
		t.Run(strings.Join(b, " "), func(t *testing.T) { slices.Concat(b, warnings).compile(t, "libmarkv.c") })
	}
}

func TestLibraryAsWebAssembly(t *testing.T) {
	t.Parallel()
	testkit.Slow(t, "builds the library for WebAssembly")
	node := testkit.Tool(t, "node")
	testkit.Installed(t, "/usr/lib/wasm32-wasi/libc.a")
	// Debian keeps the C library under the target's older name, of which clang warns.
	b := build{clang, "--target=wasm32-wasi", "-Wno-deprecated", "-std=c99", "-O1", "libmarkv.c"}
	program := append(b, warnings...).compile(t, "test/filter.c")

	expect := func(t *testing.T, job string, in, want []byte) {
		t.Helper()
		// Files, since Node's WASI does not wait for a pipe.
		folder := t.TempDir()
		must(t, os.WriteFile(filepath.Join(folder, "in"), in, 0o666))
		command := exec.Command("sh", "-c", `"$@" <"$0/in" >"$0/out"`, folder, node, "--no-warnings", "test/wasi.mjs", program, job)
		said, err := command.CombinedOutput()
		if got, _ := os.ReadFile(filepath.Join(folder, "out")); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s gave %d bytes that are not the %d wanted: %v\n%s", job, len(got), len(want), err, said)
		}
	}

	files := testkit.Samples(t)
	slices.SortFunc(files, func(a, b testkit.Module) int { return strings.Compare(a.Name, b.Name) })
	var joined []byte
	for _, file := range files {
		joined = append(joined, file.Data...)
	}
	eachEncoding(t, func(t *testing.T, e encoding) {
		w := e.withBuiltin()
		expect(t, "decompress", w.streams(t, files[:1])[0], files[0].Data)
		expect(t, "read", w.pack(t, files), joined)
	})
	some := everyNth(files, 20)
	for i, stream := range quickEncoding.withBuiltin().streams(t, some, markv.WithLevel(markv.LevelFast)) {
		expect(t, "compress", some[i].Data, stream)
	}
}

// Limits of MSVC that gcc and clang do not have. A literal is measured as it is written, which is never less than its value.
const (
	msvcLiteral       = 16_380 // bytes between two quotes; past it is error C2026
	msvcJoinedLiteral = 65_535 // and of adjacent literals together; C1091
)

var (
	// Comments and characters are matched only so that a quote in one starts no string.
	cTokens  = regexp.MustCompile(`(?s)/\*.*?\*/|//[^\n]*|'(?:[^'\\]|\\.)+'|(?:"(?:[^"\\]|\\.)*"\s*)+`)
	cLiteral = regexp.MustCompile(`(?s)"((?:[^"\\]|\\.)*)"`)
)

func beyondMSVC(source string) error {
	for _, token := range cTokens.FindAllString(source, -1) {
		if token[0] != '"' {
			continue
		}
		joined := 1 // the zero at the end
		for _, piece := range cLiteral.FindAllStringSubmatch(token, -1) {
			if len(piece[1]) > msvcLiteral {
				return fmt.Errorf("a literal of %d bytes", len(piece[1]))
			}
			joined += len(piece[1])
		}
		if joined > msvcJoinedLiteral {
			return fmt.Errorf("literals that join to %d bytes", joined)
		}
	}
	return nil
}

// A model is larger than any string that MSVC takes, so it must stay a list of numbers.
func TestWithinTheLimitsOfMSVC(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"libmarkv.c", "libmarkv.h", "markv.h"} {
		source, err := os.ReadFile(name)
		must(t, err)
		if err := beyondMSVC(string(source)); err != nil {
			t.Errorf("%s has %v", name, err)
		}
	}

	text := strings.Repeat("x", 100)
	for what, source := range map[string]string{
		"literal": `'"' "` + strings.Repeat(text+"\\\n", 170) + `"`,
		"join":    `/* " */` + strings.Repeat(`"`+text+"\"\n", 660),
	} {
		if err := beyondMSVC(source); err == nil || !strings.Contains(err.Error(), what) {
			t.Errorf("too long a %s: %v", what, err)
		}
	}
}
