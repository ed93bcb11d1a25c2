package main

import (
	"fmt"
	"strings"
)

func opcodeConstants(core *set) string {
	var out strings.Builder
	out.WriteString("// The opcodes, as the specification names them.\nconst (\n")
	for _, in := range core.Instructions {
		fmt.Fprintf(&out, "%s Op = %d\n", in.Opname, in.Opcode)
	}
	return out.String() + ")\n"
}
