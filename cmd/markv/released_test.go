package main

import (
	"fmt"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/markv/markv/internal/testkit"
)

func TestReleasedCommandsAndFlags(t *testing.T) {
	testkit.KeepsReleased(t, "commands", spellings(rootCommand(new(cli))))
}

// spellings has a line for each way to name a command or a flag, from this command down.
func spellings(command *cobra.Command) []string {
	path := command.CommandPath()
	lines := []string{path}
	for _, alias := range command.Aliases {
		lines = append(lines, path+" is also "+alias)
	}
	command.Flags().VisitAll(func(flag *pflag.Flag) {
		use := "takes a value"
		if flag.NoOptDefVal != "" {
			use = "stands alone"
		}
		lines = append(lines, fmt.Sprintf("%s --%s %s", path, flag.Name, use))
		if flag.Shorthand != "" {
			lines = append(lines, fmt.Sprintf("%s -%s is --%s", path, flag.Shorthand, flag.Name))
		}
	})
	for _, below := range command.Commands() {
		lines = append(lines, spellings(below)...)
	}
	return lines
}
