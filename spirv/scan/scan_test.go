package scan_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/awkward"
	"github.com/markv/markv/spirv"
	"github.com/markv/markv/spirv/scan"
)

// meter counts reads, and fails those that reach a given offset.
type meter struct {
	data         []byte
	failAt       int64
	reads, bytes int
}

var errDisk = errors.New("disk error")

func (m *meter) ReadAt(p []byte, offset int64) (int, error) {
	if m.failAt > 0 && offset+int64(len(p)) > m.failAt {
		return 0, errDisk
	}
	m.reads, m.bytes = m.reads+1, m.bytes+len(p)
	return bytes.NewReader(m.data).ReadAt(p, offset)
}

func collect(file io.ReaderAt, size int) (spans []scan.Span, err error) {
	for span, err := range scan.Modules(file, int64(size)) {
		if err != nil {
			return spans, err
		}
		spans = append(spans, span)
	}
	return spans, nil
}

func words(list ...uint32) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, list)
	return data
}

func checkFindsAll(t *testing.T, modules []testkit.Module) {
	random := rand.NewChaCha8([32]byte{})
	for name, filler := range map[string]func(i int) []byte{
		"nothing": func(int) []byte { return nil },
		"zeros":   func(i int) []byte { return make([]byte, i%23) },
		"noise":   func(i int) []byte { b := make([]byte, i*997%9001); _, _ = random.Read(b); return b },
		"no-ops":  func(int) []byte { return words(1<<16, 1<<16, 1<<16|uint32(spirv.OpFunctionEnd)) },
		"magics":  func(i int) []byte { return bytes.Repeat(words(spirv.Magic), 9)[i%4:] },
		"cut":     func(i int) []byte { return modules[0].Data[:40+i%31] },
	} {
		var file []byte
		var want []scan.Span
		for i, m := range modules {
			file = append(file, filler(i)...)
			want = append(want, scan.Span{Offset: int64(len(file)), Size: int64(len(m.Data))})
			file = append(file, m.Data...)
		}
		got, err := collect(bytes.NewReader(file), len(file))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("between %s: %v\n%s", name, err, diff)
		}
	}
}

func TestFindsSamples(t *testing.T) {
	t.Parallel()
	checkFindsAll(t, slices.Concat(awkward.Valid(), awkward.Newer(), testkit.Samples(t)))
}

func TestFindsCorpus(t *testing.T) {
	t.Parallel()
	testkit.Slow(t, "scans the whole corpus")
	for _, part := range []string{"train", "test"} {
		checkFindsAll(t, testkit.Modules(t, testkit.Corpus(t, part)))
	}
}

func TestFindsAModuleAcrossTheBuffersEdge(t *testing.T) {
	t.Parallel()
	module := awkward.Valid()[0].Data
	for offset := 512<<10 - 30; offset < 512<<10+4; offset++ {
		file := append(bytes.Repeat([]byte{0x23}, offset), module...)
		if got, err := collect(bytes.NewReader(file), len(file)); err != nil || !slices.Equal(got, []scan.Span{{int64(offset), int64(len(module))}}) {
			t.Errorf("at %d: got %v, %v", offset, got, err)
		}
	}
}

func TestPassesOverCutModules(t *testing.T) {
	t.Parallel()
	module := awkward.Valid()[0].Data
	for size := range len(module) {
		if got, err := collect(bytes.NewReader(module), size); err != nil || got != nil {
			t.Errorf("in %d bytes: got %v, %v", size, got, err)
		}
	}
}

func TestCandidatesIncludeCutModules(t *testing.T) {
	t.Parallel()
	module := awkward.Valid()[0].Data
	opening, cut := module[:28], module[:len(module)-4]
	file := slices.Concat(opening, cut, module)
	got := map[int64]bool{}
	for found, err := range scan.Candidates(bytes.NewReader(file), int64(len(file))) {
		if err != nil {
			t.Fatal(err)
		}
		got[found.Offset] = found.Cut
	}
	if diff := cmp.Diff(map[int64]bool{28: true, int64(28 + len(cut)): false}, got); diff != "" {
		t.Error(diff)
	}
}

// Each false start sits inside an instruction of the one before, so each could be walked to the end.
func falseStarts() []byte {
	return bytes.Repeat(words(spirv.Magic, 0x10000, 0, 9, 0, 2<<16|uint32(spirv.OpCapability), 1, 6<<16|60000), 1<<17)
}

func TestFalseStartsAreReadTwiceAtMost(t *testing.T) {
	t.Parallel()
	file := &meter{data: falseStarts()}
	got, err := collect(file, len(file.data))
	if got != nil || err != nil || file.reads > 20 || file.bytes > len(file.data)*21/10 {
		t.Errorf("got %d modules and %v, from %d reads of %d bytes", len(got), err, file.reads, file.bytes)
	}
}

func TestReportsReadErrors(t *testing.T) {
	t.Parallel()
	data := bytes.Repeat(awkward.Valid()[0].Data, 5000)
	if got, err := collect(&meter{data: data, failAt: 1 << 20}, len(data)); len(got) == 0 || !errors.Is(err, errDisk) {
		t.Errorf("got %d modules and %v", len(got), err)
	}
	if _, err := collect(bytes.NewReader(data), len(data)+1); !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("a file that has shrunk gives %v", err)
	}
}

func FuzzModules(f *testing.F) {
	for _, m := range awkward.Modules() {
		if len(m.Data) < 4096 {
			f.Add(slices.Concat([]byte("x"), m.Data, m.Data))
		}
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		spans, err := collect(bytes.NewReader(file), len(file))
		if err != nil {
			t.Fatal(err)
		}
		end := int64(0)
		for _, span := range spans {
			if span.Offset < end {
				t.Fatalf("%v overlaps the module before", span)
			}
			end = span.Offset + span.Size
			if _, err := spirv.Parse(file[span.Offset:end]); err != nil {
				t.Fatalf("%v: %v", span, err)
			}
		}
	})
}

func BenchmarkModules(b *testing.B) {
	noise := make([]byte, 4<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	for name, file := range map[string][]byte{"noise": noise, "false-starts": falseStarts(), "modules": bytes.Repeat(testkit.Samples(b)[0].Data, 200)} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(file)))
			for b.Loop() {
				if _, err := collect(bytes.NewReader(file), len(file)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
