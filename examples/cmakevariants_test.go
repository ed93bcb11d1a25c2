package examples_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
)

func TestCMakeVariants(t *testing.T) {
	for _, c := range []struct {
		compiler, generator string
		command             []string
	}{
		{"glslang", "Ninja", []string{"-V"}},
		{"glslc", "Ninja", nil},
		{"glslc", "Unix Makefiles", nil},
	} {
		t.Run(c.compiler+" "+c.generator, func(t *testing.T) {
			p := newSetup(t, `
markv_add_pack(pack COMPILER `+c.compiler+` BASE_DIR shaders COMPILE_OPTIONS -Duv=shared_name
  VARIANT shaders/sky.frag day -Dcolour=day
  SOURCES shaders/screen.vert
  VARIANT $<$<CONFIG:Debug>:shaders/sky.frag> absent
  VARIANT shaders/sky.frag night -Dcolour=night -Dzenith=top)
`, c.compiler, "make")
			compile := func(arguments ...string) {
				p.run(c.compiler, append(append(c.command, "-Duv=shared_name", "-o"), arguments...)...)
			}
			compile("screen.spv", "shaders/screen.vert")
			compile("day.spv", "-Dcolour=day", "shaders/sky.frag")
			compile("night.spv", "-Dcolour=night", "-Dzenith=top", "shaders/sky.frag")
			p.configure(c.generator, p.markv())
			build := func() { p.run("cmake", "--build", "build") }
			build()
			p.wantEntries("build/pack.mvp", map[string]string{
				"screen.vert.spv": "screen.spv", "sky.frag.day.spv": "day.spv", "sky.frag.night.spv": "night.spv",
			})

			const entries = "build/pack.dir/entries/"
			watched := []string{entries + "sky.frag.day.spv", entries + "sky.frag.night.spv", entries + "screen.vert.spv"}
			p.wantRebuilt(build, watched)
			p.edit("shaders/palette.glsl", "0.18", "0.25")
			p.wantRebuilt(build, watched, watched[:2]...)
		})
	}
}

func TestCMakeRefusesBadCalls(t *testing.T) {
	p := newSetup(t, "markv_add_pack(pack ${ARGUMENTS})\n")
	for arguments, want := range map[string]string{
		"VARIANT;shaders/sky.frag":              "needs a name",
		"VARIANT;shaders/sky.frag;-DNIGHT":      "needs a name",
		"SOURCES;shaders/sky.frag;COMPILER;dxc": "COMPILER is glslang or glslc",
		"MODULES;sky.spv;EXTERN":                "EXTERN needs C_ARRAY",
		"MODULES;sky.spv;sky.spv":               "two inputs would both be",
		"MODULES;sky.spv;shaders/sky.frag":      "shaders/sky.frag: not",
	} {
		said, err := p.try("cmake", "-B", "build", "-G", "Ninja",
			"-DMARKV_DIR="+testkit.Root(), "-DMARKV_EXECUTABLE="+p.markv(), "-DARGUMENTS="+arguments)
		if err == nil {
			said, err = p.try("cmake", "--build", "build")
		}
		if err == nil || !strings.Contains(strings.Join(strings.Fields(said), " "), want) {
			t.Errorf("%s: %v\n%s", arguments, err, said)
		}
	}
}

func TestCMakeStartsNothingForEachModule(t *testing.T) {
	p := newSetup(t, `
file(GLOB modules *.spv *.hex)
markv_add_pack(pack MODULES ${modules})
`)
	p.run("glslang", "-V", "-x", "-o", "0.hex", "shaders/sky.frag")
	want := map[string]string{"sky.spv": "sky.spv", "screen.spv": "screen.spv"}
	for i := range 5 {
		for name, original := range map[string]string{fmt.Sprint(i, ".spv"): "sky.spv", fmt.Sprint(i, ".hex"): "0.hex"} {
			p.write(name, p.read(original))
			want[name] = "sky.spv"
		}
	}
	p.write("counting", fmt.Sprintf("#!/bin/sh\necho $1 >>'%s'\nexec '%s' \"$@\"\n", p.path("runs"), p.markv()))
	p.run("chmod", "+x", "counting")
	p.configure("Ninja", p.path("counting"))
	said := p.run("cmake", "--build", "build")
	p.wantEntries("build/pack.mvp", want)
	assert.Equal(t, p.read("runs"), "test\npack\n")
	assert.Equal(t, strings.HasPrefix(said, "[1/1] "), true)
}

func TestCMakeExtern(t *testing.T) {
	for _, c := range []struct{ generator, language, main, source string }{
		{"Ninja", "CXX", "main.cpp", "build/pack.cpp"},
		{"Unix Makefiles", "C", "main.c", "build/pack.c"},
	} {
		t.Run(c.generator, func(t *testing.T) {
			p := newSetup(t, `
enable_language(`+c.language+`)
markv_add_pack(pack MODULES sky.spv C_ARRAY array EXTERN INCREMENTAL)
add_executable(game `+c.main+`)
target_link_libraries(game PRIVATE pack)
`, "cc", "c++", "make")
			p.write(c.main, `#include <stdio.h>
#include "pack.h"
int main(void) { return fwrite(array, 1, array_size, stdout) != array_size; }
`)
			p.configure(c.generator, p.markv())
			build := func() { p.run("cmake", "--build", "build", "--target", "game") }
			build()
			p.write("sky.spv", p.read("screen.spv"))
			watched := []string{"build/pack.h", "build/CMakeFiles/game.dir/" + c.main + ".o", c.source, "build/game"}
			p.wantRebuilt(build, watched, c.source, "build/game")
			p.wantRebuilt(build, watched)
			p.write("linked.mvp", p.run(p.path("build/game")))
			p.wantEntries("linked.mvp", map[string]string{"sky.spv": "screen.spv"})
		})
	}
}
