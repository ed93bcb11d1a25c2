package offload

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"testing"

	"github.com/markv/markv/internal/testkit/assert"
)

func TestScanJoinedBundles(t *testing.T) {
	t.Parallel()
	plain := samplePlain()
	eachCompression(func(c Compression) {
		small := compressed(plain, c.Version, c.Method)
		data := hostELF(testSection{".hip_fatbin", slices.Concat(small, small, make([]byte, 999), plain, small, []byte{0})})
		const in = "section .hip_fatbin/"
		assert.Equal(t, listing(t, data), slices.Concat(sampleListing(in+"compressed bundle 0"), sampleListing(in+"compressed bundle 1"),
			sampleListing(in+"bundle 2"), sampleListing(in+"compressed bundle 3")))
		assert.Equal(t, *assert.Must(scanAll(data, ScanOptions{}))[10].Slot, Slot{Bundle: 3, Index: 1, ID: spirvID, Align: 1, Compression: c})
	})
}

func sampleBinaries() []byte {
	inner := offloadBinary(2, testEntry{0, []string{"version", "1.0", "a", "inner"}, []byte(module)})
	return slices.Concat(
		offloadBinary(1, testEntry{0, []string{"triple", "spirv64-intel", "arch", "generic"}, intelWrapper()}),
		offloadBinary(2,
			testEntry{noImageFlag, []string{"only", "strings"}, nil},
			testEntry{0, []string{"triple", "nvptx64-nvidia-cuda", "symbols", "f\x00g\x00"}, deviceELF(machineCUDA, 51, 7, 0xd5a)},
			testEntry{0, []string{"triple", "spirv64", "a", "outer", "b", "outer"}, inner}))
}

func TestScanOffloadBinaries(t *testing.T) {
	t.Parallel()
	assert.Equal(t, listing(t, sampleBinaries()), []string{
		`offload binary 0/entry 0/Intel image 0: spirv openmp spirv64-intel generic map["compile-opts":"-g" "link-opts":"-l" "version":"1.0"]`,
		`offload binary 0/entry 0/Intel image 1: unknown openmp spirv64-intel generic map["part":"2" "version":"1.0"]`,
		`offload binary 1/entry 1: elf openmp nvptx64-nvidia-cuda sm_90a map["symbols":"f\x00g\x00"]`,
		`offload binary 1/entry 2/offload binary 0/entry 0: spirv openmp spirv64 map["a":"inner" "b":"outer" "version":"1.0"]`,
	})
}

func sampleSections() []byte {
	return hostELF(
		testSection{bundleMagic + hostID, []byte{0}},
		testSection{".hip_fatbin_not", []byte("x")},
		testSection{bundleMagic + spirvID, []byte(module)},
		testSection{bundleMagic + amdID, sampleBundle().Entries[2].Data})
}

func TestScanBundleSections(t *testing.T) {
	t.Parallel()
	data := sampleSections()
	assert.Equal(t, listing(t, data), sampleListing("bundle sections"))

	// Past 65,279 sections, their count and the index of their names move to the first header.
	table := int(le.Uint64(data[40:]))
	data = patched(patched(data, 60, []uint16{0, 0xffff}), table+32, []uint64{6, 5})
	assert.Equal(t, listing(t, data), sampleListing("bundle sections"))
}

func TestWholeEntriesRebuildBundle(t *testing.T) {
	t.Parallel()
	bundle := sampleBundle()
	bundle.Align = 64
	bundle.Entries = append(bundle.Entries, BundleEntry{"openmp-spirv64-intel", intelWrapper()}, BundleEntry{"x", []byte("CCOB?")})
	plain := assert.Must(bundle.Encode(0))
	var rebuilt Bundle
	for _, im := range assert.Must(scanAll(compressed(plain, 2, Zlib), ScanOptions{WholeEntries: true})) {
		rebuilt.Align = im.Slot.Align
		rebuilt.Entries = append(rebuilt.Entries, BundleEntry{im.Slot.ID, assert.Must(io.ReadAll(im.Open()))})
	}
	assert.Equal(t, assert.Must(rebuilt.Encode(0)), plain)

	if opened := assert.Must(scanAll(bundleOf(intelWrapper()), ScanOptions{})); len(opened) != 2 || opened[0].Slot != nil {
		t.Errorf("by default, got %+v", opened)
	}
}

func TestScanRefuses(t *testing.T) {
	t.Parallel()
	nested := []byte(module)
	for range maxDepth + 1 {
		nested = bundleOf(nested)
	}
	zeros := bundleOf(make([]byte, 600<<10))
	one := offloadBinary(1, testEntry{0, []string{"k", "v"}, []byte(module)})
	two := offloadBinary(2, testEntry{image: make([]byte, 500)}, testEntry{})
	host := hostELF(testSection{".hip_fatbin", samplePlain()})
	section := int(le.Uint64(host[40:])) + 64
	sharedText := offloadBinary(2, testEntry{0, []string{"k", string(make([]byte, 100<<10))},
		offloadBinary(2, make([]testEntry, 1000)...)})
	for name, c := range map[string]struct {
		data  []byte
		class error
		text  string
	}{
		"empty":              {nil, ErrNoContainer, ""},
		"module":             {[]byte(module), ErrNoContainer, ""},
		"ordinary ELF":       {hostELF(testSection{".text", []byte{1}}), ErrNoContainer, ""},
		"nesting":            {nested, ErrTooLarge, "nested"},
		"held at once":       {compressed(bundleOf(slices.Concat(compressed(zeros, 3, Zstd), zeros)), 3, Zstd), ErrTooLarge, "decompressed"},
		"total expansion":    {bytes.Repeat(compressed(zeros, 3, Zstd), 3), ErrTooLarge, "in all"},
		"shared text":        {sharedText, ErrTooLarge, "in all"},
		"stray bytes":        {append(samplePlain(), 1), ErrCorrupt, "no container starts"},
		"binary version":     {patched(one, 4, uint32(3)), ErrUnsupported, "version 3"},
		"binary size":        {patched(one, 8, uint64(0)), ErrCorrupt, "total size"},
		"entry count":        {patched(two, 24, uint64(1)<<61), ErrCorrupt, "entry table"},
		"pair count":         {patched(one, 48, uint64(1)<<60), ErrCorrupt, "string table"},
		"endless key":        {patched(one, int(le.Uint64(one[40:])), uint64(len(one)-1)), ErrCorrupt, "no end"},
		"overlapping images": {patched(two, 96, []uint64{112, 500}), ErrCorrupt, "overlaps"},
		"section size":       {patched(host, section+32, uint64(1)<<63), ErrCorrupt, "section .hip_fatbin: "},
		"compressed section": {patched(host, section+8, uint64(0x800)), ErrUnsupported, "compressed ELF"},
		"path in the error":  {patched(host, 64+40, uint64(1)<<40), ErrCorrupt, "section .hip_fatbin: bundle 0: malformed: entry 0"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := scanAll(c.data, ScanOptions{MaxSize: 1 << 20})
			wantError(t, err, c.class, c.text)
		})
	}
}

func sampleContainers() [][]byte {
	files := [][]byte{samplePlain(), sampleSections(), intelWrapper(), offloadBinary(1, testEntry{0, []string{"k", "v"}, []byte(module)})}
	eachCompression(func(c Compression) { files = append(files, compressed(samplePlain(), c.Version, c.Method)) })
	return files
}

func TestScanRefusesEveryTruncation(t *testing.T) {
	t.Parallel()
	for i, data := range sampleContainers() {
		for n := len(bundleMagic); n < len(data); n++ {
			if _, err := scanAll(data[:n], ScanOptions{}); !errors.Is(err, ErrCorrupt) {
				t.Fatalf("file %d cut to %d bytes: %v", i, n, err)
			}
		}
	}
}

// hugeFile is an ELF header, a terabyte that must not be read, and the rest of the file.
type hugeFile struct{ data []byte }

const hugeGap = 1 << 40

func (f hugeFile) ReadAt(p []byte, off int64) (int, error) {
	switch {
	case off == 0:
		clear(p)
		copy(p, f.data[:64])
		return len(p), nil
	case off < hugeGap:
		return 0, errors.New("read the gap")
	}
	return bytes.NewReader(f.data).ReadAt(p, off-hugeGap)
}

func TestScanHugeFile(t *testing.T) {
	t.Parallel()
	data := hostELF(testSection{".hip_fatbin", bundleOf([]byte(module))})
	table := int(le.Uint64(data[40:]))
	for _, field := range []int{40, table + 64 + 24, table + 128 + 24} {
		le.PutUint64(data[field:], le.Uint64(data[field:])+hugeGap)
	}
	var offsets []int64
	for im, err := range Scan(hugeFile{data}, hugeGap+int64(len(data)), ScanOptions{MaxSize: 10}) {
		if err != nil {
			t.Fatal(err)
		}
		offsets = append(offsets, im.Offset)
		assert.Equal(t, string(assert.Must(io.ReadAll(im.Open()))), module)
		_, err = im.Bytes()
		wantError(t, err, ErrTooLarge, "limit is 10")
	}
	assert.Equal(t, offsets, []int64{hugeGap + int64(bytes.Index(data, []byte(module)))})
}

func TestScanStopsWithItsLoop(t *testing.T) {
	t.Parallel()
	data := hostELF(testSection{".llvm.offloading", sampleBinaries()})
	calls := 0
	Scan(bytes.NewReader(data), int64(len(data)), ScanOptions{})(func(Image, error) bool {
		calls++
		return false
	})
	assert.Equal(t, calls, 1)
}

func TestKindOf(t *testing.T) {
	t.Parallel()
	for data, want := range map[string]Kind{
		"\x07\x23\x02\x03": KindSPIRV, "BC\xc0\xde": KindBitcode, "\x50\xed\x55\xba": KindFatbin, "!<arch>\n": KindArchive,
		"//\r\n// Generated\r\n\r\n.version 8.0\r\n": KindPTX, "// C\nint x;\n": KindUnknown, "\x03\x02": KindUnknown,
	} {
		assert.Equal(t, KindOf([]byte(data)), want)
	}
}

func TestSplitID(t *testing.T) {
	t.Parallel()
	for id, want := range map[string][3]string{
		"host-x86_64-unknown-linux-gnu":                  {"host", "x86_64-unknown-linux-gnu", ""},
		"hipv4-amdgcn-amd-amdhsa--gfx9-4-generic:xnack-": {"hipv4", "amdgcn-amd-amdhsa", "gfx9-4-generic:xnack-"},
		"hip-amdgcn-amd-amdhsa-gfx906:xnack-":            {"hip", "amdgcn-amd-amdhsa", "gfx906:xnack-"},
		"openmp-nvptx64-nvidia-cuda-sm_70":               {"openmp", "nvptx64-nvidia-cuda", "sm_70"},
		"sycl-spir64":                                    {"sycl", "spir64", ""},
		"":                                               {},
	} {
		kind, triple, processor := splitID(id)
		assert.Equal(t, [3]string{kind, triple, processor}, want)
	}
}

func TestMatches(t *testing.T) {
	t.Parallel()
	bundle := Bundle{Entries: []BundleEntry{{amdID, deviceELF(machineAMDGPU, osABIHSA, 4, 0x73f)}}}
	im := assert.Must(scanAll(assert.Must(bundle.Encode(0)), ScanOptions{}))[0]
	for name, want := range map[string]bool{
		"gfx90a": true, "GFX90A": true, "gfx90a:xnack+": true, "gfx90a:sramecc-": true, amdID: true,
		"amdgcn": true, "amdgcn-amd-amdhsa": true, "amdgcn-amd-amdhsa-": true,
		"gfx90": false, "gfx90a:xnack-": false, "gfx90a:xnack": false, "amd": false, "amdgcn-amd-amdpal": false, "": false,
	} {
		if im.Matches(name) != want {
			t.Errorf("Matches(%q) is not %v", name, want)
		}
	}
}

func TestDescribeDeviceELF(t *testing.T) {
	t.Parallel()
	for want, data := range map[string][]byte{
		"AMDGPU gfx90a:sramecc-:xnack+, code object v5, ELF64 DYN, OS ABI AMDGPU_HSA": deviceELF(224, 64, 3, 0xb3f),
		"AMDGPU gfx9-generic, code object v6, ELF64 DYN, OS ABI AMDGPU_HSA":           deviceELF(224, 64, 4, 0x1000151),
		"AMDGPU gfx906:sramecc+, code object v3, ELF64 DYN, OS ABI AMDGPU_HSA":        deviceELF(224, 64, 1, 0x22f),
		"AMDGPU, code object v2, ELF64 DYN, OS ABI AMDGPU_HSA":                        deviceELF(224, 64, 0, 3),
		"AMDGPU 0xf7, code object v6, ELF64 DYN, OS ABI AMDGPU_HSA":                   deviceELF(224, 64, 4, 0xf7),
		"AMDGPU gfx900:xnack+, ELF64 DYN, OS ABI AMDGPU_PAL":                          deviceELF(224, 65, 0, 0x12c),
		"CUDA sm_90a, code object v7, ELF64 DYN, OS ABI CUDA":                         deviceELF(190, 51, 7, 0x5a0d5a),
		"CUDA sm_90, code object v8, ELF64 DYN, OS ABI CUDA":                          deviceELF(190, 0x41, 8, 0x6005a04),
		"CUDA sm_250a, code object v8, ELF64 DYN, OS ABI 99":                          deviceELF(190, 99, 8, 0xfa08),
		"INTELGT, ELF64 DYN, OS ABI NONE":                                             deviceELF(205, 0, 0, 0),
		"X86_64, ELF64 DYN, OS ABI NONE":                                              deviceELF(62, 0, 0, 0),
		"9999, ELF64 DYN, OS ABI NONE":                                                deviceELF(9999, 0, 0, 0),
	} {
		assert.Equal(t, assert.Must(scanAll(bundleOf(data), ScanOptions{}))[0].ELF.String(), want)
	}
	assert.Equal(t, listing(t, deviceELF(224, 64, 4, 0x53f)), []string{": elf amdgcn-amd-amdhsa gfx90a"})
	assert.Equal(t, listing(t, bundleOf([]byte("\x7fELF"))), []string{"bundle 0/entry 0: elf hip spirv64-amd-amdhsa amdgcnspirv"})
}
