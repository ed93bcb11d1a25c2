package spirvfuzz_test

import (
	"bytes"
	"os/exec"
	"testing"

	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/internal/testkit/assert"
	"github.com/markv/markv/spirv"
	"github.com/markv/markv/spirv/spirvfuzz"
)

var forParsers = spirvfuzz.Options{LittleEndian: true, Parsable: true}

func TestLittleEndianChangesOnlyTheByteOrder(t *testing.T) {
	t.Parallel()
	turned := 0
	for seed := range uint64(100) {
		m := assert.Must(spirv.Parse(spirvfuzz.Generate(seed)))
		if m.BigEndian {
			turned++
		}
		m.BigEndian = false
		if !bytes.Equal(spirvfuzz.GenerateWith(seed, spirvfuzz.Options{LittleEndian: true}), assert.Must(m.MarshalBinary())) {
			t.Fatalf("seed %d gives another module", seed)
		}
	}
	if turned == 0 {
		t.Error("no seed gave a big-endian module")
	}
}

func TestParsableModulesAreAsVaried(t *testing.T) {
	t.Parallel()
	opcodes := func(options spirvfuzz.Options) int {
		seen := map[spirv.Op]bool{}
		for seed := range uint64(1000) {
			module := spirvfuzz.GenerateWith(seed, options)
			assert.NoError(t, spirv.Validate(module))
			for _, in := range assert.Must(spirv.Parse(module)).Instructions {
				seen[in.Op] = true
			}
		}
		return len(seen)
	}
	plain, parsable := opcodes(spirvfuzz.Options{}), opcodes(forParsers)
	t.Logf("%d opcodes with no options, and %d with both", plain, parsable)
	if parsable < plain*99/100 {
		t.Errorf("parsable modules reach %d opcodes, and others %d", parsable, plain)
	}
}

func TestSpirvDisAcceptsParsableModules(t *testing.T) {
	t.Parallel()
	const seeds = 200
	tool := testkit.RecentSPIRVTool(t, "spirv-dis")
	refused := 0
	for seed := range uint64(seeds) {
		command := exec.Command(tool, "-")
		command.Stdin = bytes.NewReader(spirvfuzz.GenerateWith(seed, forParsers))
		var complaint bytes.Buffer
		command.Stderr = &complaint
		if err := command.Run(); err != nil {
			t.Logf("seed %d: %v: %s", seed, err, &complaint)
			refused++
		}
	}
	if refused > seeds/100 {
		t.Errorf("spirv-dis refuses %d of %d modules", refused, seeds)
	}
}
