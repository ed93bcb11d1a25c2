package examples_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit"
)

func TestEmbed(t *testing.T) {
	p := newProject(t, "embed", "make", "glslang")
	p.run("go", "mod", "init", "game")
	p.run("go", "work", "init", ".", testkit.Root())
	p.edit("Makefile", "MARKV ?=", "MARKV ?= "+p.markv()+" #") // linking it for each go run would take long
	generate := func() { p.run("go", "generate") }
	generate()

	p.run(p.markv(), "unpack", "-o", "unpacked", "assets/shaders.mvp")
	want := fmt.Sprintf("sky.frag.spv: %d bytes of SPIR-V, starting 03 02 23 07", len(p.read("unpacked/sky.frag.spv")))
	if said := p.run("go", "run", ".", "sky.frag.spv"); !strings.Contains(said, want) {
		t.Errorf("the program said %q, want %q", said, want)
	}

	watched := []string{"build/sky.frag.spv", "build/screen.vert.spv", "assets/shaders.mvp"}
	p.wantRebuilt(generate, watched)
	p.edit("shaders/palette.glsl", "0.18", "0.25")
	p.wantRebuilt(generate, watched, "build/sky.frag.spv", "assets/shaders.mvp")
	p.must(os.Remove(p.path("shaders/screen.vert")))
	p.wantRebuilt(generate, watched, "assets/shaders.mvp")
}
