package model_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"slices"
	"testing"

	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/model"
	"github.com/markv/markv/model/train"
)

func TestBuiltinIsSmallAndRewritesToItself(t *testing.T) {
	t.Parallel()
	file := model.Builtin().Bytes()
	if len(file) > 128_000 {
		t.Errorf("the built-in model has %d bytes", len(file))
	}
	parsed, _, err := modelfile.Parse(file)
	if err != nil || !bytes.Equal(parsed.Bytes(), file) {
		t.Errorf("parsing and writing changes the file, or fails: %v", err)
	}
}

func smallModel(t testing.TB) []byte {
	samples := testkit.Samples(t)
	m, err := train.Train([]train.Set{{Modules: [][]byte{samples[0].Data, samples[20].Data}}}, train.Options{Pruning: 24, Bases: 1})
	if err != nil {
		t.Fatal(err)
	}
	return m.Bytes()
}

func TestEveryTruncationAndBitFlipIsRefused(t *testing.T) {
	t.Parallel()
	file := smallModel(t)
	for n := range file {
		if _, err := model.Load(file[:n]); err == nil {
			t.Fatalf("the first %d bytes load", n)
		}
	}
	for bit := range 8 * len(file) {
		file[bit/8] ^= 1 << (bit % 8)
		if _, err := model.Load(file); err == nil {
			t.Fatalf("it loads with bit %d flipped", bit)
		}
		file[bit/8] ^= 1 << (bit % 8)
	}
}

func TestErrors(t *testing.T) {
	t.Parallel()
	for file, want := range map[string]error{
		"\x03\x02\x23\x07":                       model.ErrNotModel,
		modelfile.Magic + "\x02":                 model.ErrTooNew,
		modelfile.Magic + "\x02 later":           model.ErrTooNew,
		string(model.Builtin().Bytes()) + "\x00": model.ErrCorrupt,
	} {
		if _, err := model.Load([]byte(file)); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestAbsurdModelsAreRefused(t *testing.T) {
	t.Parallel()
	last := func(m *modelfile.Model) *modelfile.Table { return &m.Tables[len(m.Tables)-1] }
	for name, spoil := range map[string]func(*modelfile.Model){
		"too few tables":      func(m *modelfile.Model) { m.Tables = m.Tables[:modelfile.Roots] },
		"cycle of parents":    func(m *modelfile.Model) { last(m).Parent = uint16(len(m.Tables) - 1) },
		"wrong root":          func(m *modelfile.Model) { m.Tables[modelfile.AtStart].Parent = modelfile.TextRoot },
		"root with an escape": func(m *modelfile.Model) { m.Tables[0].Code = []huffman.Entry{{}} },
		"incomplete code":     func(m *modelfile.Model) { last(m).Code = []huffman.Entry{{Symbol: 1, Length: 3}} },
		"unknown symbol":      func(m *modelfile.Model) { m.Tables[modelfile.NumberRoot].Code = []huffman.Entry{{Symbol: 4000}} },
		"unknown class":       func(m *modelfile.Model) { m.Ops[0].Inside = modelfile.Classes },
		"shape leads astray":  func(m *modelfile.Model) { m.Shapes[0].Next = modelfile.TextRoot },
		"empty word":          func(m *modelfile.Model) { m.Vocabulary[0] = "" },
		"huge base":           func(m *modelfile.Model) { m.Bases = []modelfile.Base{{Size: 1 << 30}} },
		"too many entries": func(m *modelfile.Model) {
			full := huffman.Build(slices.Repeat([]uint64{1}, 1024))
			m.Tables = append(m.Tables, slices.Repeat([]modelfile.Table{{Parent: modelfile.OperandRoot, Code: full}}, 1100)...)
		},
	} {
		m, _, err := modelfile.Parse(model.Builtin().Bytes())
		if err != nil {
			t.Fatal(err)
		}
		spoil(m)
		if _, err := model.Load(m.Bytes()); !errors.Is(err, model.ErrCorrupt) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// FuzzLoad repairs the checksum. Whatever then loads must code exactly, or say that its base is damaged.
func FuzzLoad(f *testing.F) {
	file, module := smallModel(f), testkit.Samples(f)[0].Data
	const start = len(modelfile.Magic) + 1
	f.Add(uint16(0), []byte{})
	f.Add(uint16(len(file)/2), []byte{1, 0, 4})
	f.Fuzz(func(t *testing.T, at uint16, change []byte) {
		damaged := slices.Clone(file[:len(file)-4])
		for i, b := range change {
			damaged[start+(int(at)+i)%(len(damaged)-start)] ^= b
		}
		m, err := model.Load(binary.LittleEndian.AppendUint32(damaged, crc32.ChecksumIEEE(damaged[start:])))
		var stream []byte
		if err == nil {
			stream, err = markv.NewEncoder(markv.WithModel(m)).Encode(nil, module)
		}
		if errors.Is(err, model.ErrCorrupt) {
			return
		}
		if back, err := markv.NewDecoder(markv.WithModel(m)).Decode(nil, stream); err != nil || !bytes.Equal(back, module) {
			t.Fatalf("the module does not come back: %v", err)
		}
	})
}
