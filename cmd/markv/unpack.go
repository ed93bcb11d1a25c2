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
		Use:   "unpack -o FOLDER PACK [PATTERN...]",
		Short: "Restore the entries of a pack",
		Long: `Write each entry of a pack to a file below FOLDER. If the pack is damaged or
cut short, every entry that is still whole is restored, and the lost are named.

` + patternHelp,
		Example: `  markv unpack -o shaders game.mvp
  markv unpack -o shaders game.mvp ui '*.frag.spv'
  markv unpack -o shaders --over v1.mvp hotfix.mvp`,
		Args: needPack,
		RunE: func(_ *cobra.Command, args []string) error { return f.run(c, args[0], args[1:]) },
	}
	c.registerOutput(command, &f.output, "write below `FOLDER`")
	f.register(command)
	f.offload.register(command, &f.maxSize)
	return command
}

func (f *unpackFlags) check(patterns []string) error {
	switch {
	case f.output == "":
		return usagef("name the output with -o")
	case len(patterns) > 0 && (f.offload.bundle || f.offload.batch):
		return usagef("--bundle and --batch rebuild whole containers, so they take one pack and no pattern")
	case !f.offload.bundle && !mayBeFolder(f.output):
		return usagef("-o %s is not a folder; markv get writes one entry", f.output)
	}
	return f.offload.check()
}

func (f *unpackFlags) run(c *cli, path string, patterns []string) error {
	if err := f.check(patterns); err != nil {
		return err
	}
	p, err := f.salvage(c, path)
	if err != nil {
		return err
	}
	defer p.Close()
	if f.offload.bundle || f.offload.batch {
		return f.offload.unpack(c, p, f.output)
	}

	folder := output.EntryFolder{Path: f.output, Files: &c.outputs}
	var size int64
	good, wanted, err := unpackEntries(c, p, patterns, func(e pack.Entry, data []byte) error {
		size += int64(len(data))
		return folder.Write(e.Name, data)
	})
	switch {
	case err != nil:
		return err
	case good < wanted:
		return p.wrap(fmt.Errorf("restored %s of %s", report.Number(good), p.outOf(wanted)))
	}
	c.notef("unpacked %s: %s", countEntries(good), report.Count(size, "byte"))
	return nil
}

// salvage opens the stack even if one of its files has the wrong length, which it reports.
func (f *unpackFlags) salvage(c *cli, path string) (*openPack, error) {
	files, options, err := f.stack(c, path)
	if err != nil {
		return nil, err
	}
	p, fault := openStack(files, options...)
	if fault == nil {
		return p, nil
	}
	p, err = openStack(files, append(options, pack.WithSalvage())...)
	if err == nil {
		c.fail(fault)
	}
	return p, err
}

func unpackEntries(c *cli, p *openPack, patterns []string, write visitor) (good, wanted int, err error) {
	const label = "unpacking"
	if len(patterns) == 0 {
		good, err = p.walk(c, label, write)
		return good, p.Len(), err
	}
	entries, err := p.choose(c, patterns)
	if err != nil {
		return 0, 0, err
	}
	good, err = p.read(c, label, entries, write)
	return good, len(entries), err
}
