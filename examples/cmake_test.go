package examples_test

import (
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit"
)

func (p project) configure(generator, markv string, options ...string) {
	p.Helper()
	p.run("cmake", append(options, "-B", "build", "-G", generator, "-DMARKV_DIR="+testkit.Root(), "-DMARKV_EXECUTABLE="+markv)...)
}

func TestCMake(t *testing.T) {
	t.Parallel()
	for tool, generator := range map[string]string{"ninja": "Ninja", "make": "Unix Makefiles"} {
		t.Run(tool, func(t *testing.T) {
			testkit.Slow(t, "compiles the C library for each build")
			p := newProject(t, "cmake", "cmake", "glslang", "cc", tool)
			p.configure(generator, p.markv())
			build := func() { p.run("cmake", "--build", "build", "--target", "game") }
			build()
			p.wantShader("build/game")

			const sky, screen = "build/shaders.dir/entries/sky.frag.spv", "build/shaders.dir/entries/screen.vert.spv"
			watched := []string{sky, screen, "build/shaders.c", "build/game"}
			p.wantRebuilt(build, watched)
			p.edit("CMakeLists.txt", "project(", "# a remark\nproject(")
			p.wantRebuilt(build, watched)
			p.edit("shaders/palette.glsl", "0.18", "0.25")
			p.wantRebuilt(build, watched, sky, "build/shaders.c", "build/game")
			p.edit("CMakeLists.txt", " --renumber", "")
			p.wantRebuilt(build, watched, "build/shaders.c", "build/game")
		})
	}
}

func TestCMakeQuick(t *testing.T) {
	testkit.Slow(t, "compiles the C library")
	p := newProject(t, "cmake", "cmake", "glslang", "cc", "ninja")
	p.edit("CMakeLists.txt", "C_ARRAY shader_pack", "QUICK C_ARRAY shader_pack")
	p.configure("Ninja", p.markv(), "-DCMAKE_C_FLAGS=-DMARKV_NO_MARKOV")
	p.run("cmake", "--build", "build")
	p.wantShader("build/game")
}

func TestCMakeModulesAndModel(t *testing.T) {
	p := newProject(t, "cmake", "cmake", "glslang", "ninja")
	markv := p.markv()
	p.run("glslang", "-V", "-o", "ready.spv", "shaders/screen.vert")
	p.run("glslang", "-V", "-x", "-o", "words.txt", "shaders/screen.vert")
	p.run(markv, "train", "-o", "own.mvm", "ready.spv")
	p.write("CMakeLists.txt", `cmake_minimum_required(VERSION 3.21)
project(loose NONE)
include("${MARKV_DIR}/cmake/markv.cmake")
markv_add_pack(loose OUTPUT out/loose.mvp MODEL own.mvm MODULES ready.spv words.txt
  SOURCES shaders/post/vignette.frag shaders/sky.frag COMPILE_OPTIONS -Dcolour=renamed)
`)
	p.configure("Ninja", markv)
	p.run("cmake", "--build", "build")
	get := func(name string) (string, error) {
		return p.try(markv, "get", "--model", "own.mvm", "-o", "-", "build/out/loose.mvp", name)
	}
	for _, name := range []string{"ready.spv", "words.txt"} {
		if module, err := get(name); module != p.read("ready.spv") {
			t.Errorf("%s: %.100q, %v", name, module, err)
		}
	}
	if module, err := get("shaders/post/vignette.frag.spv"); !strings.Contains(module, "renamed") {
		t.Errorf("the compiled entry: %.100q, %v", module, err)
	}
	if _, err := p.try(markv, "verify", "build/out/loose.mvp"); err == nil {
		t.Error("the pack does not need its model")
	}

	p.edit("CMakeLists.txt", "shaders/post/vignette.frag ", "")
	p.run("cmake", "--build", "build")
	if _, err := get("shaders/post/vignette.frag.spv"); err == nil {
		t.Error("a shader that left the list is still in the pack")
	}
	p.write("ready.spv", "")
	if said, err := p.try("cmake", "--build", "build"); err == nil || !strings.Contains(said, "it is empty") {
		t.Errorf("with an empty module: %v\n%s", err, said)
	}
}
