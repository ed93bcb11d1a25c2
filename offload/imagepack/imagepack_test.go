package imagepack

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/pack/packer"
	"github.com/markv/markv/offload"
)

func write(inputs []Input) ([]byte, error) {
	var entries []packer.Input
	for _, in := range inputs {
		entries = append(entries, packer.Input(in))
	}
	var file bytes.Buffer
	err := packer.Write(&file, entries, packer.WithLevel(markv.LevelFast))
	return file.Bytes(), err
}

func open(file []byte) *pack.Reader {
	return assert.Must(pack.NewReader(bytes.NewReader(file), int64(len(file))))
}

func packOf(inputs []Input) *pack.Reader { return open(assert.Must(write(inputs))) }

func inputsOf(name string, file []byte) []Input {
	return assert.Must(ContainerInputs(name, bytes.NewReader(file), int64(len(file)), 0))
}

func compress(b offload.Bundle, c offload.Compression) []byte {
	file, _, err := offload.Compress(assert.Must(b.Encode(0)), c)
	return assert.Must(file, err)
}

func sampleBundle(t testing.TB) offload.Bundle {
	inner := offload.Bundle{Entries: []offload.BundleEntry{{ID: "inner", Data: []byte("x")}}}
	return offload.Bundle{Align: 1, Entries: []offload.BundleEntry{
		{ID: "hip-spirv64-amd-amdhsa--amdgcnspirv", Data: testkit.Samples(t)[0].Data},
		{ID: "host-x86_64-unknown-linux-gnu-", Data: []byte{}},
		{ID: "hipv4-amdgcn-amd-amdhsa--gfx90a:xnack+", Data: bytes.Repeat([]byte("native"), 100)},
		{ID: "a-b-c-d--../../\x1b\\\xff", Data: assert.Must(inner.Encode(0))},
		{ID: "", Data: []byte{}},
	}}
}

func TestBundlesComeBack(t *testing.T) {
	t.Parallel()
	plain, aligned, long := sampleBundle(t), sampleBundle(t), offload.Bundle{Align: 1}
	aligned.Align = 4096
	for i := range 1100 { // past where names sort as their numbers do
		long.Entries = append(long.Entries, offload.BundleEntry{ID: fmt.Sprint(i), Data: fmt.Append(nil, i)})
	}
	zlib2 := offload.Compression{Version: 2, Method: offload.Zlib}
	joined := slices.Concat(compress(aligned, zlib2), make([]byte, 9), assert.Must(long.Encode(0)))
	r := assert.Must(NewReader(packOf(slices.Concat(inputsOf("b/lib.so", joined), inputsOf("a", assert.Must(plain.Encode(0)))))))

	var listing []string
	var bundles []offload.Bundle
	for _, b := range r.Bundles {
		listing, bundles = append(listing, fmt.Sprint(b.Name, b.Number, b.Compression, b.Len())), append(bundles, assert.Must(b.Load(0)))
	}
	assert.Equal(t, listing, []string{"a0 {0  0} 5", "b/lib.so0 {2 zlib 0} 5", "b/lib.so1 {0  0} 1100"})
	assert.Equal(t, bundles, []offload.Bundle{plain, aligned, long})
	if _, err := r.Bundles[0].Load(100); !errors.Is(err, offload.ErrTooLarge) {
		t.Errorf("over the limit: %v", err)
	}
}

func TestEntriesOfABundle(t *testing.T) {
	t.Parallel()
	p := packOf(inputsOf("app", assert.Must(sampleBundle(t).Encode(0))))
	var names []string
	for e := range p.Entries() {
		names = append(names, e.Name)
	}
	assert.Equal(t, names, []string{
		"app/000.amdgcnspirv.spv", "app/001.x86_64-unknown-linux-gnu.bin", "app/002.gfx90a_xnack+.bin",
		"app/003._________.bin", "app/004.image.bin",
	})
	module, native := assert.Must(p.Find(names[0])), assert.Must(p.Find(names[2]))
	if module.Method > pack.MethodOnModel || native.Method != pack.MethodZstd {
		t.Errorf("the methods are %v and %v", module.Method, native.Method)
	}
	assert.Equal(t, assert.Must(labelsOf(native)), labels{
		"offload-kind": "hipv4", "triple": "amdgcn-amd-amdhsa", "arch": "gfx90a:xnack+",
		"bundle.id": "hipv4-amdgcn-amd-amdhsa--gfx90a:xnack+", "bundle.index": "2",
	})
}

func TestStringsAreSortedAndKeptApart(t *testing.T) {
	t.Parallel()
	var in Input
	in.setTarget(offload.Image{Strings: map[string]string{"z": "", "bundle.id": "", "a": "", "offload-kind": "", "string.x": ""}})
	var keys []string
	for _, a := range in.Attributes {
		keys = append(keys, a.Key)
	}
	assert.Equal(t, keys, []string{"a", "string.bundle.id", "string.offload-kind", "string.string.x", "z"})
}

func sampleTable(t testing.TB) offload.Table {
	sets := []offload.PropertySet{{Name: "SYCL/device requirements", Properties: []offload.Property{
		{Name: "n", Type: offload.PropertyUint32, Uint32: 1<<32 - 1},
		{Name: "mask", Type: offload.PropertyBytes, Bytes: []byte{0xff, 1}, Bits: 9},
	}}}
	table := offload.Table{
		Columns: []offload.Column{offload.ColumnSymbols, offload.ColumnCode, offload.ColumnManifest, offload.ColumnProperties},
		Rows: []offload.Row{
			{Code: testkit.Samples(t)[0].Data, Properties: sets, Symbols: []string{"f", "shared"}, Manifest: []byte{0, 0xff}},
			{Code: []byte{}, Properties: []offload.PropertySet{}, Symbols: []string{}, Manifest: []byte{}},
			{Code: []byte("no cells")},
		},
	}
	for i := range 20 {
		table.Rows = append(table.Rows, offload.Row{Code: fmt.Append(nil, i), Symbols: []string{"shared", fmt.Sprint("k", i)}})
	}
	return table
}

func TestTablesComeBack(t *testing.T) {
	t.Parallel()
	table, empty := sampleTable(t), offload.Table{Columns: []offload.Column{offload.ColumnCode}}
	r := assert.Must(NewReader(packOf(slices.Concat(assert.Must(TableInputs("a.table", table)), assert.Must(TableInputs("b/c.table", empty))))))
	assert.Equal(t, len(r.Tables), 2)
	assert.Equal(t, assert.Must(r.Tables[0].Load(0)), table) // cmp tells nil from empty
	assert.Equal(t, assert.Must(r.Tables[1].Load(0)), empty)
	if _, err := r.Tables[0].Load(100); !errors.Is(err, offload.ErrTooLarge) {
		t.Errorf("over the limit: %v", err)
	}

	assert.Equal(t, assert.Must(r.FindKernel("shared")).Row, 0)
	assert.Equal(t, assert.Must(assert.Must(r.FindKernel("k17")).Code()), []byte("17"))
	if _, err := r.FindKernel("k"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("an unknown kernel: %v", err)
	}
}

func TestAMissingImageIsAnError(t *testing.T) {
	t.Parallel()
	for _, inputs := range [][]Input{inputsOf("app", assert.Must(sampleBundle(t).Encode(0))), assert.Must(TableInputs("t", sampleTable(t)))} {
		if _, err := NewReader(packOf(inputs[1:])); !errors.Is(err, pack.ErrCorrupt) {
			t.Errorf("without %s: %v", inputs[0].Name, err)
		}
	}
}

func TestDamageNeverGivesAnotherBundle(t *testing.T) {
	t.Parallel()
	want := sampleBundle(t)
	want.Entries = want.Entries[1:]
	file := assert.Must(write(inputsOf("app", assert.Must(want.Encode(0)))))
	for i := range file {
		damaged := bytes.Clone(file)
		damaged[i] ^= 4
		p, err := pack.NewReader(bytes.NewReader(damaged), int64(len(damaged)))
		if err != nil {
			continue
		}
		if r, err := NewReader(p); err == nil {
			if _, err := r.Bundles[0].Load(0); err == nil {
				t.Errorf("damage at %d went unnoticed", i)
			}
		}
	}
}

// FuzzContainer checks that whatever can be scanned can be packed, and that a bundle comes back.
func FuzzContainer(f *testing.F) {
	small := sampleBundle(f)
	small.Entries[0].Data = small.Entries[0].Data[:64]
	f.Add(assert.Must(small.Encode(0)))
	f.Add(compress(small, offload.Compression{}))
	f.Fuzz(func(t *testing.T, file []byte) {
		inputs, err := ContainerInputs("f", bytes.NewReader(file), int64(len(file)), 1<<20)
		if err != nil {
			return
		}
		r := assert.Must(NewReader(packOf(inputs)))
		if want, err := offload.ParseBundle(file); err == nil && len(want.Entries) > 0 {
			assert.Equal(t, assert.Must(r.Bundles[0].Load(0)), want)
		}
	})
}

// FuzzAttributes reads packs whose entries, one to a line, are "NAME KEY=VALUE...".
func FuzzAttributes(f *testing.F) {
	f.Add("a/0 bundle.id=x bundle.index=0 bundle.align=8 bundle.method=zlib bundle.version=1\na/1 bundle.id=y bundle.index=1")
	f.Add("t/i.bin sycl.row=0\nt/i.sym\nt/i.prop\nt/files.table sycl.columns=Code|Symbols")
	f.Fuzz(func(t *testing.T, text string) {
		var inputs []Input
		for line := range strings.SplitSeq(text, "\n") {
			fields := strings.Split(line, " ")
			in := Input{Name: fields[0], Read: func() ([]byte, error) { return []byte("[]"), nil }}
			for _, field := range fields[1:] {
				key, value, _ := strings.Cut(field, "=")
				in.set(key, value)
			}
			inputs = append(inputs, in)
		}
		file, err := write(inputs)
		if err != nil {
			return
		}
		r, err := NewReader(open(file))
		if err != nil {
			assert.Equal(t, errors.Is(err, pack.ErrCorrupt), true)
			return
		}
		for _, b := range r.Bundles {
			if plain, err := assert.Must(b.Load(0)).Encode(1 << 20); err == nil {
				assert.Equal(t, len(assert.Must(offload.ParseBundle(plain)).Entries), b.Len())
			}
		}
		for _, table := range r.Tables {
			assert.Equal(t, len(assert.Must(table.Load(0)).Rows), len(table.Images))
		}
	})
}

func TestAPackIsSmallerThanTheBundlersZstd(t *testing.T) {
	t.Parallel()
	testkit.Slow(t, "packs a set of the corpus")
	kernels := filepath.Join(testkit.Corpus(t, "test"), "level-zero-tests")
	bundler, out := testkit.Tool(t, "clang-offload-bundler-22"), filepath.Join(t.TempDir(), "bundle")
	args, ids := []string{"--type=o", "--output=" + out, "--input=" + os.DevNull}, "host-x86_64-unknown-linux-gnu"
	for i, module := range testkit.Modules(t, kernels) {
		args = append(args, "--input="+filepath.Join(kernels, module.Name))
		ids += fmt.Sprintf(",hip-spirv64-k%d-unknown-unknown", i) // the bundler needs them to differ
	}
	bundle := func(flags ...string) []byte {
		if said, err := exec.Command(bundler, slices.Concat(args, flags, []string{"--targets=" + ids})...).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, said)
		}
		return assert.Must(os.ReadFile(out))
	}
	plain := bundle()
	packed := assert.Must(write(inputsOf("kernels", plain)))
	if !bytes.Equal(assert.Must(assert.Must(assert.Must(NewReader(open(packed))).Bundles[0].Load(0)).Encode(0)), plain) {
		t.Error("the bundle came back changed")
	}
	for _, level := range []string{"3", "19"} {
		theirs := bundle("--compress", "--compression-level="+level)
		if t.Logf("plain %d, pack at the fast level %d, zstd %s %d", len(plain), len(packed), level, len(theirs)); len(packed) >= len(theirs) {
			t.Error("the pack is not smaller")
		}
	}
}
