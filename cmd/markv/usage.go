package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/report"
)

type usageError struct{ error }

// usagef returns an error that is a mistake in the command line.
func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// needInputs is the cobra.PositionalArgs of a command that takes INPUT...
func needInputs(_ *cobra.Command, args []string) error {
	if len(args) == 0 {
		return usagef("no input given: name a file, a folder, or - for standard input")
	}
	return nil
}

// needArguments is the cobra.PositionalArgs of a command that takes n arguments, described by what.
func needArguments(n int, what string) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		if len(args) != n {
			return usagef("want %s, not %s", what, report.Count(len(args), "argument"))
		}
		return nil
	}
}
