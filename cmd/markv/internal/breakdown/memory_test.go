package breakdown

import (
	"io"
	"runtime"
	"testing"

	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/trace"
	"github.com/markv/markv/model"
	"github.com/markv/markv/spirv"
)

// moduleOf returns count instructions without operands.
func moduleOf(t *testing.T, count int, opcode func(i int) spirv.Op) []byte {
	t.Helper()
	m := spirv.Module{Version: 0x00010000, Bound: 1}
	for i := range count {
		m.Instructions = append(m.Instructions, spirv.Instruction{Op: opcode(i)})
	}
	data, err := m.MarshalBinary()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func liveBytes() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the second empties the pools
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// A heapProbe measures the heap part of the way into a listing, and then refuses the rest.
type heapProbe struct{ written, live int }

func (p *heapProbe) Write(text []byte) (int, error) {
	const probeAt = 100_000
	p.written += len(text)
	if p.written < probeAt {
		return len(text), nil
	}
	if p.live == 0 {
		p.live = liveBytes()
	}
	return 0, io.ErrShortWrite
}

// It is not parallel, as it measures the heap of the whole process.
func TestListingIsNotHeld(t *testing.T) {
	checkListingIsNotHeld(t, model.Builtin())
	checkListingIsNotHeld(t, model.BuiltinQuick())
}

func checkListingIsNotHeld(t *testing.T, m *model.Model) {
	const timesModule = 8
	module := moduleOf(t, 1<<17, func(int) spirv.Op { return spirv.OpNop })
	traced, err := trace.New(m).Module(module, markv.LevelDefault)
	if err != nil {
		t.Fatal(err)
	}
	before := liveBytes()
	e := Explain("", traced)
	for form, write := range map[string]func(io.Writer) error{"text": e.WriteText, "JSON": e.WriteJSON, "CSV": e.WriteCSV, "HTML": e.Page().WriteHTML} {
		var probe heapProbe
		if err := write(&probe); err == nil {
			t.Errorf("%s: the writer's error is lost", form)
		}
		if held := probe.live - before; held > timesModule*len(module) {
			t.Errorf("%s holds %d bytes for a module of %d", form, held, len(module))
		}
	}
}

func TestTransitionsAreBounded(t *testing.T) {
	t.Parallel()
	c := newCensus()
	c.countInstructions(moduleOf(t, 2*maxTransitions, func(i int) spirv.Op { return spirv.Op(i) }))
	if len(c.transitions) != maxTransitions || len(c.instructions) != 2*maxTransitions {
		t.Errorf("%d transitions of %d opcodes", len(c.transitions), len(c.instructions))
	}
}
