package main

import (
	"bytes"
	"io"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/output"
	"github.com/markv/markv/cmd/markv/internal/report"
)

// emitFlags are --emit and --name, which turn a binary output into a C header.
type emitFlags struct{ format, name string }

func (f *emitFlags) register(command *cobra.Command) {
	command.Flags().StringVar(&f.format, "emit", "", "write `FORMAT` in place of binary: c, a header with a byte array")
	command.Flags().StringVar(&f.name, "name", "", "with --emit c, call the array `NAME`, not after the file")
	completeWith(command, "emit", "c")
}

// check returns a usage error if the flags make no sense.
func (f *emitFlags) check() error {
	switch {
	case f.format != "" && f.format != "c":
		return usagef("--emit: unknown format %q; want c", f.format)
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

// content is what to pass to c.outputs.Check.
func (f *emitFlags) content() output.Content { return f.format != "" }

// write writes data to path, as it is or as a header. Without --name, the array is named after the file namesake.
func (f *emitFlags) write(c *cli, path, namesake string, data []byte) error {
	if f.format != "" {
		name := f.name
		if name == "" {
			name = output.CIdentifier(namesake)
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
