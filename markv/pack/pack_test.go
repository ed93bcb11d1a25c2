package pack_test

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/internal/testkit/awkward"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/pack/packer"
	"github.com/markv/markv/model/train"
	"github.com/markv/markv/spirv/spirvfuzz"
)

func TestRoundTrip(t *testing.T) {
	t.Parallel()
	var generated []testkit.Module
	for seed := range uint64(200) {
		module := spirvfuzz.Generate(seed / 8)
		generated = append(generated, testkit.Module{Name: fmt.Sprint(seed), Data: spirvfuzz.Mutate(module, seed)})
	}
	small := slices.DeleteFunc(awkward.Modules(), func(m testkit.Module) bool { return len(m.Data) > 1<<18 })
	for name, modules := range map[string][]testkit.Module{
		"samples": testkit.Samples(t), "awkward": small, "generated": generated, "none": nil,
	} {
		for _, level := range []markv.Level{markv.LevelFast, markv.LevelDefault} {
			t.Run(fmt.Sprint(name, level), func(t *testing.T) {
				inputs := inputsOf(modules)
				wantContents(t, open(t, write(t, inputs, packer.WithLevel(level))), inputs)
			})
		}
	}
}

func TestEveryMethod(t *testing.T) {
	t.Parallel()
	inputs := mixedInputs(t)
	r := open(t, write(t, inputs))
	wantContents(t, r, inputs)
	var methods []string
	for e, err := range r.Entries() {
		assert.NoError(t, err)
		methods = append(methods, e.Method.String())
		base, ok, err := e.Base()
		assert.NoError(t, err)
		if linked := e.Method == pack.MethodOnEntry || e.Method == pack.MethodDuplicate; ok != linked || ok == (base.Name == "") {
			t.Errorf("%s is %v, with the base %q", e.Name, e.Method, base.Name)
		}
	}
	slices.Sort(methods)
	if diff := cmp.Diff([]string{"alone", "duplicate", "on-entry", "stored", "zstd"}, slices.Compact(methods)); diff != "" {
		t.Error(diff)
	}
}

func TestFS(t *testing.T) {
	t.Parallel()
	names := []string{"a", "a.b/c", "a0", "b/c/d/e", "b/c.x", "b/c0/é", "b/C", "b/with space", "zz:z"}
	for i := range 300 { // enough for folders to span blocks
		names = append(names, fmt.Sprintf("many/%d/%d", i%3, i))
	}
	inputs := mixedInputs(t)
	for _, name := range names {
		inputs = append(inputs, inputOf(name, []byte(name)))
	}
	r := open(t, write(t, inputs))
	assert.NoError(t, fstest.TestFS(r, names...))
	assert.NoError(t, fstest.TestFS(open(t, write(t, nil))))

	for name, want := range map[string]error{
		"b/c/d/f": fs.ErrNotExist, "a/x": fs.ErrNotExist, "0": fs.ErrNotExist, "zzz": fs.ErrNotExist, "B/C": fs.ErrNotExist,
		"": fs.ErrInvalid, "../a": fs.ErrInvalid, "/a": fs.ErrInvalid, "b/": fs.ErrInvalid,
	} {
		_, err := r.ReadFile(name)
		wantError(t, err, want)
		_, err = r.Find(name)
		wantError(t, err, fs.ErrNotExist)
	}
	if _, err := r.ReadFile("many"); err == nil {
		t.Error("a folder was read as a file")
	}
	info, err := r.Stat("b/C")
	assert.NoError(t, err)
	if e, ok := info.Sys().(pack.Entry); !ok || e.Name != "b/C" {
		t.Errorf("Sys gives %v", info.Sys())
	}
}

//go:embed testdata/example.mvp
var embedded embed.FS

// The file is the example in the format's specification.
func TestEmbeddedExample(t *testing.T) {
	t.Parallel()
	file, err := embedded.Open("testdata/example.mvp")
	assert.NoError(t, err)
	info, err := file.Stat()
	assert.NoError(t, err)
	r, err := pack.NewReader(file.(io.ReaderAt), info.Size())
	assert.NoError(t, err)
	wantContents(t, r, []packer.Input{
		inputOf("a.txt", []byte("hi")), inputOf("b.txt", []byte("hi"), pack.Attribute{Key: "k", Value: []byte("v")}),
	})
}

func TestAnyNamesComeBack(t *testing.T) {
	t.Parallel()
	random, seen := rand.New(rand.NewPCG(1, 2)), map[string]bool{}
	parts := []string{"a", "ab", "shadow", ".frag", "_", "\xff", "\x01", "\n", "é", "00", strings.Repeat("long", 200)}
	inputs := []packer.Input{inputOf(strings.Repeat("x", 4095), nil)}
	for b := range 256 {
		if !strings.ContainsRune("\x00/\\:", rune(b)) {
			inputs = append(inputs, inputOf("#"+string([]byte{byte(b)}), nil))
		}
	}
	for len(inputs) < 1000 {
		name := ""
		for range 1 + random.IntN(5) {
			name += parts[random.IntN(len(parts))]
		}
		if !seen[name] {
			seen[name], inputs = true, append(inputs, inputOf(name, []byte{byte(len(inputs))}))
		}
	}
	wantContents(t, open(t, write(t, inputs)), inputs)
}

// A countingReader counts the bytes that are read.
type countingReader struct {
	io.ReaderAt
	bytes atomic.Int64
}

func (c *countingReader) ReadAt(p []byte, at int64) (int, error) {
	c.bytes.Add(int64(len(p)))
	return c.ReaderAt.ReadAt(p, at)
}

func counted(t *testing.T, file []byte, options ...pack.Option) (*pack.Reader, *atomic.Int64) {
	src := &countingReader{ReaderAt: bytes.NewReader(file)}
	r, err := pack.NewReader(src, int64(len(file)), options...)
	assert.NoError(t, err)
	return r, &src.bytes
}

func TestOneReadTouchesLittle(t *testing.T) {
	t.Parallel()
	inputs := variantInputs(t, 20)
	for i := range 20_000 {
		inputs = append(inputs, inputOf(fmt.Sprintf("notes/%d", i), fmt.Append(nil, i)))
	}
	file := write(t, inputs, packer.WithLevel(markv.LevelFast))
	for _, name := range []string{inputs[7].Name, "notes/12345"} {
		r, read := counted(t, file)
		_, err := r.ReadFile(name)
		assert.NoError(t, err)
		if read.Load() > int64(len(file)/15) {
			t.Errorf("%s took %d of %d bytes", name, read.Load(), len(file))
		}
	}
}

func TestCacheKeepsBasesWithinItsSize(t *testing.T) {
	t.Parallel()
	inputs := variantInputs(t, 60)
	file := write(t, inputs, packer.WithLevel(markv.LevelFast))
	var totals []int64
	for _, size := range []int{1 << 26, 100 << 10, 0} {
		r, read := counted(t, file, pack.WithCacheSize(size))
		for _, input := range inputs {
			_, err := r.ReadFile(input.Name)
			assert.NoError(t, err)
		}
		totals = append(totals, read.Load())
	}
	if totals[0] > int64(len(file))+300 || totals[0] >= totals[1] || totals[1] >= totals[2] {
		t.Errorf("of %d bytes, ever smaller caches read %v", len(file), totals)
	}
}

func TestConcurrentReads(t *testing.T) {
	t.Parallel()
	inputs := append(variantInputs(t, 150), mixedInputs(t)...)
	r := open(t, write(t, inputs, packer.WithLevel(markv.LevelFast)), pack.WithCacheSize(200<<10))
	var readers sync.WaitGroup
	for seed := range uint64(6) {
		readers.Go(func() {
			for _, i := range rand.New(rand.NewPCG(seed, 0)).Perm(len(inputs)) {
				want, _ := inputs[i].Read()
				got, err := r.ReadFile(inputs[i].Name)
				if err != nil || !bytes.Equal(got, want) {
					t.Errorf("%s came back wrong: %v", inputs[i].Name, err)
				}
				clear(got) // the bytes are the caller's own
			}
		})
	}
	readers.Wait()
}

func TestSizeLimit(t *testing.T) {
	t.Parallel()
	big := bytes.Repeat([]byte("big"), 1000)
	file := write(t, append(variantInputs(t, 1), inputOf("big", big), inputOf("copy", big),
		inputOf("small", []byte("x"), pack.Attribute{Key: "big", Value: big})))
	r := open(t, file, pack.WithMaxSize(len(big)-1))
	for e, err := range r.Entries() {
		assert.NoError(t, err)
		if _, err = e.Append(nil); e.Name == "small" {
			assert.NoError(t, err)
			_, err = e.Attributes()
		}
		wantError(t, err, markv.ErrTooLarge)
	}
	_, err := open(t, file, pack.WithMaxSize(len(big))).ReadFile("copy")
	assert.NoError(t, err)
}

func TestModelWithBases(t *testing.T) {
	t.Parallel()
	inputs := variantInputs(t, 12)
	var modules [][]byte
	for _, input := range inputs[:6] {
		data, _ := input.Read()
		modules = append(modules, data)
	}
	m, err := train.Train([]train.Set{{Modules: modules}}, train.Options{Bases: 2})
	assert.NoError(t, err)
	inputs = append(inputs, inputOf("text", []byte("text")))
	file := write(t, inputs, packer.WithModel(m), packer.WithMaxDepth(0))

	r := open(t, file, pack.WithModel(m))
	wantContents(t, r, inputs)
	e, err := r.Find(inputs[11].Name)
	assert.NoError(t, err)
	if id, embedded := r.Model(); e.Method != pack.MethodOnModel || id != m.ID() || embedded {
		t.Errorf("method %v, model %08x, embedded %t", e.Method, id, embedded)
	}
	_, err = open(t, file).ReadFile("text")
	assert.NoError(t, err)
	_, err = open(t, file).ReadFile(e.Name)
	wantError(t, err, markv.ErrWrongModel)
}

type failingReader struct{ io.ReaderAt }

var errDisk = errors.New("disk on fire")

func (f failingReader) ReadAt(p []byte, at int64) (int, error) {
	if at > 0 {
		return 0, errDisk
	}
	return f.ReaderAt.ReadAt(p, at)
}

func TestReadErrorIsNotCorruption(t *testing.T) {
	t.Parallel()
	file := write(t, mixedInputs(t))
	r, err := pack.NewReader(failingReader{bytes.NewReader(file)}, int64(len(file)))
	assert.NoError(t, err)
	if _, err = r.ReadFile("text"); !errors.Is(err, errDisk) || errors.Is(err, pack.ErrCorrupt) {
		t.Errorf("got %v", err)
	}
}

func TestReaderLinksLittle(t *testing.T) {
	t.Parallel()
	list, err := exec.Command(testkit.Tool(t, "go"), "list", "-deps", ".").Output()
	assert.NoError(t, err)
	for _, heavy := range []string{"klauspost", "cobra", "model/train"} {
		if bytes.Contains(list, []byte(heavy)) {
			t.Errorf("the reader links %s", heavy)
		}
	}
}
