// Package scripts_test gets markv in each of the ways that users do, and runs it outside the repository.
package scripts_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/markv/markv/internal/testkit"
)

var (
	shaders  = filepath.Join(testkit.Root(), "testdata", "shaders")
	remapped = filepath.Join(testkit.Root(), "markv", "testdata", "remapped")
	frozen   = filepath.Join(testkit.Root(), "testdata", "compat", "v2")
	sample   = filepath.Join(shaders, "glsl", "clouds.frag.spv")
)

// A folder is a temporary working directory.
type folder struct {
	t    *testing.T
	path string
	env  []string
}

func newFolder(t *testing.T, env ...string) folder {
	t.Parallel()
	return folder{t, t.TempDir(), append(env, "CGO_ENABLED=0")}
}

func (f folder) at(name ...string) string { return filepath.Join(f.path, filepath.Join(name...)) }

func (f folder) run(program string, arguments ...string) []byte {
	f.t.Helper()
	var stderr bytes.Buffer
	command := exec.Command(program, arguments...)
	command.Dir, command.Env, command.Stderr = f.path, append(os.Environ(), f.env...), &stderr
	out, err := command.Output()
	if err != nil {
		f.t.Fatalf("%s %q: %v\n%s", program, arguments, err, &stderr)
	}
	return out
}

func (f folder) read(path string) []byte {
	f.t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		f.t.Fatal(err)
	}
	return data
}

func (f folder) wantSample(got []byte) {
	f.t.Helper()
	if !bytes.Equal(got, f.read(sample)) {
		f.t.Errorf("got %d bytes that are not the sample", len(got))
	}
}

// roundTrip leaves the stream as x.markv.
func (f folder) roundTrip(markv string) {
	f.t.Helper()
	f.run(markv, "encode", "-o", "x.markv", sample)
	f.wantSample(f.run(markv, "decode", "-o", "-", "x.markv"))
}

func TestArchive(t *testing.T) {
	testkit.Slow(t, "builds a release archive")
	if runtime.GOOS == "windows" {
		t.Skip("dist.sh is for Unix")
	}
	bash, cc, tar := testkit.Tool(t, "bash"), testkit.Tool(t, "cc"), testkit.Tool(t, "tar")
	f := newFolder(t, "DIST="+t.TempDir())
	name := "markv-" + runtime.GOOS + "-" + runtime.GOARCH
	f.run(bash, filepath.Join(testkit.Root(), "scripts", "dist.sh"), runtime.GOOS+"/"+runtime.GOARCH)
	f.run(bash, "-c", `"$0" -xzf "$DIST/$1.tar.gz"`, tar, name)
	f.roundTrip(f.at(name, "bin", "markv"))

	f.run(cc, "-o", "example", f.at(name, "c", "example.c"))
	f.run(f.at("example"), f.at(name, "model", "builtin-1.mvm"), "x.markv", "x.spv")
	f.wantSample(f.read(f.at("x.spv")))
	f.run(f.at(name, "bin", "markv"), "encode", "--quick", "-o", "quick.markv", sample)
	f.run(f.at("example"), f.at(name, "model", "builtin-quick-1.mvm"), "quick.markv", "quick.spv")
	f.wantSample(f.read(f.at("quick.spv")))

	// The README's way to install. The example then finds the library and the command there, with neither on PATH.
	cmake := testkit.Tool(t, "cmake")
	testkit.Tool(t, "glslang")
	f.run(cmake, "-S", name, "-B", "build", "-DCMAKE_BUILD_TYPE=Debug")
	f.run(cmake, "--build", "build")
	f.run(cmake, "--install", "build", "--prefix", f.at("installed"))
	f.run(cmake, "-S", f.at(name, "examples", "cmake"), "-B", "in-place")
	f.wantCommand("in-place", f.at(name, "bin", "markv"))

	project := f.at(name, "examples", "cmake", "CMakeLists.txt")
	text := bytes.Replace(f.read(project), []byte(`add_subdirectory("${MARKV_DIR}" markv)`), []byte("find_package(markv REQUIRED)"), 1)
	if err := os.WriteFile(project, text, 0o666); err != nil {
		t.Fatal(err)
	}
	f.run(cmake, "-S", filepath.Dir(project), "-B", "game", "-DCMAKE_PREFIX_PATH="+f.at("installed"))
	f.wantCommand("game", f.at("installed", "bin", "markv"))
	f.run(cmake, "--build", "game")
	f.run(f.at("game", "game"))
	f.read(f.at(name, "examples", "python", "read_shader.py"))
}

// wantCommand checks which markv a CMake build has found.
func (f folder) wantCommand(build, path string) {
	f.t.Helper()
	if !bytes.Contains(f.read(f.at(build, "CMakeCache.txt")), []byte("MARKV_EXECUTABLE:FILEPATH="+path+"\n")) {
		f.t.Errorf("%s does not use %s", build, path)
	}
}

func TestGoInstall(t *testing.T) {
	testkit.Slow(t, "builds the command as a release")
	bin := t.TempDir()
	f := newFolder(t, "GOBIN="+bin)
	f.run("go", "install", "-C", testkit.Root(), "./cmd/markv")
	f.roundTrip(filepath.Join(bin, "markv"))
}

func TestSameBytesOn32Bits(t *testing.T) {
	testkit.Slow(t, "builds the command for two processors")
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("needs a machine that runs both amd64 and 386")
	}
	f := newFolder(t)
	written := map[string][][]byte{}
	jobs := [][]string{
		{"train", "--no-held-out", "--bases", "2", filepath.Join(shaders, "variants"), filepath.Join(shaders, "opencl")},
		{"pack", shaders},
		{"pack", "--level", "fast", "--max-depth", "0", shaders},
		{"train", "--no-held-out", "--quick", "--bases", "2", filepath.Join(shaders, "variants"), filepath.Join(shaders, "opencl")},
		{"train", "--no-held-out", "--from", "builtin", filepath.Join(shaders, "hlsl")},
		{"pack", "--format", "2", shaders, remapped},
		{"pack", "--quick", shaders, remapped},
		{"pack", "--quick", "--level", "fast", shaders, remapped},
		{"pack", "--quick", "--level", "best", remapped},
		{"pack", "--over", filepath.Join(frozen, "builtin", "format-1.mvp"), filepath.Join(shaders, "variants")},
		{"pack", "--over", filepath.Join(frozen, "builtin-quick", "game.mvp"), filepath.Join(shaders, "variants")},
		{"pack", "--previous", filepath.Join(frozen, "builtin", "remapped.mvp"), "--format", "2", remapped},
		{"merge", "--level", "best", filepath.Join(frozen, "dictionaries", "images.mvp"), filepath.Join(frozen, "dictionaries", "images+update.mvp")},
		{"encode", sample},
		{"encode", "--level", "best", "--strip", "--renumber", sample},
	}
	for _, arch := range []string{"amd64", "386"} {
		f.env = append(f.env, "GOARCH="+arch)
		f.run("go", "build", "-C", testkit.Root(), "-o", f.at(arch), "./cmd/markv")
		for _, job := range jobs {
			f.run(f.at(arch), append(job, "-f", "-o", "out")...)
			written[arch] = append(written[arch], f.read(f.at("out")))
		}
	}
	for i, job := range jobs {
		if !bytes.Equal(written["amd64"][i], written["386"][i]) {
			t.Errorf("markv %q writes other bytes on 386", job)
		}
	}
}

func TestAnotherModuleDecodesWithASmallProgram(t *testing.T) {
	testkit.Slow(t, "builds programs outside the module")
	f := newFolder(t)
	if err := os.CopyFS(f.path, os.DirFS("testdata")); err != nil {
		t.Fatal(err)
	}
	f.run("go", "mod", "init", "game")
	f.run("go", "work", "init", ".", testkit.Root())
	f.run("go", "build", "-o", "empty.exe", "./empty")
	f.run("go", "build", "-o", "decode.exe", "./decode")

	stream := filepath.Join(testkit.Root(), "testdata", "compat", "v1", "builtin", "glsl-cull.comp.markv")
	if !bytes.HasPrefix(f.run(f.at("decode.exe"), stream), f.read(sample)[:4]) {
		t.Error("the program did not write a module")
	}
	added := len(f.read(f.at("decode.exe"))) - len(f.read(f.at("empty.exe")))
	if t.Logf("decoding adds %d bytes", added); added > 700_000 {
		t.Error("that is over 700 KB")
	}
}
