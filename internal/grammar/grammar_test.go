package grammar_test

import (
	"fmt"
	"testing"

	"github.com/markv/markv/internal/grammar"
)

func Example() {
	store := grammar.Core().Lookup(62)
	fmt.Println(store.Name)
	for _, operand := range store.Operands {
		fmt.Println(" ", operand.Kind.Name, operand.Quantity == grammar.Optional)
	}
	fmt.Println(grammar.Import("GLSL.std.450").Lookup(13).Name)
	// Output:
	// OpStore
	//   IdRef false
	//   IdRef false
	//   MemoryAccess true
	// Sin
}

func TestLookupFindsExactlyWhatIsListed(t *testing.T) {
	t.Parallel()
	for _, set := range append([]*grammar.Set{grammar.Core()}, grammar.Extended()...) {
		listed := map[uint32]*grammar.Instruction{}
		for i, in := range set.Instructions {
			listed[in.Opcode] = &set.Instructions[i]
			for _, operand := range in.Operands {
				for _, e := range operand.Kind.Enumerants {
					if got := operand.Kind.Lookup(e.Value); got == nil || got.Name != e.Name {
						t.Errorf("%s %d is %v, want %s", operand.Kind.Name, e.Value, got, e.Name)
					}
				}
			}
		}
		for opcode := range uint32(1 << 16) {
			if got := set.Lookup(opcode); got != listed[opcode] {
				t.Errorf("set %q: opcode %d is %v, want %v", set.ImportName, opcode, got, listed[opcode])
			}
		}
	}
}

func TestImport(t *testing.T) {
	t.Parallel()
	for _, set := range grammar.Extended() {
		if grammar.Import(set.ImportName) != set {
			t.Errorf("%s is not found by its own name", set.ImportName)
		}
	}
	for name, first := range map[string]string{
		"NonSemantic.ClspvReflection.5":    "Kernel",
		"NonSemantic.Shader.DebugInfo.200": "DebugInfoNone",
	} {
		if set := grammar.Import(name); set == nil || set.Instructions[0].Name != first {
			t.Errorf("%s is not found", name)
		}
	}
	for _, name := range []string{"", "GLSL.std.460", "OpenCL.DebugInfo.200", "NonSemantic.ClspvReflection.", "NonSemantic.DebugPrintf2"} {
		if set := grammar.Import(name); set != nil {
			t.Errorf("%q gives %s", name, set.ImportName)
		}
	}
}
