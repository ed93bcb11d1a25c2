package trace_test

import (
	"fmt"
	"log"
	"math"
	"os"
	"path/filepath"

	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/trace"
)

func ExampleTracer_Module() {
	module, err := os.ReadFile("../../testdata/shaders/glsl/tonemap.frag.spv")
	if err != nil {
		log.Fatal(err)
	}
	t, err := trace.New(nil).Module(module, markv.LevelDefault)
	if err != nil {
		log.Fatal(err)
	}
	var bits int64
	for symbol := range t.Symbols() {
		bits += symbol.Bits()
	}
	fmt.Println("every bit is accounted for:", bits == 8*int64(len(t.Stream)))
	// Output: every bit is accounted for: true
}

// An adaptiveModel starts from markv's tables, and moves towards the symbols that it has seen: in the same table,
// and then in the very same context. It is given only a trace.Context, so a decoder could do the same.
type adaptiveModel struct {
	byTable   map[*trace.Table]counts
	byContext map[trace.Context]counts
	mass      map[*trace.Table]float64
}

func newAdaptiveModel() *adaptiveModel {
	return &adaptiveModel{map[*trace.Table]counts{}, map[trace.Context]counts{}, map[*trace.Table]float64{}}
}

// probability adds up to 1 over the table's alphabet.
func (m *adaptiveModel) probability(c trace.Context, index int) float64 {
	// A code wastes some of its room: after an escape, it still has words for the symbols that were passed over.
	if m.mass[c.Table] == 0 {
		for other := range c.Table.Symbols {
			m.mass[c.Table] += trained(c.Table, other)
		}
	}
	p := trained(c.Table, index) / m.mass[c.Table]
	p = m.byTable[c.Table].blend(index, p)
	return m.byContext[c].blend(index, p)
}

func (m *adaptiveModel) learn(c trace.Context, index int) {
	m.byTable[c.Table] = m.byTable[c.Table].with(index)
	m.byContext[c] = m.byContext[c].with(index)
}

// trained returns the probability that the length of a symbol's code stands for.
func trained(table *trace.Table, index int) float64 {
	bits, ok := table.CodeBits(index)
	if !ok {
		return 0
	}
	return math.Ldexp(1, -bits)
}

// counts says how often each symbol has been seen.
type counts struct {
	of    map[int]float64
	total float64
}

func (c counts) with(index int) counts {
	if c.of == nil {
		c.of = map[int]float64{}
	}
	c.of[index]++
	c.total++
	return c
}

// blend moves a probability towards the counts. The more varied they are, the less it trusts them.
func (c counts) blend(index int, p float64) float64 {
	weight := 6 + 3*float64(len(c.of))
	return (c.of[index] + weight*p) / (c.total + weight)
}

// price returns the bits of a whole stream, if an arithmetic coder wrote its code words with this model.
func (m *adaptiveModel) price(t *trace.Trace) (bits float64) {
	for symbol := range t.Symbols() {
		bits += float64(symbol.PlainBits)
		if symbol.Table != nil {
			bits -= math.Log2(m.probability(symbol.Context, symbol.Index))
			m.learn(symbol.Context, symbol.Index)
		}
	}
	return bits
}

// gains returns the percentage of the streams' bits that the model saves, in two ways. If it starts afresh, each
// module can still be decoded alone. If it goes on, a decoder has to read all the modules in order.
func gains(modules [][]byte) (afresh, goingOn float64) {
	tracer := trace.New(nil)
	shared := newAdaptiveModel()
	var tableBits, freshBits, sharedBits float64
	for _, module := range modules {
		t, err := tracer.Module(module, markv.LevelDefault)
		if err != nil {
			log.Fatal(err)
		}
		tableBits += 8 * float64(len(t.Stream))
		fresh := newAdaptiveModel()
		fresh.mass = shared.mass // which is of the tables alone
		freshBits += fresh.price(t)
		sharedBits += shared.price(t)
	}
	return 100 * (1 - freshBits/tableBits), 100 * (1 - sharedBits/tableBits)
}

// This prices the symbols of the repository's sample shaders with a small adaptive model.
func Example_adaptiveModel() {
	paths, err := filepath.Glob("../../testdata/shaders/*/*.spv")
	if err != nil {
		log.Fatal(err)
	}
	modules := make([][]byte, len(paths))
	for i, path := range paths {
		if modules[i], err = os.ReadFile(path); err != nil {
			log.Fatal(err)
		}
	}
	afresh, goingOn := gains(modules)
	fmt.Printf("gain over the built-in tables, on the %d modules of testdata/shaders:\n", len(modules))
	fmt.Printf("%.0f%% starting afresh in each\n", afresh)
	fmt.Printf("%.0f%% learning from one module to the next\n", goingOn)
	// Output:
	// gain over the built-in tables, on the 68 modules of testdata/shaders:
	// 6% starting afresh in each
	// 20% learning from one module to the next
}
