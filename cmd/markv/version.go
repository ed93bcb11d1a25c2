package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/markv/markv/internal/format"
)

func versionCommand(c *cli) *cobra.Command {
	return &cobra.Command{
		Use:               "version",
		Short:             "Print the versions of markv and of its format",
		Args:              needArguments(0, "nothing more"),
		ValidArgsFunction: cobra.NoFileCompletions,
		Run:               func(*cobra.Command, []string) { c.printf("%s\n", version()) },
	}
}

func version() string {
	release := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		release = info.Main.Version
	}
	return fmt.Sprintf("markv %s, format %d, %s %s/%s", release, format.LatestVersion, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
