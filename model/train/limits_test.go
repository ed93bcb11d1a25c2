package train_test

import (
	"testing"

	"github.com/markv/markv/model/train"
	"github.com/markv/markv/spirv"
)

// unknownOpcodes returns a module that has one instruction of each of count opcodes.
func unknownOpcodes(t *testing.T, count int) []byte {
	t.Helper()
	const firstUnknown = 10_000
	m := spirv.Module{Version: 0x00010000, Bound: 3}
	for i := range count {
		m.Instructions = append(m.Instructions, spirv.Instruction{Op: spirv.Op(firstUnknown + i), Operands: []uint32{1, 2, 1, 2}})
	}
	data, err := m.MarshalBinary()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestMoreOpcodesThanShapes(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ opcodes, sets, shapes int }{{3001, 1, 128}, {1001, 8, 128}, {50_000, 1, 128}} {
		modules := [][]byte{unknownOpcodes(t, c.opcodes)}
		sets := make([]train.Set, c.sets)
		sets[0].Modules = modules
		m, err := train.Train(sets, train.Options{})
		if err != nil {
			t.Fatal(err)
		}
		exactSize(t, m, modules)
		if got := methodsUsed(t, m, modules)["shape"]; got != c.shapes {
			t.Errorf("%d opcodes in %d sets: %d have a shape, want %d", c.opcodes, c.sets, got, c.shapes)
		}
	}
}
