package trace_test

import (
	"fmt"
	"log"
	"math"
	"os"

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

// adaptiveCoder is the cost function of an arithmetic coder that starts each context with no knowledge.
type adaptiveCoder struct {
	counts map[[2]int]float64 // by table and symbol
	totals map[int]float64
}

func (c *adaptiveCoder) cost(table *trace.Table, index int) float64 {
	key := [2]int{table.Index, index}
	probability := (c.counts[key] + 1/float64(table.Symbols)) / (c.totals[table.Index] + 1)
	c.counts[key]++
	c.totals[table.Index]++
	return -math.Log2(probability)
}

// This prices markv's symbols with another entropy coder, in the same contexts.
func Example_anotherEntropyCoder() {
	module, err := os.ReadFile("../../testdata/shaders/glsl/tonemap.frag.spv")
	if err != nil {
		log.Fatal(err)
	}
	t, err := trace.New(nil).Module(module, markv.LevelDefault)
	if err != nil {
		log.Fatal(err)
	}
	coder := adaptiveCoder{map[[2]int]float64{}, map[int]float64{}}
	var ours, theirs float64
	for symbol := range t.Symbols() {
		ours += float64(symbol.Bits())
		theirs += float64(symbol.PlainBits)
		if symbol.Table != nil {
			theirs += coder.cost(symbol.Table, symbol.Index)
		}
	}
	fmt.Println("the untrained coder beats the raw module:", theirs < 8*float64(len(module)))
	fmt.Println("the untrained coder beats the trained tables:", theirs < ours)
	// Output:
	// the untrained coder beats the raw module: true
	// the untrained coder beats the trained tables: false
}
