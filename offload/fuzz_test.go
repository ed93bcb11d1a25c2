package offload

import (
	"bytes"
	"errors"
	"io/fs"
	"slices"
	"testing"

	"github.com/markv/markv/internal/testkit/assert"
)

const fuzzLimit = 1 << 20

// refused reports whether there is an error, which must be of a documented class.
func refused(t *testing.T, err error) bool {
	t.Helper()
	classes := []error{ErrNoContainer, ErrCorrupt, ErrUnsupported, ErrTooLarge, fs.ErrNotExist}
	if err != nil && !slices.ContainsFunc(classes, func(class error) bool { return errors.Is(err, class) }) {
		t.Fatalf("an error of no class: %v", err)
	}
	return err != nil
}

func FuzzParseBundle(f *testing.F) {
	f.Add(samplePlain())
	f.Add(assert.Must(Bundle{Align: 32, Entries: []BundleEntry{{"a", []byte("b")}, {"c", nil}}}.Encode(0)))
	f.Fuzz(func(t *testing.T, data []byte) {
		bundle, err := ParseBundle(data)
		if refused(t, err) {
			return
		}
		if again, err := bundle.Encode(fuzzLimit); !refused(t, err) {
			assert.Equal(t, assert.Must(ParseBundle(again)).Entries, bundle.Entries)
		}
	})
}

func FuzzDecompress(f *testing.F) {
	eachCompression(func(c Compression) { f.Add(compressed(samplePlain(), c.Version, c.Method)) })
	f.Fuzz(func(t *testing.T, data []byte) {
		plain, report, err := Decompress(data, fuzzLimit)
		if !refused(t, err) && (len(plain) > fuzzLimit || report.Hash != hashOf(plain) || report.CompressedSize > int64(len(data))) {
			t.Fatalf("%d bytes from %d, with %+v", len(plain), len(data), report)
		}
	})
}

func fuzzScan(f *testing.F, seeds ...[]byte) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		images, err := scanAll(data, ScanOptions{MaxSize: fuzzLimit})
		refused(t, err)
		var total int64
		for _, im := range images {
			code, err := im.Bytes()
			if refused(t, err) {
				continue
			}
			if KindOf(code) != im.Kind || int64(len(code)) != im.Size {
				t.Fatalf("%+v does not describe its bytes", im)
			}
			if im.Offset >= 0 {
				if total += im.Size; total > int64(len(data)) || !bytes.HasPrefix(data[im.Offset:], code) {
					t.Fatalf("%+v is not its own part of the file", im)
				}
			}
		}
	})
}

func FuzzScan(f *testing.F) {
	fuzzScan(f, append(sampleContainers(), slices.Concat(bundleOf(samplePlain()), []byte{0}, compressed(samplePlain(), 1, Zstd)))...)
}

func FuzzOffloadBinary(f *testing.F) {
	entry := testEntry{0, []string{"triple", "t", "k", "v"}, []byte(module)}
	fuzzScan(f, sampleBinaries(), offloadBinary(1, entry), offloadBinary(2, entry, entry))
}

func FuzzELF(f *testing.F) {
	fuzzScan(f, sampleSections(), intelWrapper(), deviceELF(machineAMDGPU, osABIHSA, 4, 0xb3f), deviceELF(machineCUDA, 51, 7, 0xd5a),
		hostELF(testSection{".hip_fatbin", samplePlain()}, testSection{".llvm.offloading", sampleBinaries()}))
}

func FuzzSYCL(f *testing.F) {
	a, b := tinyModule(1), tinyModule(2)
	fuzzScan(f, syclELF(true, a, b), syclELF(false, a, b), syclELF(true, frameOf(a), []byte("native"), frameOf(b)),
		syclELF(false, unsizedFrameOf(a), b), hostELF(testSection{".llvm.offloading", slices.Concat(a, sampleBinaries(), b)}))
}

func FuzzTextBundle(f *testing.F) {
	fuzzScan(f, []byte(textBundle), compressed([]byte(textBundle), 3, Zstd))
}

func FuzzParseProperties(f *testing.F) {
	f.Add([]byte(propertyText))
	f.Fuzz(func(t *testing.T, text []byte) {
		if sets, err := ParseProperties("f", text); !refused(t, err) {
			assert.Equal(t, assert.Must(ParseProperties("f", assert.Must(formatProperties(sets)))), sets)
		}
	})
}

func FuzzParseSymbols(f *testing.F) {
	f.Add([]byte("\ufefff\r\n\r\ng"))
	f.Add([]byte("\n\xff\xfef"))
	f.Fuzz(func(t *testing.T, text []byte) {
		if symbols, err := ParseSymbols("f", text); !refused(t, err) {
			assert.Equal(t, assert.Must(ParseSymbols("f", assert.Must(formatSymbols(symbols)))), symbols)
		}
	})
}

func FuzzTable(f *testing.F) {
	f.Add([]byte("[Code|Properties|Symbols|Manifest]\r\nc|p|s|c\n\nc|||\n"))
	f.Add([]byte("c|p\n"))
	cells := func(files []File) cellReader {
		return func(cell string) (string, []byte, error) {
			if i := slices.IndexFunc(files, func(f File) bool { return f.Name == cell }); i >= 0 {
				return cell, files[i].Data, nil
			}
			return "", nil, fs.ErrNotExist
		}
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		table, err := parseTable("f", text, cells([]File{{"c", []byte(module)}, {"p", []byte(propertyText)}, {"s", []byte("f\n")}}))
		if !refused(t, err) {
			files := assert.Must(table.Files(""))
			again := assert.Must(parseTable("f", files[len(files)-1].Data, cells(files)))
			assert.Equal(t, assert.Must(again.Files("")), files)
		}
	})
}
