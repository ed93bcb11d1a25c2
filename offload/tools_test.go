package offload

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
)

func writeFile(t *testing.T, name string, data []byte) {
	t.Helper()
	if err := os.WriteFile(name, data, 0o666); err != nil {
		t.Fatal(err)
	}
}

// run runs a command whose words hold no spaces, and returns all that it printed.
func run(t *testing.T, command string) string {
	t.Helper()
	words := strings.Fields(command)
	out, err := exec.Command(testkit.Tool(t, words[0]), words[1:]...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", command, err, out)
	}
	return string(out)
}

// build runs a command that ends in its flag for the output, and returns the file that it makes.
func build(t *testing.T, command, output string) []byte {
	t.Helper()
	run(t, command+output)
	return assert.Must(os.ReadFile(output))
}

const (
	bundler     = "clang-offload-bundler-22 --type=o "
	bundleThree = bundler + "--targets=" + hostID + "," + spirvID + "," + amdID + " "
	bundleFiles = bundleThree + "--input=empty --input=spirv.o --input=amd.o "
	compileAMD  = "clang-22 -c --target=amdgcn-amd-amdhsa -nogpulib -O2 twice.cl "
)

// compileKernels moves to a new folder and builds spirv.o and amd.o there.
func compileKernels(t *testing.T) Bundle {
	t.Chdir(t.TempDir())
	writeFile(t, "twice.cl", []byte("kernel void twice(global int *p) { *p *= 2; }\n"))
	writeFile(t, "host.c", []byte("int host;\n"))
	writeFile(t, "empty", nil)
	return Bundle{Align: 1, Entries: []BundleEntry{
		{hostID, []byte{}},
		{spirvID, build(t, "clang-22 -c --target=spirv64 -O2 twice.cl -o ", "spirv.o")},
		{amdID, build(t, compileAMD+"-mcpu=gfx90a -o ", "amd.o")},
	}}
}

func TestWeReadTheBundler(t *testing.T) {
	want := compileKernels(t)
	for _, want.Align = range []int64{4096, 1} {
		theirs := build(t, fmt.Sprintf("%s --bundle-align=%d --output=", bundleFiles, want.Align), "plain")
		assert.Equal(t, assert.Must(ParseBundle(theirs)), want)
		assert.Equal(t, assert.Must(want.Encode(0)), theirs)
	}
	for _, version := range []int{2, 3} {
		t.Setenv("COMPRESSED_BUNDLE_FORMAT_VERSION", fmt.Sprint(version))
		plain, report, err := Decompress(build(t, bundleFiles+"--compress --output=", "ccob"), 0)
		if err != nil {
			t.Fatal(err)
		}
		assert.Equal(t, report.Compression, Compression{Version: version, Method: Zstd})
		assert.Equal(t, plain, assert.Must(want.Encode(0)))
	}
}

func TestTheBundlerReadsUs(t *testing.T) {
	bundle := compileKernels(t)
	plain := assert.Must(bundle.Encode(0))
	eachCompression(func(c Compression) {
		writeFile(t, "ours", compressed(plain, c.Version, c.Method))
		said := run(t, bundleThree+"--unbundle --verbose --input=ours --output=0 --output=1 --output=2")
		for i, entry := range bundle.Entries {
			assert.Equal(t, assert.Must(os.ReadFile(fmt.Sprint(i))), entry.Data)
		}
		for _, fact := range []string{
			fmt.Sprintf("format version: %d", c.Version), "method: " + string(c.Method),
			fmt.Sprintf("%x", hashOf(plain)), "Hashes match: Yes",
		} {
			if !strings.Contains(said, fact) {
				t.Errorf("%v: no %q in:\n%s", c, fact, said)
			}
		}
	})
}

func TestRealBundleSections(t *testing.T) {
	compileKernels(t)
	for _, target := range []string{"x86_64-linux-gnu", "i386-linux-gnu", "powerpc-linux-gnu", "s390x-linux-gnu"} {
		run(t, "clang-22 -c host.c -o host.o --target="+target)
		data := build(t, bundleThree+"--input=host.o --input=spirv.o --input=amd.o --output=", "fat.o")
		assert.Equal(t, listing(t, data), sampleListing("bundle sections"))
	}
}

func TestRealHIPLibrary(t *testing.T) {
	t.Chdir(t.TempDir())
	testkit.Tool(t, "ld.lld-22")
	for name, flag := range map[string]string{"a": "--offload-compress", "b": ""} {
		writeFile(t, name+".hip", []byte(`struct dim3 { unsigned x, y, z; };
			extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);
			__attribute__((global)) void `+name+`(int *p) { *p *= 2; }`))
		run(t, "clang-22 -c -O2 -fPIC --target=x86_64-linux-gnu -nogpuinc -nogpulib --offload-arch=gfx90a:xnack+ "+flag+" "+name+".hip")
	}
	library := build(t, "ld.lld-22 -shared a.o b.o -o ", "lib.so")
	assert.Equal(t, listing(t, library), []string{
		"section .hip_fatbin/compressed bundle 0/entry 0: empty host x86_64-unknown-linux-gnu",
		"section .hip_fatbin/compressed bundle 0/entry 1: elf hipv4 amdgcn-amd-amdhsa gfx90a:xnack+",
		"section .hip_fatbin/bundle 1/entry 0: empty host x86_64-unknown-linux-gnu",
		"section .hip_fatbin/bundle 1/entry 1: elf hipv4 amdgcn-amd-amdhsa gfx90a:xnack+",
	})
	assert.Equal(t, assert.Must(scanAll(library, ScanOptions{}))[1].ELF.String(), "AMDGPU gfx90a:xnack+, code object v6, ELF64 DYN, OS ABI AMDGPU_HSA")
}

func TestRealOffloadBinary(t *testing.T) {
	bundle := compileKernels(t)
	run(t, "clang-22 -S --target=nvptx64-nvidia-cuda -march=sm_52 -nogpulib twice.cl -o twice.s")
	run(t, compileAMD+"-emit-llvm -o twice.bc")
	run(t, "llvm-offload-binary-22 -o all --image=file=spirv.o,triple=spirv64,kind=sycl,note=hello"+
		" --image=file=twice.bc,triple=amdgcn-amd-amdhsa,arch=gfx90a,kind=hip"+
		" --image=file=twice.s,triple=nvptx64-nvidia-cuda,arch=sm_52,kind=cuda")
	host := build(t, "clang-22 -c host.c --target=x86_64-linux-gnu -Xclang -fembed-offload-object=all -o ", "host.o")
	const in = "section .llvm.offloading/offload binary "
	assert.Equal(t, listing(t, host), []string{
		in + `0/entry 0: spirv sycl spirv64 map["note":"hello"]`,
		in + "1/entry 0: bitcode hip amdgcn-amd-amdhsa gfx90a",
		in + "2/entry 0: ptx cuda nvptx64-nvidia-cuda sm_52",
	})
	assert.Equal(t, assert.Must(assert.Must(scanAll(host, ScanOptions{}))[0].Bytes()), bundle.Entries[1].Data)
}

func TestRealIntelWrapper(t *testing.T) {
	compileKernels(t)
	testkit.Tool(t, "spirv-link")
	run(t, "llvm-offload-binary-22 -o device --image=file=spirv.o,triple=spirv64-intel,arch=generic,kind=openmp")
	run(t, "clang-22 -c host.c --target=x86_64-linux-gnu -Xclang -fembed-offload-object=device -o host.o")
	library := build(t, "clang-linker-wrapper-22 --host-triple=x86_64-pc-linux-gnu --linker-path="+
		testkit.Tool(t, "ld.lld-22")+" -shared host.o -o ", "lib.so")
	assert.Equal(t, listing(t, library), []string{
		`section .llvm.offloading/offload binary 0/entry 0/Intel image 0: spirv openmp spirv64-intel map["version":"1.0"]`,
	})
	if code := assert.Must(assert.Must(scanAll(library, ScanOptions{}))[0].Bytes()); !bytes.Contains(code, []byte("twice")) {
		t.Error("the module lacks the kernel")
	}
}

func TestRealCodeObjects(t *testing.T) {
	compileKernels(t)
	for version, processor := range map[int]string{4: "gfx90a:sramecc+:xnack-", 5: "gfx942:sramecc-", 6: "gfx10-3-generic"} {
		data := build(t, fmt.Sprintf("%s -mcpu=%s -mcode-object-version=%d -o ", compileAMD, processor, version), "k.o")
		assert.Equal(t, assert.Must(scanAll(data, ScanOptions{}))[0].ELF.String(),
			fmt.Sprintf("AMDGPU %s, code object v%d, ELF64 REL, OS ABI AMDGPU_HSA", processor, version))
	}
}

func TestProcessorsAgreeWithReadelf(t *testing.T) {
	t.Chdir(t.TempDir())
	var headers [][]byte
	// LLVM 22 has dropped the first two of these, and is older than the rest.
	unknownToLLVM22 := []uint32{0x40, 0x4b, 0x50, 0x57, 0x5b, 0x5c, 0x5d, 0x5e, 0x62, 0x63}
	for number := uint32(1); number < 0x80; number++ {
		if !slices.Contains(unknownToLLVM22, number) {
			headers = append(headers, deviceELF(machineAMDGPU, osABIHSA, 4, number))
		}
	}
	headers = append(headers, deviceELF(machineCUDA, 51, 7, 0x550), deviceELF(machineCUDA, 51, 7, 0xd5a),
		deviceELF(machineCUDA, 41, 8, 0x7800), deviceELF(machineCUDA, 41, 8, 0x6408))
	command := "llvm-readelf-22 -h"
	for i, header := range headers {
		writeFile(t, fmt.Sprint(i), header)
		command += fmt.Sprint(" ", i)
	}
	lines := regexp.MustCompile(`Flags: +(.*)`).FindAllStringSubmatch(run(t, command), -1)
	assert.Equal(t, len(lines), len(headers))
	for i, line := range lines {
		// Such as "0x7E", "0x3F, gfx90a" or "0xD5A, sm_90, a".
		number, name, known := strings.Cut(strings.ToLower(line[1]), ", ")
		if !known {
			name = fmt.Sprintf("0x%02s", number[2:])
		}
		assert.Equal(t, assert.Must(readELF(headers[i])).describe().Processor, strings.ReplaceAll(name, ", ", ""))
	}
}
