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

// An adaptiveModel starts from markv's tables, and moves towards the symbols that it has seen in each.
// It is given only a trace.Context, so a decoder could do the same.
type adaptiveModel struct {
	seen  map[choice]float64
	total map[*trace.Table]float64
}

type choice struct {
	table *trace.Table
	index int
}

func newAdaptiveModel() *adaptiveModel {
	return &adaptiveModel{map[choice]float64{}, map[*trace.Table]float64{}}
}

// probability adds up to at most 1 over the table's alphabet.
func (m *adaptiveModel) probability(c trace.Context, index int) float64 {
	const trust = 32 // a trained table counts for as much as so many symbols seen
	trained := 0.0
	if bits, ok := c.Table.CodeBits(index); ok {
		trained = math.Exp2(-float64(bits))
	}
	return (m.seen[choice{c.Table, index}] + trust*trained) / (m.total[c.Table] + trust)
}

func (m *adaptiveModel) learn(c trace.Context, index int) {
	m.seen[choice{c.Table, index}]++
	m.total[c.Table]++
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
		freshBits += newAdaptiveModel().price(t)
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
	fmt.Printf("%.1f%% learning from one module to the next\n", goingOn)
	fmt.Printf("%.1f%% starting afresh in each\n", afresh)
	// Output:
	// gain over the built-in tables, on the 68 modules of testdata/shaders:
	// 10.4% learning from one module to the next
	// 3.4% starting afresh in each
}
