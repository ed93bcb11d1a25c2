package examples_test

import (
	"debug/elf"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
)

// These tests get libmarkv in each of the ways that docs/install.md gives. TestCMake has add_subdirectory.

const addSubdirectory = `add_subdirectory("${MARKV_DIR}" markv)`

// wantShader runs a build of examples/cmake.
func (p project) wantShader(game string) {
	p.Helper()
	p.run(p.markv(), "pack", "-f", "--strip", "--renumber", "-o", "same.mvp", "build/shaders.dir/entries")
	want := p.run(p.markv(), "get", "-o", "-", "same.mvp", "sky.frag.spv")
	if said := p.run(p.path(game), "read.spv"); p.read("read.spv") != want {
		p.Errorf("the program read other bytes than markv does, and said %q", said)
	}
	p.must(os.Remove(p.path("read.spv")))
}

func libraryHeader(t *testing.T) string {
	header, err := os.ReadFile(filepath.Join(testkit.Root(), "c", "libmarkv.h"))
	if err != nil {
		t.Fatal(err)
	}
	return string(header)
}

// The project is C++ alone, and has the command built for it.
func TestFetchContent(t *testing.T) {
	testkit.Slow(t, "compiles the C library")
	p := newProject(t, "cmake", "cmake", "glslang", "cc", "c++", "ninja")
	p.edit("CMakeLists.txt", addSubdirectory, `include(FetchContent)
FetchContent_Declare(markv SOURCE_DIR "${MARKV_DIR}")
FetchContent_MakeAvailable(markv)`)
	p.edit("CMakeLists.txt", "project(game C)", "project(game CXX)")
	p.edit("CMakeLists.txt", "main.c", "main.cpp")
	p.write("main.cpp", p.read("main.c"))
	p.run("cmake", "-B", "build", "-G", "Ninja", "-DMARKV_DIR="+testkit.Root(), "-DMARKV_BUILD_COMMAND=ON")
	p.run("cmake", "--build", "build")
	p.wantShader("build/game")
	assert.Equal(t, strings.Contains(p.read("build/build.ninja"), "markv-build/bin/markv"), true)

	p.run("cmake", "--install", "build", "--prefix", p.path("installed"))
	if _, err := os.Stat(p.path("installed")); err == nil {
		t.Error("markv installs itself with the project that fetched it")
	}
}

func TestInstalled(t *testing.T) {
	version := regexp.MustCompile(`MARKV_VERSION_STRING "(.+)"`).FindStringSubmatch(libraryHeader(t))[1]
	for kind, shared := range map[string]string{"static": "OFF", "shared": "ON"} {
		t.Run(kind, func(t *testing.T) {
			testkit.Slow(t, "compiles and installs the C library")
			if runtime.GOOS != "linux" {
				t.Skip("reads the library as ELF")
			}
			p := newProject(t, "cmake", "cmake", "glslang", "cc", "ninja", "pkg-config", "python3")
			p.run("cmake", "-S", testkit.Root(), "-B", "library", "-G", "Ninja",
				"-DMARKV_SHARED="+shared, "-DCMAKE_BUILD_TYPE=Debug", "-DCMAKE_INSTALL_LIBDIR=lib")
			p.run("cmake", "--build", "library")
			assert.Equal(t, strings.Contains(p.read("library/CMakeCache.txt"), "MARKV_GO"), false)
			p.run("cmake", "--install", "library", "--prefix", p.path("first"))
			p.must(os.Rename(p.path("first"), p.path("moved")))
			p.must(os.RemoveAll(p.path("library")))

			p.edit("CMakeLists.txt", addSubdirectory, "find_package(markv ${WANTED} REQUIRED)")
			prefix := "-DCMAKE_PREFIX_PATH=" + p.path("moved")
			if said, err := p.try("cmake", "-B", "build", "-G", "Ninja", prefix, "-DWANTED=99"); err == nil || !strings.Contains(said, version) {
				t.Errorf("asking for version 99: %v\n%s", err, said)
			}
			p.configure("Ninja", p.markv(), prefix, "-DWANTED=0.1")
			p.configure("Ninja", p.markv(), prefix, "-DWANTED="+version)
			p.run("cmake", "--build", "build")
			p.wantShader("build/game")

			const pc = "moved/lib/pkgconfig/markv.pc"
			assert.Equal(t, p.run("pkg-config", "--modversion", pc), version+"\n")
			flags := strings.Fields(p.run("pkg-config", "--cflags", "--libs", pc))
			p.run("cc", append([]string{"-o", "by-hand", "-Ibuild", "main.c", "build/shaders.c", "-Wl,-rpath,$ORIGIN/moved/lib"}, flags...)...)
			p.wantShader("by-hand")

			if kind == "shared" {
				p.wantOnlyTheAPI("moved/lib/libmarkv.so")
				p.wantPythonToRead("moved/lib/libmarkv.so")

				// Another part of the program has markv.h, without the coding that the library needs here.
				p.write("other.c", "#define MARKV_IMPLEMENTATION\n#define MARKV_NO_MARKOV\n#include <markv.h>\n")
				p.run("cc", append([]string{"-o", "with-both", "-Ibuild", "main.c", "other.c", "build/shaders.c", "-Wl,-rpath,$ORIGIN/moved/lib"}, flags...)...)
				p.wantShader("with-both")
			}
		})
	}
}

func (p project) wantOnlyTheAPI(library string) {
	var declared, exported []string
	for _, match := range regexp.MustCompile(`(?m)^MARKV_API [^(]*\b(markv_\w+)\(`).FindAllStringSubmatch(libraryHeader(p.T), -1) {
		declared = append(declared, match[1])
	}
	file, err := elf.Open(p.path(library))
	p.must(err)
	defer file.Close()
	symbols, err := file.DynamicSymbols()
	p.must(err)
	for _, symbol := range symbols {
		if symbol.Section != elf.SHN_UNDEF {
			exported = append(exported, symbol.Name)
		}
	}
	slices.Sort(declared)
	slices.Sort(exported)
	assert.Equal(p.T, strings.Join(exported, " "), strings.Join(declared, " "))
}

func (p project) wantPythonToRead(library string) {
	script := filepath.Join(testkit.Root(), "examples", "python", "read_shader.py")
	const entry = "post/vignette.frag.strong.spv"
	p.run(p.markv(), "pack", "-o", "exact.mvp", "build/shaders.dir/entries")
	if p.run("python3", script, library, "exact.mvp", entry) != p.read("build/shaders.dir/entries/"+entry) {
		p.Error("Python read other bytes than were packed")
	}
	if said, err := p.try("python3", script, library, "exact.mvp", "absent"); err == nil || said != "exact.mvp: absent: no such entry\n" {
		p.Errorf("an absent entry: %v\n%s", err, said)
	}
}
