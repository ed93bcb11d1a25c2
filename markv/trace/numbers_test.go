package trace_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/trace"
	"github.com/markv/markv/spirv"
)

// checkNumbers wants every bit of numbering at some id, but for the symbols that start or end a list.
func checkNumbers(t *testing.T, name string, tr *trace.Trace) {
	t.Helper()
	var want, got, lastRun int64
	for s := range tr.Symbols() {
		switch {
		case s.Kind != trace.Numbering:
		case slices.Contains([]string{"clues", "old tool", "bound"}, s.Method):
		case s.Method == "number" || strings.HasPrefix(s.Method, "run"):
			if s.Value == 0 {
				lastRun += s.Bits()
				continue
			}
			fallthrough
		default:
			want += s.Bits()
		}
	}
	for n := range tr.Numbers() {
		got += n.Bits
		if n.Method == "" {
			t.Fatalf("%s: %+v has no method", name, n)
		}
	}
	// A canonical "number" of 0 belongs to an id, though it looks like the end of a list.
	if got < want || got > want+lastRun {
		t.Errorf("%s: the ids have %d bits, and their symbols %d", name, got, want)
	}
}

func TestNumbersAreTheModulesIDs(t *testing.T) {
	t.Parallel()
	tracer := trace.New(nil)
	modules := slices.Concat(testkit.Samples(t)[:12], testkit.Modules(t, filepath.Join("..", "testdata", "remapped")))
	for coding, option := range map[string]markv.Option{"Markov": markv.WithFormat(2), "quick": markv.WithQuick()} {
		methods := map[string]bool{}
		for _, m := range modules {
			defines := map[uint32]spirv.Op{}
			for n := range assert.Must(tracer.Encode(m.Data, markv.LevelDefault, option)).Numbers() {
				defines[n.ID] = n.Op
				methods[n.Method] = true
				if n.Method == "predicted" && n.Bits != 0 {
					t.Errorf("%s, %s: %+v is not free", coding, m.Name, n)
				}
			}
			for _, in := range assert.Must(spirv.Parse(m.Data)).Instructions {
				if at, known := resultAt[in.Op]; known && defines[in.Operands[at]] != in.Op {
					t.Fatalf("%s, %s: %v is traced as %v", coding, m.Name, in, defines[in.Operands[at]])
				}
			}
		}
		for _, method := range []string{"gap", "hash", "name", "rest"} {
			if !methods[method] {
				t.Errorf("%s: no id is numbered by %q, only by %v", coding, method, methods)
			}
		}
	}
}

// resultAt says which operand is the result, for some common opcodes.
var resultAt = map[spirv.Op]int{spirv.OpLabel: 0, spirv.OpTypePointer: 0, spirv.OpLoad: 1, spirv.OpConstant: 1, spirv.OpVariable: 1}

// The ids count up from 1, and only the last leaps.
func TestAMoveIsAtItsID(t *testing.T) {
	t.Parallel()
	const moved, number = 30, 1000
	m := spirv.Module{Version: 0x00010000, Bound: number + 1}
	for id := uint32(1); id < moved; id++ {
		m.Instructions = append(m.Instructions, spirv.Instruction{Op: spirv.OpLabel, Operands: []uint32{id}})
	}
	m.Instructions = append(m.Instructions, spirv.Instruction{Op: spirv.OpLabel, Operands: []uint32{number}})
	numbers := slices.Collect(assert.Must(trace.New(nil).Module(assert.Must(m.MarshalBinary()), markv.LevelDefault)).Numbers())
	assert.Equal(t, len(numbers), moved)
	for _, n := range numbers {
		if (n.ID == number) != (n.Bits > 0) {
			t.Errorf("got %+v", n)
		}
	}
}
