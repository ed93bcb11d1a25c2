package offload

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit/assert"
)

// This file builds containers by hand, for the tests that need no tools.

const (
	hostID  = "host-x86_64-unknown-linux-gnu-"
	spirvID = "hip-spirv64-amd-amdhsa--amdgcnspirv"
	amdID   = "hipv4-amdgcn-amd-amdhsa--gfx90a"
	module  = "\x03\x02\x23\x07 a module with CCOB in it"
)

var le = binary.LittleEndian

func wantError(t *testing.T, err, class error, text string) {
	t.Helper()
	if !errors.Is(err, class) || !strings.Contains(err.Error(), text) {
		t.Errorf("got error %v, want %q with %q", err, class, text)
	}
}

// patched returns a copy of data with a value written at off.
func patched(data []byte, off int, value any) []byte {
	data = slices.Clone(data)
	assert.Must(binary.Encode(data[off:], le, value))
	return data
}

func sampleBundle() Bundle {
	return Bundle{Align: 1, Entries: []BundleEntry{
		{hostID, []byte{}},
		{spirvID, []byte(module)},
		{amdID, deviceELF(machineAMDGPU, osABIHSA, 4, 0x53f)},
	}}
}

func samplePlain() []byte { return assert.Must(sampleBundle().Encode(0)) }

func bundleOf(content []byte) []byte {
	return assert.Must(Bundle{Entries: []BundleEntry{{spirvID, content}}}.Encode(0))
}

func compressed(plain []byte, version int, method Method) []byte {
	data, _, err := Compress(plain, Compression{Version: max(version, 2), Method: method})
	if err != nil {
		panic(err)
	}
	if version == 1 {
		return slices.Delete(patched(data, 4, uint16(1)), 8, 12)
	}
	return data
}

func eachCompression(visit func(Compression)) {
	for version := 1; version <= 3; version++ {
		visit(Compression{Version: version, Method: Zlib})
		visit(Compression{Version: version, Method: Zstd})
	}
}

type testEntry struct {
	flags uint32
	pairs []string // key, value, key, value
	image []byte
}

func offloadBinary(version uint32, entries ...testEntry) []byte {
	out := make([]byte, 32+40*len(entries))
	for i, e := range entries {
		var pairs []uint64
		for j, text := range e.pairs {
			pairs = append(pairs, uint64(len(out)))
			if version == 2 && j%2 == 1 {
				pairs = append(pairs, uint64(len(text)))
			}
			out = append(append(out, text...), 0)
		}
		pairsAt := uint64(len(out))
		out = assert.Must(binary.Append(out, le, pairs))
		out = patched(out, 32+40*i, binaryEntry{0, 1, e.flags, pairsAt, uint64(len(e.pairs) / 2), uint64(len(out)), uint64(len(e.image))})
		out = append(out, e.image...)
	}
	count := uint64(len(entries))
	if version == 1 {
		count = 40
	}
	return patched(out, 0, binaryHeader{0xad10ff10, version, uint64(len(out)), 32, count})
}

func deviceELF(machine uint16, osABI, abiVersion byte, flags uint32) []byte {
	return assert.Must(binary.Append(nil, le, elf.Header64{
		Ident: [16]byte{0x7f, 'E', 'L', 'F', 2, 1, 1, osABI, abiVersion},
		Type:  uint16(elf.ET_DYN), Machine: machine, Version: 1, Flags: flags, Ehsize: 64,
	}))
}

type testSection struct {
	name string
	data []byte
}

// elfWith returns an ELF64 file whose first section starts at offset 64, and whose table is last.
func elfWith(machine uint16, sections ...testSection) []byte {
	out, names := deviceELF(machine, 0, 0, 0), []byte{0}
	table := []elf.Section64{{}}
	for _, s := range sections {
		table = append(table, elf.Section64{Name: uint32(len(names)), Type: 1, Off: uint64(len(out)), Size: uint64(len(s.data))})
		out, names = append(out, s.data...), append(append(names, s.name...), 0)
	}
	table = append(table, elf.Section64{Type: 3, Off: uint64(len(out)), Size: uint64(len(names))})
	out = append(out, names...)
	out = patched(out, 40, uint64(len(out)))
	out = patched(out, 58, []uint16{64, uint16(len(table)), uint16(len(table) - 1)})
	return assert.Must(binary.Append(out, le, table))
}

func hostELF(sections ...testSection) []byte { return elfWith(uint16(elf.EM_X86_64), sections...) }

func intelWrapper() []byte {
	note := func(kind uint32, text string) []byte {
		out := assert.Must(binary.Append(nil, le, []uint32{19, uint32(len(text)), kind}))
		return append(out, "INTELONEOMPOFFLOAD\x00\x00"+text+"\x00\x00\x00"[:-len(text)&3]...)
	}
	return elfWith(machineIntelGT,
		testSection{"__openmp_offload_spirv_0", []byte(module)},
		testSection{"__openmp_offload_spirv_1_2", []byte("native")},
		testSection{".note.inteloneompoffload", slices.Concat(note(1, "1.0"), note(3, "0\x001\x00-g\x00-l"), note(2, "2"))})
}

func scanAll(data []byte, options ScanOptions) ([]Image, error) {
	var images []Image
	for im, err := range Scan(bytes.NewReader(data), int64(len(data)), options) {
		if err != nil {
			return images, err
		}
		images = append(images, im)
	}
	return images, nil
}

// listing scans data, checks each image's offset against its bytes, and returns a line for each.
func listing(t *testing.T, data []byte) []string {
	t.Helper()
	images, err := scanAll(data, ScanOptions{})
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, im := range images {
		path := strings.Join(im.Path, "/")
		if (im.Offset < 0) != strings.Contains(path, "compressed") {
			t.Errorf("%s has offset %d", path, im.Offset)
		}
		if im.Offset >= 0 && !bytes.Equal(assert.Must(im.Bytes()), data[im.Offset:][:im.Size]) {
			t.Errorf("%s is not at offset %d", path, im.Offset)
		}
		line := fmt.Sprintf("%s: %s %s %s %s", path, im.Kind, im.OffloadKind, im.Triple, im.Processor)
		if len(im.Strings) > 0 {
			line += fmt.Sprintf(" %q", im.Strings)
		}
		lines = append(lines, strings.Join(strings.Fields(line), " "))
	}
	return lines
}

// sampleListing is the listing of a bundle with the three ids above.
func sampleListing(path string) []string {
	return []string{
		path + "/entry 0: empty host x86_64-unknown-linux-gnu",
		path + "/entry 1: spirv hip spirv64-amd-amdhsa amdgcnspirv",
		path + "/entry 2: elf hipv4 amdgcn-amd-amdhsa gfx90a",
	}
}
