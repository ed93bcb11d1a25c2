package main

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/markv/markv/offload"
)

// compressionFlags are --format-version, --method and --level.
type compressionFlags struct {
	version, level int
	method         string
}

func (f *compressionFlags) register(command *cobra.Command) {
	flags := command.Flags()
	flags.IntVar(&f.version, "format-version", 0, "write version `N` of the header: 3 (the default), or 2 for LLVM 19")
	flags.StringVar(&f.method, "method", "", "compress with `METHOD`: zstd (the default) or zlib")
	flags.IntVar(&f.level, "level", 0, "compress at level `N`: 1 to 22 for zstd (default 3), 1 to 9 for zlib (6)")
	completeWith(command, "format-version", "2", "3")
	completeWith(command, "method", string(offload.Zstd), string(offload.Zlib))
}

// over returns settings with the flags that were given in place of their own, or a usage error.
func (f *compressionFlags) over(command *cobra.Command, settings offload.Compression) (offload.Compression, error) {
	given := command.Flags().Changed
	if given("format-version") && f.version == 0 || given("level") && f.level == 0 {
		return settings, usagef("there is no level or format version 0")
	}
	settings.Version, settings.Level = cmp.Or(f.version, settings.Version), f.level
	settings.Method = cmp.Or(offload.Method(strings.ToLower(f.method)), settings.Method)
	if err := settings.Check(0); err != nil {
		return settings, usageError{err}
	}
	return settings, nil
}
