// Package testkit gives tests the outside tools and sample modules that they need,
// and skips a test, saying why, where one is missing.
package testkit

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"testing"
)

// Tool returns the path of a program on PATH.
func Tool(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		missing(t, name+" is not on PATH")
	}
	return path
}

// RecentSPIRVTool is Tool for a program of SPIRV-Tools, where an old release counts as missing. Debian's has no
// --canonicalize-ids, and does not know much of our grammar.
func RecentSPIRVTool(t testing.TB, name string) string {
	t.Helper()
	const oldest = "2026.2"
	path := Tool(t, name)
	printed, err := exec.Command(path, "--version").CombinedOutput()
	if err != nil {
		t.Fatalf("%s --version: %v", path, err)
	}

	// A release is a year and one digit, so releases sort as text.
	if release := regexp.MustCompile(`\d{4}\.\d`).Find(printed); string(release) < oldest {
		missing(t, fmt.Sprintf("%s is of SPIRV-Tools %s, and the test needs %s or later", path, release, oldest))
	}
	return path
}

// Installed returns path if a package has installed a file there.
func Installed(t testing.TB, path string) string {
	t.Helper()
	if _, err := os.Stat(path); err != nil {
		missing(t, path+" is not installed")
	}
	return path
}

// missing skips the test, or fails it where CI has promised every tool.
func missing(t testing.TB, why string) {
	t.Helper()
	if os.Getenv("MARKV_REQUIRE_TOOLS") != "" {
		t.Fatal(why)
	}
	t.Skip(why)
}

// Slow skips a test that takes too long for make test, unless MARKV_SLOW_TESTS is set, as it is by .ci/run.
// what says what takes the time, as in "codes the whole corpus".
func Slow(t testing.TB, what string) {
	t.Helper()
	if !SlowWanted() {
		t.Skipf("left to .ci/run, as it %s; set MARKV_SLOW_TESTS=1 to run it", what)
	}
}

// SlowWanted reports whether the slow tests run, for a test that has a quick form and a thorough one.
func SlowWanted() bool { return os.Getenv("MARKV_SLOW_TESTS") != "" }

// Root returns the top folder of the repository.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..")
}

// Corpus returns a part of the corpus ("train", "test", "damaged", or "" for all of it).
// The corpus is at $MARKV_CORPUS, or else at ../shared/corpus beside the repository.
func Corpus(t testing.TB, part string) string {
	t.Helper()
	root := os.Getenv("MARKV_CORPUS")
	if root == "" {
		root = filepath.Join(Root(), "..", "shared", "corpus")
	}
	dir := filepath.Join(root, part)
	if _, err := os.Stat(dir); err != nil {
		if os.Getenv("MARKV_REQUIRE_CORPUS") != "" {
			t.Fatal(err)
		}
		t.Skipf("no corpus at %s; set MARKV_CORPUS", root)
	}
	return dir
}

// Module is a SPIR-V file, named by its slash-separated path below the folder searched.
type Module struct {
	Name string
	Data []byte
}

// Modules returns every file below dir that starts with the SPIR-V magic, in order of name.
func Modules(t testing.TB, dir string) []Module {
	t.Helper()
	var modules []Module
	files := os.DirFS(dir)
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, name)
		if bytes.HasPrefix(data, []byte("\x03\x02\x23\x07")) || bytes.HasPrefix(data, []byte("\x07\x23\x02\x03")) {
			modules = append(modules, Module{name, data})
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	if len(modules) == 0 {
		t.Fatalf("no modules in %s", dir)
	}
	return modules
}

// Samples returns the modules of testdata/shaders, which every clone has.
func Samples(t testing.TB) []Module {
	t.Helper()
	return Modules(t, filepath.Join(Root(), "testdata", "shaders"))
}
