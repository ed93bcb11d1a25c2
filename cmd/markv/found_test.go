package main

import (
	"maps"
	"slices"

	"github.com/rogpeppe/go-internal/testscript"
)

func init() {
	// holds checks that a folder has the bytes of these files and no others, whatever their names.
	scriptCommands["holds"] = check("FOLDER FILE...", func(ts *testscript.TestScript, args []string) bool {
		var want []string
		for _, name := range args[1:] {
			want = append(want, ts.ReadFile(name))
		}
		slices.Sort(want)
		return slices.Equal(slices.Sorted(maps.Values(readTree(ts, args[0]))), want)
	})
}
