package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/output"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/markv/pack"
)

type unpackFlags struct {
	packReadFlags
	output  string
	offload offloadUnpackFlags
}

func unpackCommand(c *cli) *cobra.Command {
	var f unpackFlags
	command := &cobra.Command{
		Use:   "unpack -o FOLDER PACK",
		Short: "Restore every entry of a pack",
		Long: `Write each entry of a pack to a file below FOLDER. If the pack is damaged or
cut short, every entry that is still whole is restored, and the lost are named.`,
		Example: `  markv unpack -o shaders game.mvp`,
		Args:    needArguments(1, "one pack"),
		RunE:    func(_ *cobra.Command, args []string) error { return f.run(c, args[0]) },
	}
	c.registerOutput(command, &f.output, "write below `FOLDER`")
	f.register(command)
	f.offload.register(command, &f.maxSize)
	return command
}

func (f *unpackFlags) check() error {
	switch {
	case f.output == "":
		return usagef("name the output with -o")
	case !f.offload.bundle && !mayBeFolder(f.output):
		return usagef("-o %s is not a folder; markv get writes one entry", f.output)
	}
	return f.offload.check()
}

func (f *unpackFlags) run(c *cli, path string) error {
	if err := f.check(); err != nil {
		return err
	}
	p, err := f.open(c, path, pack.WithSalvage())
	if err != nil {
		return err
	}
	defer p.Close()
	if whole, err := openPackFile(p.file); err != nil {
		c.fail(err) // its length is wrong
	} else {
		whole.Close()
	}
	if f.offload.bundle || f.offload.batch {
		return f.offload.unpack(c, p, f.output)
	}

	folder, size := output.EntryFolder{Path: f.output, Files: &c.outputs}, int64(0)
	good, err := p.walk(c, c.startProgress("unpacking", int64(p.Len())), func(e pack.Entry, data []byte) error {
		size += int64(len(data))
		return folder.Write(e.Name, data)
	})
	switch c.endProgress(); {
	case err != nil:
		return err
	case good < p.Len():
		return p.wrap(fmt.Errorf("restored %s of %s", report.Number(good), countEntries(p.Len())))
	}
	c.notef("unpacked %s: %s", countEntries(good), report.Count(size, "byte"))
	return nil
}
