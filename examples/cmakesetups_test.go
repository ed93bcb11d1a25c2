package examples_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
)

// newSetup returns a project with these commands, and the modules screen.spv and sky.spv.
func newSetup(t *testing.T, commands string, tools ...string) project {
	testkit.Slow(t, "configures and builds a CMake project")
	p := newProject(t, "cmake", append(tools, "cmake", "glslang", "ninja")...)
	p.run("glslang", "-V", "-o", "screen.spv", "shaders/screen.vert")
	p.run("glslang", "-V", "-o", "sky.spv", "shaders/sky.frag")
	p.write("CMakeLists.txt", `cmake_minimum_required(VERSION 3.21)
project(setup NONE)
include("${MARKV_DIR}/cmake/markv.cmake")
`+commands)
	return p
}

// wantEntries checks a pack's entries, each against the file that it should equal.
func (p project) wantEntries(pack string, files map[string]string) {
	p.Helper()
	folder := p.TempDir()
	p.run(p.markv(), "unpack", "-o", folder, pack)
	var count int
	p.must(filepath.WalkDir(folder, func(_ string, entry os.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			count++
		}
		return err
	}))
	if count != len(files) {
		p.Errorf("%s has %d entries, want %d", pack, count, len(files))
	}
	for name, file := range files {
		if data, err := os.ReadFile(filepath.Join(folder, name)); string(data) != p.read(file) {
			p.Errorf("%s: %s is not %s: %v", pack, name, file, err)
		}
	}
}

func TestCMakeKeepsConfigurationsApart(t *testing.T) {
	p := newSetup(t, `
configure_file(screen.spv Debug/a.spv COPYONLY)
configure_file(sky.spv Release/a.spv COPYONLY)
markv_add_pack(varied MODULES "${CMAKE_BINARY_DIR}/$<CONFIG>/a.spv" $<$<CONFIG:Debug>:sky.spv>
  SOURCES $<$<CONFIG:Release>:shaders/sky.frag>)
markv_add_pack(based BASE_DIR $<CONFIG> MODULES $<CONFIG>/a.spv)
markv_add_pack(same MODULES sky.spv)
`)
	p.configure("Ninja Multi-Config", p.markv())
	build := func() {
		p.run("cmake", "--build", "build", "--config", "Debug")
		p.run("cmake", "--build", "build", "--config", "Release")
	}
	build()
	p.wantEntries("build/Debug/varied.mvp", map[string]string{"Debug/a.spv": "screen.spv", "sky.spv": "sky.spv"})
	p.wantEntries("build/Release/varied.mvp", map[string]string{"Release/a.spv": "sky.spv", "shaders/sky.frag.spv": "sky.spv"})
	p.wantEntries("build/Debug/based.mvp", map[string]string{"a.spv": "screen.spv"})
	p.wantEntries("build/Release/based.mvp", map[string]string{"a.spv": "sky.spv"})
	p.wantEntries("build/same.mvp", map[string]string{"sky.spv": "sky.spv"})
	p.wantRebuilt(build, []string{"build/Debug/varied.mvp", "build/Release/varied.mvp"})
}

// A rule for an entry that is left out must not run, so its input need not even exist.
func TestCMakeBuildsOnlyWhatAConditionLetsIn(t *testing.T) {
	for generator, pack := range map[string]string{"Ninja Multi-Config": "build/Release/pack.mvp", "Ninja": "build/pack.mvp"} {
		t.Run(generator, func(t *testing.T) {
			p := newSetup(t, `
set(CMAKE_BUILD_TYPE Release)
markv_add_pack(pack MODULES $<$<CONFIG:Debug>:absent.spv> "$<$<CONFIG:Release>:sky.spv;screen.spv>" $<$<CONFIG:Release>:>
  SOURCES $<$<CONFIG:Debug>:absent.frag;shaders/sky.frag>)
`)
			p.configure(generator, p.markv())
			p.run("cmake", "--build", "build", "--config", "Release")
			p.wantEntries(pack, map[string]string{"sky.spv": "sky.spv", "screen.spv": "screen.spv"})
		})
	}
}

func TestCMakeExportsALibrary(t *testing.T) {
	p := newSetup(t, `
enable_language(C)
file(WRITE "${CMAKE_BINARY_DIR}/library.c" "#include <pack.h>\n")
markv_add_pack(pack MODULES sky.spv C_ARRAY pack)
add_library(with STATIC "${CMAKE_BINARY_DIR}/library.c")
target_link_libraries(with PRIVATE pack)
add_library(without STATIC "${CMAKE_BINARY_DIR}/library.c")
target_link_libraries(without PRIVATE $<BUILD_INTERFACE:pack>)
install(TARGETS with pack EXPORT with)
install(TARGETS without EXPORT without)
install(EXPORT with DESTINATION .)
install(EXPORT without DESTINATION .)
`, "cc")
	p.configure("Ninja", p.markv())
	p.run("cmake", "--build", "build")
	p.run("cmake", "--install", "build", "--prefix", p.path("installed"))
	assert.Equal(t, strings.Contains(p.read("installed/with.cmake"), p.dir), false)
}

func TestCMakeIgnoresTheTargetsPrograms(t *testing.T) {
	p := newSetup(t, "markv_add_pack(pack SOURCES shaders/sky.frag)\n")
	p.must(os.MkdirAll(p.path("target/usr/bin"), 0o777))
	p.must(os.WriteFile(p.path("target/usr/bin/glslang"), []byte("#!/bin/sh\nexit 1\n"), 0o777))
	p.configure("Ninja", p.markv(), "-DCMAKE_SYSTEM_NAME=Linux",
		"-DCMAKE_SYSROOT="+p.path("target"), "-DCMAKE_PREFIX_PATH="+p.path("target/usr"))
	p.run("cmake", "--build", "build")
	p.wantEntries("build/pack.mvp", map[string]string{"shaders/sky.frag.spv": "sky.spv"})
}

func TestCMakeFindsGeneratedInputs(t *testing.T) {
	p := newSetup(t, `
function(generate name original)
  add_custom_command(OUTPUT ${name} COMMAND "${CMAKE_COMMAND}" -E copy "${CMAKE_SOURCE_DIR}/${original}" ${name} VERBATIM)
endfunction()
generate(screen.spv sky.spv) # the source folder has a screen.spv too
generate(made.frag shaders/screen.vert)
markv_add_pack(pack MODULES screen.spv sky.spv later.spv SOURCES made.frag COMPILE_OPTIONS -S vert)
markv_add_pack(based BASE_DIR made MODULES made/a.spv)
generate(later.spv screen.spv)
generate(made/a.spv sky.spv)
`)
	p.configure("Ninja", p.markv())
	p.run("cmake", "--build", "build")
	p.wantEntries("build/pack.mvp", map[string]string{
		"screen.spv": "sky.spv", "sky.spv": "sky.spv", "later.spv": "screen.spv", "made.frag.spv": "screen.spv",
	})
	p.wantEntries("build/based.mvp", map[string]string{"a.spv": "sky.spv"})
}

func TestCMakeTakesProgramsByName(t *testing.T) {
	p := newSetup(t, "markv_add_pack(pack SOURCES shaders/sky.frag)\n")
	path := "PATH=" + filepath.Dir(p.markv()) + string(os.PathListSeparator) + os.Getenv("PATH")
	configure := []string{"-E", "env", path, "cmake", "-B", "build", "-G", "Ninja", "-DMARKV_DIR=" + testkit.Root()}
	said, err := p.try("cmake", append(configure, "-DMARKV_EXECUTABLE=absent")...)
	if err == nil || !strings.Contains(said, "absent is not on PATH") {
		t.Errorf("with no such program: %v\n%s", err, said)
	}
	p.run("cmake", append(configure, "-DMARKV_EXECUTABLE=markv", "-DMARKV_GLSLANG=glslang")...)
	p.run("cmake", "--build", "build")
	p.wantEntries("build/pack.mvp", map[string]string{"shaders/sky.frag.spv": "sky.spv"})
}

// The last build's outputs are swapped for ones with independent entries, which only a rebuild from those would keep.
func TestCMakeIncremental(t *testing.T) {
	for tool, generator := range map[string]string{"ninja": "Ninja", "make": "Unix Makefiles"} {
		t.Run(tool, func(t *testing.T) {
			p := newSetup(t, `
markv_add_pack(kept INCREMENTAL MODULES a.spv b.spv screen.spv)
markv_add_pack(header INCREMENTAL C_ARRAY header MODULES a.spv b.spv screen.spv)
markv_add_pack(fresh MODULES a.spv b.spv screen.spv)
`, tool)
			p.run("glslang", "-V", "-o", "a.spv", "shaders/sky.frag")
			p.run("glslang", "-V", "-o", "b.spv", "-Dcolour=renamed", "shaders/sky.frag")
			p.configure(generator, p.markv())
			p.run("cmake", "--build", "build")
			assert.Equal(t, p.read("build/kept.mvp"), p.read("build/fresh.mvp"))

			pack := func(flags ...string) {
				p.run(p.markv(), append([]string{"pack", "-f", "a.spv", "b.spv", "screen.spv"}, flags...)...)
			}
			pack("--max-depth", "0", "-o", "last.mvp")
			pack("--max-depth", "0", "-o", "build/kept.mvp")
			pack("--max-depth", "0", "--emit", "c", "-o", "build/header.h")
			p.run("glslang", "-V", "-o", "screen.spv", "shaders/post/vignette.frag")
			p.run("cmake", "--build", "build")
			pack("--previous", "last.mvp", "-o", "want.mvp")
			pack("--previous", "last.mvp", "--emit", "c", "--name", "header", "-o", "want.h")
			assert.Equal(t, p.read("build/kept.mvp"), p.read("want.mvp"))
			assert.Equal(t, p.read("build/header.h"), p.read("want.h"))
			assert.Equal(t, p.read("build/fresh.mvp") == p.read("want.mvp"), false)
		})
	}
}
