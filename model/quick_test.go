package model_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/trace"
	"github.com/markv/markv/model"
	"github.com/markv/markv/model/train"
)

func parseQuick(t *testing.T, file []byte) *modelfile.Quick {
	parsed, _, err := modelfile.ParseQuick(file)
	assert.NoError(t, err)
	return parsed
}

func TestBuiltinQuickIsSmallAndRewritesToItself(t *testing.T) {
	t.Parallel()
	file := model.BuiltinQuick().Bytes()
	if len(file) > 128_000 || !model.BuiltinQuick().IsQuick() || model.Builtin().IsQuick() {
		t.Errorf("the model has %d bytes, or is for the wrong coding", len(file))
	}
	if !bytes.Equal(parseQuick(t, file).Bytes(), file) {
		t.Error("parsing and writing changes the file")
	}
}

func TestAbsurdQuickModelsAreRefused(t *testing.T) {
	t.Parallel()
	file := model.BuiltinQuick().Bytes()
	last := func(m *modelfile.Quick) *modelfile.Table { return &m.Tables[len(m.Tables)-1] }
	for name, spoil := range map[string]func(*modelfile.Quick){
		"cycle of parents":    func(m *modelfile.Quick) { last(m).Parent = uint16(len(m.Tables) - 1) },
		"wrong root":          func(m *modelfile.Quick) { m.Contexts[modelfile.AtFirstShape] = modelfile.QuickTextRoot },
		"root with an escape": func(m *modelfile.Quick) { m.Tables[modelfile.QuickShapeRoot].Code = []huffman.Entry{{}} },
		"incomplete code":     func(m *modelfile.Quick) { last(m).Code = []huffman.Entry{{Symbol: 1, Length: 3}} },
		"unknown symbol":      func(m *modelfile.Quick) { last(m).Code = []huffman.Entry{{Symbol: 4000}} },
		"shape leads astray":  func(m *modelfile.Quick) { m.Shapes[0].Next = modelfile.QuickTextRoot },
		"word leads astray":   func(m *modelfile.Quick) { m.Words[0].Next = modelfile.QuickShapeRoot },
		"value that carries":  func(m *modelfile.Quick) { m.Symbols[0] = modelfile.QuickSymbol{Least: 1<<32 - 1, Extra: 1} },
		"huge base":           func(m *modelfile.Quick) { m.Bases = []modelfile.Base{{Size: 1 << 30}} },
	} {
		m := parseQuick(t, file)
		spoil(m)
		if _, err := model.Load(m.Bytes()); !errors.Is(err, model.ErrCorrupt) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// checkDamagedModel changes a model's file and repairs its checksum.
// Whatever then loads must code exactly, or say that its base is damaged. It reports whether the model was used.
func checkDamagedModel(t *testing.T, file, module []byte, at int, change []byte) bool {
	const start = len(modelfile.Magic) + 1
	damaged := slices.Clone(file[:len(file)-4])
	for i, b := range change {
		damaged[start+(at+i)%(len(damaged)-start)] ^= b
	}
	m, err := model.Load(binary.LittleEndian.AppendUint32(damaged, crc32.ChecksumIEEE(damaged[start:])))
	var traced *trace.Trace
	if err == nil {
		traced, err = trace.New(m).Module(module, markv.LevelDefault)
	}
	if errors.Is(err, model.ErrCorrupt) {
		return false
	}
	assert.NoError(t, err)
	if back, err := markv.NewDecoder(markv.WithModel(m)).Decode(nil, traced.Stream); err != nil || !bytes.Equal(back, module) {
		t.Fatalf("with %x at %d, the module does not come back: %v", change, at, err)
	}
	return true
}

func TestQuickModelDamagedBehindAGoodChecksum(t *testing.T) {
	t.Parallel()
	tries := 300
	if testkit.SlowWanted() {
		tries *= 20
	}
	samples := testkit.Samples(t)
	set := train.Set{Modules: [][]byte{samples[0].Data, samples[20].Data}}
	file := assert.Must(train.Train([]train.Set{set}, train.Options{Quick: true, Bases: 1})).Bytes()
	random := rand.New(rand.NewPCG(1, 2))
	used := 0
	for i := range tries {
		if checkDamagedModel(t, file, samples[i%2*20].Data, random.IntN(len(file)), []byte{1 << random.IntN(8)}) {
			used++
		}
	}
	if used < tries/10 {
		t.Errorf("only %d of %d damaged models reached the encoder", used, tries)
	}
}
