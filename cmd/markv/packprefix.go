package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/markv/markv/internal/format/packfile"
)

// A prefixFlag is --prefix, which holds for the inputs after it. A mark inside an input's own argument could not do
// this job, as any such argument may be a file's name.
type prefixFlag struct {
	flags  *pflag.FlagSet
	starts []prefixStart
}

type prefixStart struct {
	prefix string
	input  int // how many inputs come before it
}

func (f *prefixFlag) register(command *cobra.Command) {
	f.flags = command.Flags()
	f.flags.Var(f, "prefix", "put the inputs after this flag in the pack's `FOLDER`; . is the top")
}

func (f *prefixFlag) Type() string { return "FOLDER" }

func (f *prefixFlag) String() string { return "" }

// Set is called while the command line is parsed, so the flag set has only the inputs before the flag.
func (f *prefixFlag) Set(text string) error {
	prefix := strings.TrimSuffix(filepath.ToSlash(text), "/")
	prefix = strings.TrimPrefix(prefix, "./")
	if text == "" || prefix == "." {
		prefix = ""
	} else if err := packfile.CheckName(prefix); err != nil {
		return fmt.Errorf("want a relative path such as dlc/ui: %w", err)
	}
	f.starts = append(f.starts, prefixStart{prefix, f.flags.NArg()})
	return nil
}

// check returns a usage error if a prefix holds for none of the inputs.
func (f *prefixFlag) check(inputs int) error {
	end := inputs
	for _, start := range slices.Backward(f.starts) {
		if start.input == end && start.prefix != "" {
			return usagef("--prefix %s has no input after it; it goes before the inputs that it is for", start.prefix)
		}
		end = start.input
	}
	return nil
}

// of returns the prefix of the input with an index.
func (f *prefixFlag) of(input int) string {
	for _, start := range slices.Backward(f.starts) {
		if start.input <= input {
			return start.prefix
		}
	}
	return ""
}
