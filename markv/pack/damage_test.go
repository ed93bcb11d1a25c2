package pack_test

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/packfile"
	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/pack/packer"
)

// salvage returns what can be read of a pack, with attributes, and the errors met.
func salvage(file []byte, options ...pack.Option) (contents map[string]string, faults []error) {
	r, err := pack.NewReader(bytes.NewReader(file), int64(len(file)), append(options, pack.WithSalvage())...)
	if err != nil {
		return nil, []error{err}
	}
	contents = map[string]string{}
	_ = r.Walk(func(e pack.Entry, data []byte, err error) error {
		var attributes []pack.Attribute
		if err == nil {
			attributes, err = e.Attributes()
		}
		if err != nil {
			faults = append(faults, err)
		} else {
			contents[e.Name] = fmt.Sprint(attributes) + string(data)
		}
		return nil
	})
	return contents, faults
}

func isRefusal(err error) bool {
	return errors.Is(err, pack.ErrCorrupt) || errors.Is(err, pack.ErrNotPack) || errors.Is(err, pack.ErrTooNew)
}

func wantNoticed(t *testing.T, what string, file []byte, whole map[string]string) {
	t.Helper()
	contents, faults := salvage(file)
	if len(faults) == 0 || slices.ContainsFunc(faults, func(err error) bool { return !isRefusal(err) }) {
		t.Fatalf("%s gave the errors %v", what, faults)
	}
	for name, data := range contents {
		if data != whole[name] {
			t.Fatalf("%s gave a wrong %s", what, name)
		}
	}
}

func TestEveryTruncationAndBitFlipIsNoticed(t *testing.T) {
	t.Parallel()
	file := write(t, mixedInputs(t))
	whole, _ := salvage(file)
	for damage, damaged := range testkit.CutsAndFlips(file) {
		wantNoticed(t, damage, damaged, whole)
	}
	for n := range file {
		if _, err := pack.NewReader(bytes.NewReader(file), int64(n)); !isRefusal(err) {
			t.Fatalf("opening %d bytes gave %v", n, err)
		}
	}
	_, err := pack.NewReader(bytes.NewReader(append(file, 0)), int64(len(file)+1))
	wantError(t, err, pack.ErrCorrupt)
	file[len(packfile.Magic)] = format.LatestVersion + 1
	_, err = pack.NewReader(bytes.NewReader(file), int64(len(file)))
	wantError(t, err, pack.ErrTooNew)
}

func TestDamageLosesAnEntryAndThoseBasedOnIt(t *testing.T) {
	t.Parallel()
	file := write(t, variantInputs(t, 24), packer.WithLevel(markv.LevelFast))
	header, err := packfile.ParseHeader(file)
	assert.NoError(t, err)
	chains := map[string][]string{}
	r := open(t, file)
	for e := range r.Entries() {
		for base, ok := e, true; ok; base, ok, _ = base.Base() {
			chains[e.Name] = append(chains[e.Name], base.Name)
		}
	}
	if !slices.ContainsFunc(slices.Collect(maps.Values(chains)), func(chain []string) bool { return len(chain) > 1 }) {
		t.Fatal("no entry has a base")
	}
	at := header.DataAt()
	for e := range r.Entries() {
		file[at]++
		contents, _ := salvage(file)
		for name, chain := range chains {
			if _, restored := contents[name]; restored == slices.Contains(chain, e.Name) {
				t.Errorf("with %s damaged, %s: restored is %t", e.Name, name, restored)
			}
		}
		file[at]--
		at += e.PackedSize
	}
}

func TestDamageToTheIndexLosesOneBlock(t *testing.T) {
	t.Parallel()
	var inputs []packer.Input
	for i := range 3 * packfile.MaxBlockEntries {
		inputs = append(inputs, inputOf(fmt.Sprintf("%03d", i), fmt.Append(nil, i)))
	}
	file := write(t, inputs)
	header, err := packfile.ParseHeader(file)
	assert.NoError(t, err)
	file[header.IndexAt()+header.IndexSize/2]++
	if contents, faults := salvage(file); len(contents) != 2*packfile.MaxBlockEntries || len(faults) != 1 {
		t.Errorf("%d entries are left, with the errors %v", len(contents), faults)
	}
	r := open(t, file)
	for i, input := range inputs {
		if _, err := r.ReadFile(input.Name); i/packfile.MaxBlockEntries == 1 {
			wantError(t, err, pack.ErrCorrupt)
		} else {
			assert.NoError(t, err)
		}
	}
}

// A forgery is a pack taken apart, to be put together again with good checksums.
type forgery struct {
	header packfile.Header
	names  []string
	rows   []packfile.Row
	data   []byte
}

func takeApart(t *testing.T, file []byte) *forgery {
	header, err := packfile.ParseHeader(file)
	assert.NoError(t, err)
	block, err := packfile.OpenBlock(&header, 0, file[header.IndexAt():header.DataAt()])
	assert.NoError(t, err)
	f := &forgery{header: header, data: file[header.DataAt():]}
	f.rows, err = block.Rows()
	assert.NoError(t, err)
	for e := range open(t, file).Entries() {
		f.names = append(f.names, e.Name)
	}
	return f
}

func (f *forgery) bytes() []byte {
	f.header.Alphabet = packfile.Alphabet(f.names)
	directory, blocks := packfile.Index(&f.header, f.names, f.rows)
	f.header.IndexSize = int64(len(blocks))
	return slices.Concat(f.header.Bytes(), directory, blocks, f.data)
}

// first returns the first row with a method, and its number.
func (f *forgery) first(method pack.Method) (*packfile.Row, int) {
	i := slices.IndexFunc(f.rows, func(row packfile.Row) bool { return packfile.Method(row.Form) == int(method) })
	return &f.rows[i], i
}

func TestForgeriesAreRefused(t *testing.T) {
	t.Parallel()
	file := write(t, mixedInputs(t))
	if _, faults := salvage(takeApart(t, file).bytes()); len(faults) > 0 {
		t.Fatal(faults)
	}
	for name, forge := range map[string]func(f *forgery){
		"a cycle of bases": func(f *forgery) {
			row, number := f.first(pack.MethodOnEntry)
			f.header.Depth, row.IsBase = packfile.MaxDepth, true
			f.rows[row.Link].Base, f.rows[row.Link].Link = format.EntryBase, number
		},
		"a chain over the depth": func(f *forgery) { f.header.Depth-- },
		"an absurd depth":        func(f *forgery) { f.header.Depth = 255 },
		"a base that is not one": func(f *forgery) { row, _ := f.first(pack.MethodOnEntry); f.rows[row.Link].IsBase = false },
		"text as a base":         func(f *forgery) { row, _ := f.first(pack.MethodZstd); row.IsBase = true },
		"a link past the end":    func(f *forgery) { row, _ := f.first(pack.MethodOnEntry); row.Link = len(f.rows) },
		"a missing model base":   func(f *forgery) { row, _ := f.first(pack.MethodOnEntry); row.Base = format.ModelBase },
		"a reserved method":      func(f *forgery) { row, _ := f.first(pack.MethodZstd); row.Coding = 7 },
		"a longer zstd entry":    func(f *forgery) { row, _ := f.first(pack.MethodZstd); row.Size++ },
		"a shorter zstd entry":   func(f *forgery) { row, _ := f.first(pack.MethodZstd); row.Size-- },
		"a size over the format": func(f *forgery) { row, _ := f.first(pack.MethodOnEntry); row.Size = 1<<30 + 1 },
		"records past the end":   func(f *forgery) { f.rows[0].Attributes = 1 << 20 },
		"an unlike duplicate":    func(f *forgery) { row, _ := f.first(pack.MethodDuplicate); row.Size++ },
		"a cycle of duplicates": func(f *forgery) {
			row, number := f.first(pack.MethodDuplicate)
			f.rows[row.Link] = packfile.Row{Form: row.Form, Size: row.Size, Link: number}
		},
		"a repeated name":      func(f *forgery) { f.names[1] = f.names[0] },
		"names out of order":   func(f *forgery) { f.names[0], f.names[1] = f.names[1], f.names[0] },
		"an entry as a folder": func(f *forgery) { f.names[1] = f.names[0] + "/x" },
	} {
		f := takeApart(t, file)
		forge(f)
		_, faults := salvage(f.bytes())
		if len(faults) == 0 || !errors.Is(errors.Join(faults...), pack.ErrCorrupt) {
			t.Errorf("%s gave the errors %v", name, faults)
		}
	}

	f := takeApart(t, file)
	row, _ := f.first(pack.MethodOnEntry)
	f.rows[row.Link].Size = 1 << 30
	_, faults := salvage(f.bytes())
	wantError(t, errors.Join(faults...), pack.ErrTooLarge)
}

func TestUnsafeNamesAreRefusedBothWays(t *testing.T) {
	t.Parallel()
	file := write(t, []packer.Input{inputOf("x", nil), inputOf("~", []byte("fine"))})
	for _, name := range []string{
		"..", "../x", "a/../../x", "a/..", ".", "./x", "/etc/x", "a//b", "a/", "a\x00b",
		`..\x`, `a\b`, `\\host\share\x`, `C:\x`, "C:/x", "c:x", "//host/x",
	} {
		wantError(t, packer.Write(new(bytes.Buffer), []packer.Input{inputOf(name, nil)}), pack.ErrName)
		f := takeApart(t, file)
		f.names[0] = name
		contents, faults := salvage(f.bytes())
		if _, ok := contents[name]; ok || len(faults) != 1 || !errors.Is(faults[0], pack.ErrCorrupt) {
			t.Errorf("%q gave %q and the errors %v", name, contents, faults)
		}
	}
}
