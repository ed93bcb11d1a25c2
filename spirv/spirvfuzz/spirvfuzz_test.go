package spirvfuzz_test

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/markv/markv/internal/grammar"
	"github.com/markv/markv/internal/testkit/awkward"
	"github.com/markv/markv/spirv"
	"github.com/markv/markv/spirv/spirvfuzz"
)

func TestGenerateCoversTheGrammarSoundly(t *testing.T) {
	t.Parallel()
	type key struct {
		set    *grammar.Set
		opcode uint32
	}
	seen := map[key]bool{}
	for seed := range uint64(6000) {
		module := spirvfuzz.Generate(seed)
		// Renumber refuses a module with any word that the grammar does not explain. It may also
		// refuse one in which the grammar and real producers disagree about which words are ids.
		if _, err := spirv.Renumber(module); err != nil && !strings.HasSuffix(err.Error(), "may be ids or literals") {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if err := spirv.Validate(module); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		m, _ := spirv.Parse(module)
		sets := map[uint32]*grammar.Set{}
		for _, in := range m.Instructions {
			seen[key{grammar.Core(), uint32(in.Op)}] = true
			switch in.Op {
			case spirv.OpExtInstImport:
				i := slices.IndexFunc(grammar.Extended(), func(s *grammar.Set) bool {
					return slices.Equal(in.Operands[1:], spirv.StringWords(s.ImportName))
				})
				sets[in.Operands[0]] = grammar.Extended()[i]
			case spirv.OpExtInst:
				seen[key{sets[in.Operands[2]], in.Operands[3]}] = true
			}
		}
	}
	for _, set := range append([]*grammar.Set{grammar.Core()}, grammar.Extended()...) {
		for _, in := range set.Instructions {
			if !seen[key{set, in.Opcode}] {
				t.Errorf("never made %s %s", set.ImportName, in.Name)
			}
		}
	}
}

func TestMutateReachesEveryFault(t *testing.T) {
	t.Parallel()
	var faults strings.Builder
	for seed := range uint64(1000) {
		module := spirvfuzz.Generate(seed)
		mutant := spirvfuzz.Mutate(module, seed)
		if !bytes.Equal(module, spirvfuzz.Generate(seed)) {
			t.Fatalf("seed %d: Mutate changed its input", seed)
		}
		_, err := spirv.Renumber(spirvfuzz.Mutate(mutant, seed+1))
		if errors.Is(err, spirv.ErrNotSPIRV) {
			t.Fatalf("seed %d: the magic is lost", seed)
		}
		fmt.Fprintln(&faults, err)
	}
	for _, fault := range []string{
		"ends inside a word", "ends inside Op", "word count of zero", "too few words", "no terminator", "id of zero", "the bound is",
		"a second time", "unknown opcode", "unknown extended", "unknown enum", "more words than", "<nil>",
	} {
		if !strings.Contains(faults.String(), fault) {
			t.Errorf("no mutant has %q", fault)
		}
	}
}

// The digest changes with the generator or the grammar, but never with the platform.
func TestSameBytesOnEveryMachine(t *testing.T) {
	t.Parallel()
	digest := sha256.New()
	for seed := range uint64(200) {
		digest.Write(spirvfuzz.Mutate(spirvfuzz.Generate(seed), seed))
	}
	if got := fmt.Sprintf("%.8x", digest.Sum(nil)); got != "e5dca1696c4ed419" {
		t.Errorf("the digest is %s", got)
	}
}

func TestShrinkKeepsEachFault(t *testing.T) {
	t.Parallel()
	cause := func(module []byte) string {
		if fault, ok := errors.AsType[*spirv.MalformedError](spirv.Validate(module)); ok {
			return strings.Map(func(r rune) rune { return max(r, '9') }, fault.Reason) // whatever its numbers
		}
		return ""
	}
	for _, m := range awkward.Malformed() {
		small := spirvfuzz.Shrink(m.Data, func(module []byte) bool { return cause(module) == cause(m.Data) })
		if cause(small) != cause(m.Data) || len(small) > 72 {
			t.Errorf("%s: %d bytes, with %v", m.Name, len(small), spirv.Validate(small))
		}
	}
	module := spirvfuzz.Generate(1)
	if got := spirvfuzz.Shrink(module, func([]byte) bool { return false }); !bytes.Equal(got, module) {
		t.Error("a module that does not fail was changed")
	}
}
