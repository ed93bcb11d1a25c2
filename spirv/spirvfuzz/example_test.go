package spirvfuzz_test

import (
	"fmt"
	"slices"

	"github.com/markv/markv/spirv"
	"github.com/markv/markv/spirv/spirvfuzz"
)

func Example() {
	// Stands for a tool with a fault: it cannot bear an OpSwitch.
	fails := func(module []byte) bool {
		m, err := spirv.Parse(module)
		return err == nil && slices.ContainsFunc(m.Instructions, func(in spirv.Instruction) bool { return in.Op == spirv.OpSwitch })
	}
	for seed := range uint64(100) {
		if module := spirvfuzz.Mutate(spirvfuzz.Generate(seed), seed); fails(module) {
			fmt.Println("fails on", len(spirvfuzz.Shrink(module, fails)), "bytes")
			break
		}
	}
	// Output: fails on 24 bytes
}
