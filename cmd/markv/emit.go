package main

import (
	"bytes"
	"io"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/output"
	"github.com/markv/markv/cmd/markv/internal/report"
)

// emitFlags are --emit, --name and --extern, which turn a binary output into C.
type emitFlags struct {
	format, name string
	extern       bool
}

func (f *emitFlags) register(command *cobra.Command) {
	command.Flags().StringVar(&f.format, "emit", "", "write `FORMAT` in place of binary: c, a header with a byte array")
	command.Flags().StringVar(&f.name, "name", "", "with --emit c, call the array `NAME`, not after the file")
	command.Flags().BoolVar(&f.extern, "extern", false, "with --emit c, write a .c file, and beside it a .h that declares the array")
	completeWith(command, "emit", "c")
}

// check returns a usage error if the flags make no sense.
func (f *emitFlags) check() error {
	switch {
	case f.format != "" && f.format != "c":
		return usagef("--emit: unknown format %q; want c", f.format)
	case f.extern && f.format == "":
		return usagef("--extern needs --emit c")
	case f.name == "":
		return nil
	case f.format == "":
		return usagef("--name needs --emit c")
	}
	if err := output.CheckCName(f.name); err != nil {
		return usagef("--name: %w", err)
	}
	return nil
}

// checkOutput returns the refusal that writing to path would meet, so that a command can fail before long work.
func (f *emitFlags) checkOutput(c *cli, path string) error {
	if f.extern {
		return c.outputs.CheckExtern(path)
	}
	return c.outputs.Check(path, f.content())
}

// checkName returns a usage error if -o does not suit the flags.
func (f *emitFlags) checkName(path string) error {
	if f.extern && !output.IsCSource(path) {
		return usagef("--extern writes two files, so -o must name the .c or .cpp file; the .h goes beside it")
	}
	return nil
}

// suffix is the end of an output's name, where -o does not give it.
func (f *emitFlags) suffix() string {
	switch {
	case f.extern:
		return ".c"
	case f.format != "":
		return ".h"
	}
	return ""
}

func (f *emitFlags) content() output.Content { return f.format != "" }

// write writes data to path, as it is or as C. Without --name, the array is named after the file namesake.
func (f *emitFlags) write(c *cli, path, namesake string, data []byte) error {
	if f.format != "" {
		name := f.name
		if name == "" {
			name = output.CIdentifier(namesake)
		}
		if f.extern {
			return c.outputs.WriteExtern(path, name, data)
		}
		var err error
		if data, err = output.CHeader(name, data); err != nil {
			return report.InFile(path, err)
		}
	}
	return c.outputs.Write(path, f.content(), data)
}

// stream is write for bytes that need not all be in memory, unless they are to be a header.
func (f *emitFlags) stream(c *cli, path, namesake string, produce func(io.Writer) error) error {
	if f.format == "" {
		return c.outputs.Stream(path, output.Binary, produce)
	}
	var data bytes.Buffer
	if err := produce(&data); err != nil {
		return err
	}
	return f.write(c, path, namesake, data.Bytes())
}
