package trace_test

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/internal/testkit/awkward"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/trace"
	"github.com/markv/markv/model"
	"github.com/markv/markv/model/train"
	"github.com/markv/markv/spirv"
)

func TestQuickBitsAddUp(t *testing.T) {
	t.Parallel()
	tracer := trace.New(nil)
	remapped := testkit.Modules(t, filepath.Join("..", "testdata", "remapped"))
	for _, m := range slices.Concat(testkit.Samples(t), awkward.Modules(), remapped) {
		encoded := assert.Must(tracer.Encode(m.Data, markv.LevelDefault, markv.WithQuick()))
		decoded := assert.Must(tracer.Stream(encoded.Stream))
		checkSum(t, m.Name, decoded)
		if !decoded.Reproduced() || decoded.Model != model.BuiltinQuick().ID() {
			t.Errorf("%s: its stream is not traced as the quick encoder's own", m.Name)
		}
	}
}

func TestQuickStreamWithABase(t *testing.T) {
	t.Parallel()
	variants := testkit.Modules(t, filepath.Join(testkit.Root(), "testdata", "shaders", "variants"))
	trained := assert.Must(train.Train([]train.Set{{Modules: [][]byte{variants[0].Data}}}, train.Options{Quick: true, Bases: 1}))
	traced := assert.Must(trace.New(trained).Module(variants[1].Data, markv.LevelDefault))
	checkSum(t, "a variant", traced)
	if !slices.ContainsFunc(slices.Collect(traced.Symbols()), func(s trace.Symbol) bool { return s.Method == "copy from base" }) {
		t.Error("nothing is copied from the base")
	}
}

// A literal that is said outright can be held against the module, which shows that its place is right.
func TestQuickSymbolsAreAtTheirOperands(t *testing.T) {
	t.Parallel()
	tracer := trace.New(model.BuiltinQuick())
	seen := map[trace.Kind]int{}
	for _, m := range testkit.Samples(t) {
		instructions := map[int]spirv.Instruction{}
		offset := spirv.HeaderWords
		for _, in := range assert.Must(spirv.Parse(m.Data)).Instructions {
			instructions[offset] = in
			offset += 1 + len(in.Operands)
		}
		accounted := map[int]bool{}
		for s := range assert.Must(tracer.Module(m.Data, markv.LevelDefault)).Symbols() {
			if s.Offset == 0 {
				continue
			}
			seen[s.Kind]++
			in, known := instructions[s.Offset]
			if !known || in.Op != s.Op || s.Operand > len(in.Operands) || !fitsOperand(s, in) {
				t.Fatalf("%s: %v %q is put at operand %d of %v at word %d", m.Name, s.Kind, s, s.Operand, in, s.Offset)
			}
			if s.Copied || s.Method == "shape" {
				accounted[s.Offset] = true
			}
		}
		if len(accounted) != len(instructions) {
			t.Errorf("%s: %d of %d instructions have a shape or are copied", m.Name, len(accounted), len(instructions))
		}
	}
	assert.Equal(t, len(seen), len([]trace.Kind{trace.Shapes, trace.IDs, trace.Literals, trace.Strings, trace.Numbering, trace.Copies}))
}

func fitsOperand(s trace.Symbol, in spirv.Instruction) bool {
	switch {
	case s.Kind == trace.Strings && in.Op == spirv.OpName:
		return s.Operand == 2
	case s.Kind == trace.Numbering && in.Op == spirv.OpLoad:
		return s.Operand == 2
	case s.Kind == trace.Literals && s.Method == "literal" && (in.Op == spirv.OpConstant || in.Op == spirv.OpDecorate):
		return in.Operands[s.Operand-1] == s.Value
	}
	return true
}

func TestQuickTraceStopsAnywhere(t *testing.T) {
	t.Parallel()
	const stride = 37
	traced := assert.Must(trace.New(model.BuiltinQuick()).Module(testkit.Samples(t)[0].Data, markv.LevelDefault))
	all := slices.Collect(traced.Symbols())
	for last := 0; last < len(all); last += stride {
		seen := 0
		traced.Symbols()(func(trace.Symbol) bool {
			seen++
			return seen <= last
		})
		assert.Equal(t, seen, last+1)
	}
}
