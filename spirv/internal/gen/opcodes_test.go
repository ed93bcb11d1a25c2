package main

import (
	"strings"
	"testing"
)

func TestRenamedOpcodesKeepTheirConstants(t *testing.T) {
	t.Parallel()
	core := &set{Instructions: []instruction{{Opname: "OpNop"}, {Opname: "OpTraceKHR", Opcode: 5000}}}
	source := opcodeConstants(core, "const (\n\tOpNop     Op = 0\n\tOpTraceNV Op = 5000\n)\n")
	for _, constant := range []string{"OpNop Op = 0", "OpTraceKHR Op = 5000", "OpTraceNV Op = 5000"} {
		if n := strings.Count(source, constant); n != 1 {
			t.Errorf("%q stands %d times in\n%s", constant, n, source)
		}
	}
	if again := opcodeConstants(core, source); again != source {
		t.Errorf("a second run gives\n%s", again)
	}
}
