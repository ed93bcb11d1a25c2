package pack_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"testing"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/packfile"
	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/pack/packer"
)

// reseal mends the checksum that ends a part, and returns the part, if the file has it.
func reseal(file []byte, start, size int64) []byte {
	if size < format.ChecksumSize || start < 0 || start+size > int64(len(file)) {
		return nil
	}
	part := file[start : start+size]
	end := len(part) - format.ChecksumSize
	binary.LittleEndian.PutUint32(part[end:], crc32.ChecksumIEEE(part[:end]))
	return part
}

// repair mends every checksum that it can find, so that damage reaches the code behind them.
func repair(file []byte) {
	const alphabetSizeAt = 30
	if len(file) <= alphabetSizeAt {
		return
	}
	const versionAt = 4
	reseal(file, 0, (&packfile.Header{Version: int(file[versionAt]), Alphabet: make([]byte, file[alphabetSizeAt])}).ModelAt())
	h, err := packfile.ParseHeader(file)
	if err != nil || h.IndexAt() > int64(len(file)) {
		return
	}
	reseal(file, h.ModelAt(), h.ModelSize)
	start := int64(0)
	for number := range h.Blocks() {
		end := int64(binary.LittleEndian.Uint32(file[int(h.DirectoryAt())+number*packfile.SlotSize:]))
		if block, err := packfile.OpenBlock(&h, number, reseal(file, h.IndexAt()+start, end-start)); err == nil {
			rows, _ := block.Rows()
			for _, row := range rows {
				reseal(file, h.DataAt()+row.At, int64(row.AttributesSize()))
				reseal(file, h.DataAt()+row.End()-int64(row.BodySize()), int64(row.BodySize()))
			}
		}
		start = end
	}
}

// readEveryWay checks that a pack of any bytes gives known errors, and the same result with and without a cache.
func readEveryWay(t *testing.T, file []byte, options ...pack.Option) {
	options = append(options, pack.WithMaxSize(1<<20))
	contents, faults := salvage(file, options...)
	for _, err := range faults {
		if !isRefusal(err) && !errors.Is(err, pack.ErrTooLarge) && !errors.Is(err, pack.ErrWrongModel) && !errors.Is(err, pack.ErrWrongBase) {
			t.Fatalf("an error of no kind: %v", err)
		}
	}
	r, err := pack.NewReader(bytes.NewReader(file), int64(len(file)), append(options, pack.WithSalvage(), pack.WithCacheSize(0))...)
	if err != nil {
		return
	}
	for e, err := range r.Entries() {
		if err != nil {
			continue
		}
		data, err := e.Append(nil)
		attributes, attributesErr := e.Attributes()
		if want, ok := contents[e.Name]; ok != (err == nil && attributesErr == nil) || ok && (want != fmt.Sprint(attributes)+string(data) || len(data) != e.Size) {
			t.Fatalf("%q reads otherwise with no cache: %v", e.Name, err)
		}
		if _, err := r.Find(e.Name); err != nil && len(faults) == 0 {
			t.Fatal(err)
		}
		_, _, _ = e.Base()
	}
	_ = fs.WalkDir(r, ".", func(string, fs.DirEntry, error) error { return nil })
}

func FuzzReader(f *testing.F) {
	f.Add(write(f, mixedInputs(f)))
	f.Add(write(f, nil))
	f.Add(write(f, mixedInputs(f), packer.WithFormat(2)))
	f.Add(write(f, remappedInputs(f, "remap-stripped"), packer.WithFormat(2)))
	f.Add(write(f, mixedInputs(f), packer.WithQuick()))
	f.Add(write(f, remappedInputs(f, "opt-stripped"), packer.WithQuick()))
	f.Add(write(f, inputsOf(testkit.LikeImages(4, 1<<10)), packer.WithFormat(2)))
	var twoBlocks []packer.Input
	for i := range packfile.MaxBlockEntries + 2 {
		twoBlocks = append(twoBlocks, inputOf(fmt.Sprintf("%d/%d.txt", i%5, i), nil))
	}
	f.Add(write(f, twoBlocks))
	f.Fuzz(func(t *testing.T, file []byte) {
		file = bytes.Clone(file)
		repair(file)
		readEveryWay(t, file)
	})
}

func FuzzOverlay(f *testing.F) {
	inputs := mixedInputs(f)
	var bases []*pack.Reader
	for i, coding := range codings {
		bases = append(bases, open(f, write(f, inputs, coding.option)))
		f.Add(uint8(i), write(f, hotfixOf(inputs), packer.WithOver(bases[i])))
		f.Add(uint8(i), write(f, spriteInputs(f, 6), packer.WithOver(bases[i]), packer.WithAdd()))
	}
	f.Fuzz(func(t *testing.T, base uint8, file []byte) {
		file = bytes.Clone(file)
		repair(file)
		readEveryWay(t, file, pack.WithOver(bases[int(base)%len(bases)]))
	})
}

func TestEveryBitFlipOfTheIndexWithChecksumsRepaired(t *testing.T) {
	t.Parallel()
	flipEveryBitOfTheIndex(t, write(t, mixedInputs(t)))
	flipEveryBitOfTheIndex(t, write(t, mixedInputs(t), packer.WithFormat(2)))
	flipEveryBitOfTheIndex(t, write(t, inputsOf(testkit.LikeImages(4, 1<<10)), packer.WithFormat(2)))
}

func flipEveryBitOfTheIndex(t *testing.T, file []byte) {
	header, err := packfile.ParseHeader(file)
	assert.NoError(t, err)
	for bit := range 8 * header.DataAt() {
		damaged := bytes.Clone(file)
		damaged[bit/8] ^= 1 << (bit % 8)
		repair(damaged)
		readEveryWay(t, damaged)
	}
}
