package main

import (
	"regexp"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/input"
)

// moduleFlags are the flags of a command that reads modules.
type moduleFlags struct {
	maxSize        sizeFlag
	workers        workersFlag
	text           bool
	validate       bool
	strip          bool
	keepNames      string
	keepKernelInfo bool
	renumber       bool
	unwrap         unwrapFlags
}

// register adds --max-size, -j and --text.
func (f *moduleFlags) register(command *cobra.Command) {
	f.registerSerial(command)
	f.workers.register(command)
}

// registerSerial is register without -j, for a command that works on one thread.
func (f *moduleFlags) registerSerial(command *cobra.Command) {
	f.workers = 1
	f.maxSize.register(command)
	command.Flags().BoolVar(&f.text, "text", false, "in folders, also read C arrays and hex words from text files")
}

// registerRewrites adds --strip, --keep-names, --keep-kernel-info, --renumber and --validate.
func (f *moduleFlags) registerRewrites(command *cobra.Command) {
	flags := command.Flags()
	flags.BoolVar(&f.strip, "strip", false, "remove debug information (lossy)")
	flags.StringVar(&f.keepNames, "keep-names", "", "with --strip, keep the names that match `REGEXP`")
	flags.BoolVar(&f.keepKernelInfo, "keep-kernel-info", false, "with --strip, keep kernels' argument names and types, and the source language")
	flags.BoolVar(&f.renumber, "renumber", false, "give ids the numbers that cost least (lossy)")
	flags.BoolVar(&f.validate, "validate", false, "refuse malformed modules and false .spv files, in place of a warning")
}

// search returns what finds modules. A command may adjust it.
func (f *moduleFlags) search() input.Search {
	search := input.Search{
		What: "SPIR-V modules", Match: input.IsModule, Text: f.text, MaxSize: int(f.maxSize),
		Modules: true, Strict: f.validate, Unwrap: f.unwrap.unwrapping(int(f.maxSize)),
	}
	if !f.text {
		search.What = "binary SPIR-V modules"
	}
	return search
}

// reader returns what reads modules as the flags ask, or a usage error.
func (f *moduleFlags) reader() (input.Reader, error) {
	reader := input.Reader{MaxSize: int(f.maxSize), Validate: f.validate, Strip: f.strip, Renumber: f.renumber}
	reader.CanUnwrap = f.unwrap.store != nil
	if f.keepKernelInfo && !f.strip {
		return reader, usagef("--keep-kernel-info needs --strip")
	}
	reader.KeepKernelInfo = f.keepKernelInfo
	if f.keepNames == "" {
		return reader, nil
	}
	if !f.strip {
		return reader, usagef("--keep-names needs --strip")
	}
	var err error
	if reader.KeepNames, err = regexp.Compile(f.keepNames); err != nil {
		return reader, usagef("--keep-names: %w", err)
	}
	return reader, nil
}
