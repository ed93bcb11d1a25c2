package main

import (
	"strconv"

	"github.com/rogpeppe/go-internal/testscript"
)

func init() {
	// sizeof puts a file's size in a variable.
	scriptCommands["sizeof"] = action("FILE VARIABLE", func(ts *testscript.TestScript, args []string) {
		ts.Setenv(args[1], strconv.Itoa(len(ts.ReadFile(args[0]))))
	})
}
