package trace_test

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/streamfile"
	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/internal/testkit/awkward"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/trace"
	"github.com/markv/markv/model"
	"github.com/markv/markv/model/train"
	"github.com/markv/markv/spirv"
)

func checkSum(t *testing.T, name string, tr *trace.Trace) {
	t.Helper()
	var bits int64
	for s := range tr.Symbols() {
		bits += s.Bits()
		if text := s.String(); text == "" || strings.ContainsFunc(text, unicode.IsControl) || s.CodeBits < 0 || s.Table == nil && s.CodeBits != 0 {
			t.Fatalf("%s: symbol %q is %#v", name, text, s)
		}
		checkPath(t, name, s)
	}
	if want := 8 * int64(len(tr.Stream)); bits != want {
		t.Errorf("%s: symbols have %d bits, and the stream %d", name, bits, want)
	}
	checkNumbers(t, name, tr)
}

// checkPath holds the lengths that the model's tables give against the bits that the decoder read.
func checkPath(t *testing.T, name string, s trace.Symbol) {
	if s.Table == nil {
		return
	}
	bits := 0
	for _, word := range s.Path() {
		bits += word.Bits
	}
	direct, ok := s.Table.CodeBits(s.Index)
	if int64(bits) != s.CodeBits || len(s.Path()) != s.Escapes+1 || !ok || s.Escapes == 0 && direct != bits {
		t.Fatalf("%s: %q took %d bits, but its path is %v and its table says %d", name, s, s.CodeBits, s.Path(), direct)
	}
}

func TestBitsAddUpToTheStream(t *testing.T) {
	t.Parallel()
	tracer := trace.New(nil)
	for _, m := range slices.Concat(testkit.Samples(t), awkward.Modules()) {
		tr, err := tracer.Module(m.Data, markv.LevelDefault)
		if err != nil {
			t.Fatal(m.Name, err)
		}
		if want, _ := markv.Encode(nil, m.Data); !bytes.Equal(tr.Stream, want) {
			t.Errorf("%s: the traced stream is not the encoder's", m.Name)
		}
		checkSum(t, m.Name, tr)
	}
}

func TestEveryInstructionIsLocated(t *testing.T) {
	t.Parallel()
	tracer := trace.New(nil)
	for _, m := range testkit.Samples(t) {
		tr, err := tracer.Module(m.Data, markv.LevelFast)
		if err != nil {
			t.Fatal(err)
		}
		ops := map[int]spirv.Op{}
		for s := range tr.Symbols() {
			if s.Offset != 0 {
				ops[s.Offset] = s.Op
			}
		}
		parsed, err := spirv.Parse(m.Data)
		if err != nil {
			t.Fatal(err)
		}
		offset := spirv.HeaderWords
		for _, in := range parsed.Instructions {
			if op, ok := ops[offset]; !ok || op != in.Op {
				t.Fatalf("%s: word %d is %v, traced as %v", m.Name, offset, in.Op, op)
			}
			offset += 1 + len(in.Operands)
		}
		if len(ops) != len(parsed.Instructions) {
			t.Errorf("%s: %d offsets for %d instructions", m.Name, len(ops), len(parsed.Instructions))
		}
	}
}

func TestStreamOfAnyLevelModelAndBase(t *testing.T) {
	t.Parallel()
	samples := testkit.Samples(t)
	var modules [][]byte
	for _, m := range samples {
		if strings.HasPrefix(m.Name, "variants/") {
			modules = append(modules, m.Data)
		}
	}
	trained, err := train.Train([]train.Set{{Modules: modules[1:]}}, train.Options{Bases: 2})
	if err != nil {
		t.Fatal(err)
	}
	tracer := trace.New(trained)
	for _, level := range []markv.Level{markv.LevelFast, markv.LevelDefault, markv.LevelBest} {
		for _, encoder := range []*markv.Encoder{markv.NewEncoder(markv.WithLevel(level)), markv.NewEncoder(markv.WithLevel(level), markv.WithModel(trained))} {
			encoded, _ := encoder.Encode(nil, modules[0])
			tr, err := tracer.Stream(encoded)
			if err != nil {
				t.Fatal(err)
			}
			if !bytes.Equal(tr.Stream, encoded) || !bytes.Equal(tr.Module, modules[0]) {
				t.Errorf("level %d: the trace is of other bytes", level)
			}
			checkSum(t, "stream", tr)
		}
	}
}

func TestStreamOfAnotherEncoder(t *testing.T) {
	t.Parallel()
	module := testkit.Samples(t)[0].Data
	encoded, _ := markv.Encode(nil, module)
	header, body, _ := streamfile.Open(encoded)
	// The decoder's memory may be sized more generously than this encoder does.
	body.Bytes[0] |= 0x3C
	foreign := format.Seal(append(header.Append(nil), body.Bytes...), 0)
	if decoded, err := markv.Decode(nil, foreign); err != nil || !bytes.Equal(decoded, module) {
		t.Fatalf("the changed stream is not sound: %v", err)
	}
	tr, err := trace.New(nil).Stream(foreign)
	if err != nil {
		t.Fatal(err)
	}
	if tr.Reproduced() {
		t.Error("the encoder is said to write a stream that it does not")
	}
	checkSum(t, "foreign", tr)
}

func TestEveryFrozenStreamIsTraced(t *testing.T) {
	t.Parallel()
	for _, shelf := range testkit.Shelves {
		thaw := testkit.NewThaw(t, shelf)
		tracer := trace.New(nil) // which has to find a built-in model by its id
		if !shelf.Builtin {
			tracer = trace.New(assert.Must(model.Load(thaw.Model())))
		}
		for _, file := range thaw.Files() {
			if file.Stream == nil {
				continue
			}
			tr, err := tracer.Stream(file.Stream)
			if err != nil {
				t.Fatalf("%s: %v", file.Name, err)
			}
			checkSum(t, file.Name, tr)
		}
	}
}

func TestErrors(t *testing.T) {
	t.Parallel()
	tracer := trace.New(nil)
	if _, err := tracer.Module([]byte("text"), markv.LevelDefault); !errors.Is(err, markv.ErrNotSPIRV) {
		t.Errorf("got %v, want ErrNotSPIRV", err)
	}
	encoded, _ := markv.Encode(nil, testkit.Samples(t)[0].Data)
	if _, err := tracer.Stream(encoded[:len(encoded)-1]); !errors.Is(err, markv.ErrCorrupt) {
		t.Errorf("got %v, want ErrCorrupt", err)
	}
}

func TestSymbolsStopsEarly(t *testing.T) {
	t.Parallel()
	tr, err := trace.New(nil).Module(testkit.Samples(t)[0].Data, markv.LevelDefault)
	if err != nil {
		t.Fatal(err)
	}
	for s := range tr.Symbols() { // the runtime panics if the iterator goes on after a break
		if s.Kind == trace.Shapes {
			return
		}
	}
	t.Error("no shape was traced")
}
