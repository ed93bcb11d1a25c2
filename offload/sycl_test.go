package offload

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
)

// tinyModule returns a module that quotes the magic, where a search would take it for the next one.
func tinyModule(bound uint32) []byte {
	const magic = 0x07230203
	return assert.Must(binary.Append(nil, le, []uint32{magic, 0x10000, 0, bound, 0, 2<<16 | 17, 6, 4<<16 | 43, 1, 2, magic}))
}

func frameOf(data []byte) []byte {
	return assert.Must(zstd.NewWriter(nil, zstd.WithSingleSegment(true))).EncodeAll(data, nil)
}

// unsizedFrameOf returns a frame that does not state its content's size.
func unsizedFrameOf(data []byte) []byte {
	var out bytes.Buffer
	w := assert.Must(zstd.NewWriter(&out, zstd.WithWindowSize(zstd.MinWindowSize)))
	assert.Must(w.Write(data))
	_, _ = w.Flush(), w.Close()
	return out.Bytes()
}

const syclAddress = 0x4000

// syclELF returns a host file as Intel's wrapper leaves it. The index is straight after the images.
func syclELF(indexed bool, images ...[]byte) []byte {
	var joined, index []byte
	for _, image := range images {
		joined = append(joined, make([]byte, -len(joined)&15)...)
		index = le.AppendUint64(le.AppendUint64(index, syclAddress+uint64(len(joined))), uint64(len(image)))
		joined = append(joined, image...)
	}
	sections := []testSection{{bundleMagic + "sycl-spir64", joined}}
	if indexed {
		sections = append(sections, testSection{indexSection, index})
	}
	file := hostELF(sections...)
	return patched(file, int(le.Uint64(file[40:]))+64+16, uint64(syclAddress))
}

func contents(t *testing.T, data []byte, options ScanOptions) (all [][]byte) {
	t.Helper()
	images, err := scanAll(data, options)
	if err != nil {
		t.Fatal(err)
	}
	for _, im := range images {
		all = append(all, assert.Must(im.Bytes()))
	}
	return all
}

func TestSeveralImagesInASection(t *testing.T) {
	a, b, native := tinyModule(1), tinyModule(2), []byte("native code\x00")
	for _, options := range []ScanOptions{{}, {WholeEntries: true}} {
		for _, indexed := range []bool{true, false} {
			for _, images := range [][][]byte{{a, b}, {frameOf(a), frameOf(b)}, {a, unsizedFrameOf(b)}, {frameOf(slices.Concat(a, b))}} {
				assert.Equal(t, contents(t, syclELF(indexed, images...), options), [][]byte{a, b})
			}
		}
		file := syclELF(true, native, a, native, frameOf(native))
		assert.Equal(t, contents(t, file, options), [][]byte{native, a, native, native})

		// In an object file, the addresses are not yet there.
		assert.Equal(t, contents(t, patched(file, 16, uint16(elf.ET_REL)), options), [][]byte{native, a, native, native})
	}
	assert.Equal(t, listing(t, syclELF(true, a, frameOf(b))), []string{
		"bundle sections/image 0: spirv sycl spir64",
		"bundle sections/image 1/compressed image 0: spirv sycl spir64",
	})
}

func TestJoinedModulesComeApart(t *testing.T) {
	a, b := tinyModule(1), tinyModule(2)
	for padding := range 40 {
		joined := slices.Concat(a, make([]byte, padding), b)
		for _, file := range [][]byte{
			bundleOf(joined), offloadBinary(1, testEntry{image: joined}), syclELF(true, joined),
			hostELF(testSection{".llvm.offloading", append(joined, make([]byte, padding)...)}),
		} {
			assert.Equal(t, contents(t, file, ScanOptions{}), [][]byte{a, b})
		}
	}
}

func TestFaultsOfSYCLSections(t *testing.T) {
	a := slices.Concat(tinyModule(1), []byte{0, 0, 1, 0}) // a multiple of 16 bytes
	file := syclELF(true, a, a)
	index := 64 + 2*len(a)
	assert.Equal(t, contents(t, patched(file, index+8, uint64(0)), ScanOptions{}), [][]byte{a, a}) // one is not listed

	large := make([]byte, 1<<16)
	frame := frameOf(a)
	nested := a
	for range maxDepth {
		nested = frameOf(hostELF(testSection{".llvm.offloading", nested}))
	}
	for _, c := range []struct {
		file  []byte
		class error
		text  string
	}{
		{patched(file, index+8, uint64(len(a)+1)), ErrCorrupt, "overlap"},
		{patched(file, index+24, uint64(1<<63)), ErrCorrupt, "runs past the end"},
		{hostELF(testSection{indexSection, []byte("odd")}), ErrCorrupt, "section .tgtimg"},
		{syclELF(true, frame[:len(frame)-1]), ErrCorrupt, "runs past the end"},
		{syclELF(true, patched(frame, len(frame)-4, uint32(0))), ErrCorrupt, "zstd stream"},
		{syclELF(true, frameOf(large)), ErrTooLarge, "the decompressed image"},
		{syclELF(true, unsizedFrameOf(large)), ErrTooLarge, "the decompressed image"},
		{syclELF(false, slices.Repeat(frameOf(large[:1<<15]), 100)), ErrTooLarge, "bytes"},
		{syclELF(true, nested), ErrTooLarge, "nested"},
	} {
		_, err := scanAll(c.file, ScanOptions{MaxSize: 1 << 15})
		wantError(t, err, c.class, c.text)
	}
}

func TestRealSYCLProgram(t *testing.T) {
	sources := assert.Must(filepath.Abs("testdata"))
	t.Chdir(t.TempDir())
	for _, name := range []string{"sycl.cpp", "sycl-runtime.c"} {
		writeFile(t, name, assert.Must(os.ReadFile(filepath.Join(sources, name))))
	}
	// The driver looks for clang-sycl-linker under that very name, which only LLVM's own folder has.
	tools := filepath.Dir(assert.Must(filepath.EvalSymlinks(testkit.Tool(t, "clang-sycl-linker-22"))))
	t.Setenv("PATH", tools+string(os.PathListSeparator)+os.Getenv("PATH"))
	run(t, "clang-22 -c sycl-runtime.c")
	program := build(t, "clang++-22 -fsycl sycl.cpp sycl-runtime.o -o ", "app")
	assert.Equal(t, listing(t, program), []string{"section .llvm.offloading/module 0: spirv"})
	want := assert.Must(assert.Must(elf.NewFile(bytes.NewReader(program))).Section(".llvm.offloading").Data())
	assert.Equal(t, contents(t, program, ScanOptions{}), [][]byte{want})

	// A linker joins the sections of several such links.
	writeFile(t, "twice.s", []byte(strings.Repeat(".section .llvm.offloading,\"a\"\n.balign 16\n.incbin \"module\"\n", 2)))
	writeFile(t, "module", want)
	assert.Equal(t, contents(t, build(t, "clang-22 -c twice.s -o ", "twice.o"), ScanOptions{}), [][]byte{want, want})
}
