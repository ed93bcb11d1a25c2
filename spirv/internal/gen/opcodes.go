package main

import (
	"fmt"
	"regexp"
	"strings"
)

var declaredOpcode = regexp.MustCompile(`(?m)^\s*(Op\w+)\s+Op = (\d+)\r?$`)

// opcodeConstants names each opcode. Khronos renames one when its extension is promoted, so the constants of
// the previous file are kept too: programs that use them must still compile.
func opcodeConstants(core *set, previous string) string {
	var current, former strings.Builder
	named := map[string]bool{}
	for _, in := range core.Instructions {
		named[in.Opname] = true
		fmt.Fprintf(&current, "%s Op = %d\n", in.Opname, in.Opcode)
	}
	for _, match := range declaredOpcode.FindAllStringSubmatch(previous, -1) {
		if name, opcode := match[1], match[2]; !named[name] {
			fmt.Fprintf(&former, "%s Op = %s\n", name, opcode)
		}
	}
	source := "// The opcodes, as the specification names them.\nconst (\n" + current.String() + ")\n"
	if former.Len() > 0 {
		source += "\n// The names that earlier specifications had.\nconst (\n" + former.String() + ")\n"
	}
	return source
}
