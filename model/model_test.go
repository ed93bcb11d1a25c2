package model_test

import (
	"bytes"
	"errors"
	"slices"
	"testing"

	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/testkit"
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

func smallModel(t testing.TB, quick bool) []byte {
	samples := testkit.Samples(t)
	m, err := train.Train([]train.Set{{Modules: [][]byte{samples[0].Data, samples[20].Data}}}, train.Options{Pruning: 24, Bases: 1, Quick: quick})
	if err != nil {
		t.Fatal(err)
	}
	return m.Bytes()
}

func TestEveryTruncationAndBitFlipIsRefused(t *testing.T) {
	t.Parallel()
	refusesCutsAndFlips(t, smallModel(t, false))
	refusesCutsAndFlips(t, smallModel(t, true))
}

func refusesCutsAndFlips(t *testing.T, file []byte) {
	for damage, damaged := range testkit.CutsAndFlips(file) {
		if _, err := model.Load(damaged); err == nil {
			t.Fatalf("it loads after %s", damage)
		}
	}
}

func TestErrors(t *testing.T) {
	t.Parallel()
	for file, want := range map[string]error{
		"\x03\x02\x23\x07":                       model.ErrNotModel,
		modelfile.Magic + "\x03":                 model.ErrTooNew,
		modelfile.Magic + "\x03 later":           model.ErrTooNew,
		modelfile.Magic + "\x02 garbled":         model.ErrCorrupt,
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

func FuzzLoad(f *testing.F) {
	files := map[bool][]byte{false: smallModel(f, false), true: smallModel(f, true)}
	module := testkit.Samples(f)[0].Data
	for quick, file := range files {
		f.Add(uint16(0), []byte{}, quick)
		f.Add(uint16(len(file)/2), []byte{1, 0, 4}, quick)
	}
	f.Fuzz(func(t *testing.T, at uint16, change []byte, quick bool) {
		checkDamagedModel(t, files[quick], module, int(at), change)
	})
}
