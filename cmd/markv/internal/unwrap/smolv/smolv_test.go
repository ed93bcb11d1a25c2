package smolv

import (
	"bytes"
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/grammar"
	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/spirv"
)

const roomy = 1 << 30

func read(t testing.TB, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(testkit.Root(), "testdata", filepath.Join(path...)))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// stream puts a header before hand-made instructions, which decode to so many words.
func stream(mark byte, bound uint32, words int, body ...byte) []byte {
	head, _ := binary.Append([]byte(Magic), binary.LittleEndian, []uint32{uint32(mark)<<24 | 0x10000, 7, bound, 0, uint32(20 + 4*words)})
	return append(head, body...)
}

func module(bound uint32, words ...uint32) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, append([]uint32{spirv.Magic, 0x10000, 7, bound, 0}, words...))
	return data
}

// checkDecodes also puts other bytes after the stream, which must be left alone.
func checkDecodes(t *testing.T, name string, data, want []byte) {
	t.Helper()
	for _, after := range []string{"", "\x00\x00\x00\x00\x00\x00\x00\x00LOMS"} {
		got, used, err := Decode(slices.Concat(data, []byte(after)), len(want))
		if err != nil || used != len(data) || !bytes.Equal(got, want) {
			t.Errorf("%s: used %d of %d bytes, same module %t, error %v", name, used, len(data), bytes.Equal(got, want), err)
		}
	}
	if size, ok := DecodedSize(data[:HeaderSize]); !ok || size != len(want) {
		t.Errorf("%s: DecodedSize = %d, %t, want %d", name, size, ok, len(want))
	}
}

func TestRealFiles(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(testkit.Root(), "testdata", "smolv", "*", "*.smolv"))
	if len(paths) == 0 {
		t.Fatal("no files")
	}
	for _, path := range paths {
		set, name := filepath.Base(filepath.Dir(path)), filepath.Base(path)
		data := read(t, "smolv", set, name)
		want := read(t, "shaders", set, strings.TrimSuffix(name, ".smolv"))
		checkDecodes(t, name, data, want)
		if !bytes.Equal(encode(t, want, current, 1), data) {
			t.Errorf("%s: the test's encoder writes other bytes", name)
		}
	}
}

func TestEveryEncoding(t *testing.T) {
	for _, sample := range testkit.Samples(t) {
		for name, data := range map[string][]byte{sample.Name: sample.Data, sample.Name + ", stripped": strip(t, sample.Data)} {
			checkDecodes(t, name+", August 2016", encode(t, data, august2016, 0), data)
			checkDecodes(t, name+", September 2016", encode(t, data, september2016, 0), data)
			checkDecodes(t, name+", February 2020", encode(t, data, current, 0), data)
			checkDecodes(t, name, encode(t, data, current, 1), data)
		}
	}
}

// strip drops what SMOL-V's writer does, which may leave uses of an OpString behind.
func strip(t *testing.T, data []byte) []byte {
	m, err := spirv.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	m.Instructions = slices.DeleteFunc(m.Instructions, func(in spirv.Instruction) bool {
		return in.Op >= spirv.OpSourceContinued && in.Op <= spirv.OpLine || in.Op == spirv.OpNoLine || in.Op == spirv.OpModuleProcessed
	})
	stripped, err := m.MarshalBinary()
	if err != nil {
		t.Fatal(err)
	}
	return stripped
}

func TestHandMadeVectors(t *testing.T) {
	members := module(10,
		5<<16|72, 3, 0, 35, 16, // OpMemberDecorate %3 0 Offset 16
		5<<16|72, 3, 1, 35, 32, // OpMemberDecorate %3 1 Offset 32
		5<<16|72, 3, 1, 7, 16) // OpMemberDecorate %3 1 MatrixStride 16
	checkDecodes(t, "members one by one", stream(0, 10, 15, 0x47, 3, 0, 35, 16, 0x47, 0, 1, 35, 32, 0x47, 0, 1, 7, 16), members)
	checkDecodes(t, "members in a run", stream(0, 10, 15, 0x47, 6, 3, 0, 35, 16, 1, 35, 16, 0, 7, 1, 16), members)

	body := module(10,
		4<<16|61, 1, 5, 2, // %5 = OpLoad %1 %2
		7<<16|79, 1, 6, 5, 5, 3, 1, // %6 = OpVectorShuffle %1 %5 %5 3 1
		2<<16|249, 8) // OpBranch %8
	checkDecodes(t, "unsigned distances", stream(0, 10, 13, 0x01, 1, 10, 3, 0x2d, 1, 2, 1, 1, 0xd0, 0x99, 0x1e, 3), body)
	checkDecodes(t, "signed distances", stream(1, 10, 13, 0x01, 1, 10, 6, 0x2d, 1, 2, 2, 2, 0xd0, 0x99, 0x1e, 3), body)

	elect := module(10, 4<<16|333, 1, 5, 2) // %5 = OpGroupNonUniformElect %1 %2
	checkDecodes(t, "an opcode with no layout", stream(0, 10, 4, 0xbd, 0x28, 1, 0, 0, 0, 5, 0, 0, 0, 2, 0, 0, 0), elect)
	checkDecodes(t, "the same with one", stream(1, 10, 4, 0xbd, 0x28, 1, 10, 6), elect)
}

// With a generous bound and even distances, both encodings of 2016 give a well-formed module.
func TestBothEarlyReadingsWellFormed(t *testing.T) {
	want := module(100,
		4<<16|71, 14, 30, 0, // OpDecorate %14 Location 0
		3<<16|22, 7, 32, // %7 = OpTypeFloat 32
		4<<16|32, 13, 3, 7, // %13 = OpTypePointer Output %7
		4<<16|59, 13, 14, 3, // %14 = OpVariable %13 Output
		4<<16|61, 7, 16, 14) // %16 = OpLoad %7 %14
	for written, other := range map[encoding]encoding{august2016: september2016, september2016: august2016} {
		data := encode(t, want, written, 0)
		h, _ := readHeader(data)
		wrong, _, err := decode(data, h, other)
		if err != nil || spirv.Validate(wrong) != nil || bytes.Equal(wrong, want) {
			t.Fatalf("the other reading is no rival: %v", err)
		}
		checkDecodes(t, "a rival reading", data, want)
	}
}

// Here the wrong reading stores another constant, and only its type gives it away.
func TestEarlyReadingsDifferInOneStore(t *testing.T) {
	want := module(7,
		3<<16|22, 1, 32, // %1 = OpTypeFloat 32
		4<<16|32, 3, 3, 1, // %3 = OpTypePointer Output %1
		3<<16|46, 3, 4, // %4 = OpConstantNull %3
		3<<16|46, 1, 5, // %5 = OpConstantNull %1
		4<<16|59, 3, 6, 3, // %6 = OpVariable %3 Output
		3<<16|62, 6, 5) // OpStore %6 %5
	checkDecodes(t, "one store", encode(t, want, september2016, 0), want)
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		data []byte
		want error
		text string
	}{
		{stream(2, 9, 0), format.ErrTooNew, "version 2"},
		{stream(1, 9, roomy/4), format.ErrTooLarge, "bytes"},
		{stream(1, 9, 4, 0x01, 1), format.ErrCorrupt, "ends before"},
		{stream(0, 9, 4, 0x01, 1), format.ErrCorrupt, "ends before"},
		{stream(1, 9, 3, 0x01, 1, 2, 2), format.ErrCorrupt, "past the stated size"},
		{stream(1, 9, 1, 0x0c, 1, 2), format.ErrCorrupt, "too short"},
		{stream(1, 9, 4, 0x01, 0xff, 0xff, 0xff, 0xff, 0x10, 0, 0), format.ErrCorrupt, "32 bits"},
		{stream(1, 9, 1<<20, 0xf1, 0x81, 0xc0, 0xff, 0x0f), format.ErrCorrupt, "longer than SPIR-V"},
		{stream(1, 9, 5, 0x47, 2, 0), format.ErrCorrupt, "empty"},
		{stream(1, 9, 5, 0x47, 2, 1, 0, 5), format.ErrCorrupt, "two different lengths"},
		{stream(0, 9, 3, 0x00, 100, 0), format.ErrCorrupt, "well-formed"},
		{stream(0, 9, 3, 0x00, 4, 0), errAmbiguous, "ambiguous"}, // decorates %2 or %4
	} {
		got, _, err := Decode(c.data, roomy)
		if got != nil || !errors.Is(err, c.want) || !strings.Contains(err.Error(), c.text) {
			t.Errorf("% x: got %v, want %q", c.data[HeaderSize:], err, c.text)
		}
	}
}

func TestEveryCutIsRefused(t *testing.T) {
	data := read(t, "smolv", "glsl", "sprite.vert.spv.smolv")
	for n := range data {
		if _, _, err := Decode(data[:n], roomy); err == nil {
			t.Errorf("%d of %d bytes were decoded", n, len(data))
		}
	}
}

func TestImplausibleHeaders(t *testing.T) {
	for at, value := range map[int]byte{0: 'l', 4: 1, 6: 2, 12: 0, 16: 1, 20: 21} {
		head := stream(1, 9, 0)
		head[at] = value
		if _, ok := DecodedSize(head); ok {
			t.Errorf("byte %d may be %d", at, value)
		}
	}
}

func TestStatedSizeIsNotAllocated(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, _, err := Decode(stream(0, 9, roomy/8, 0x01, 1, 2, 2), roomy)
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; err == nil || allocated > 1<<20 {
		t.Errorf("allocated %d bytes, error %v", allocated, err)
	}
}

// The frozen table and the grammar were written apart, so each checks the other.
func TestLayoutsFollowTheGrammar(t *testing.T) {
	var departures []spirv.Op
	for code, l := range layouts {
		op := spirv.Op(code)
		if grammar.Core().Lookup(uint32(op)) == nil {
			continue
		}
		typeID, id := resultOf(spirv.Instruction{Op: op, Operands: []uint32{1, 1}})
		if l.hasType != (typeID != 0) || l.hasResult != (id != 0) {
			departures = append(departures, op)
		}
	}
	want := []spirv.Op{spirv.OpString, spirv.OpTypePipeStorage, spirv.OpTypeNamedBarrier, spirv.OpModuleProcessed}
	if !slices.Equal(departures, want) {
		t.Errorf("the layouts depart from the grammar at %v, want %v", departures, want)
	}
}

func FuzzDecode(f *testing.F) {
	sprite := read(f, "shaders", "glsl", "sprite.vert.spv")
	f.Add(encode(f, sprite, current, 1))
	f.Add(encode(f, sprite, september2016, 0))
	f.Add(encode(f, sprite, august2016, 0))
	f.Add(stream(0, 9, 3, 0x00, 4, 0))
	f.Fuzz(func(t *testing.T, data []byte) {
		got, used, err := Decode(data, 1<<20)
		if used < 0 || used > len(data) {
			t.Fatalf("used %d of %d bytes", used, len(data))
		}
		if err != nil {
			return
		}
		if size, ok := DecodedSize(data); !ok || size != len(got) {
			t.Fatalf("decoded %d bytes, but the header states %d", len(got), size)
		}
		if _, err := spirv.Parse(got); err != nil {
			t.Fatal(err)
		}
	})
}
