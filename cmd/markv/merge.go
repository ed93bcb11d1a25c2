package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/pack/packer"
)

type mergeFlags struct {
	packWriteFlags
	maxSize sizeFlag
	workers workersFlag
}

func mergeCommand(c *cli) *cobra.Command {
	var f mergeFlags
	command := &cobra.Command{
		Use:   "merge -o OUT PACK...",
		Short: "Flatten a stack of overlays, or join packs",
		Long: `Write one whole pack with the entries of all the PACKs. Coded bytes are kept
where they can be. An overlay goes on the packs before it, so name a stack
lowest first. Two unrelated packs may share a name only if the entries are equal.

Unless flags say otherwise, OUT has the model and the coding of the first pack,
and the highest format of any.`,
		Example: `  markv merge -o v2.mvp v1.mvp hotfix.mvp dlc.mvp
  markv merge -o all.mvp ui.mvp effects.mvp`,
		RunE: func(_ *cobra.Command, args []string) error { return f.run(c, args) },
	}
	f.register(c, command, fmt.Sprintf("%d, or more if a whole PACK has more", packer.DefaultMaxDepth))
	command.Flags().Lookup("format").Usage = "write format `N`: 1 or 2"
	f.maxSize.register(command)
	f.workers.register(command)
	return command
}

func (f *mergeFlags) run(c *cli, paths []string) error {
	if len(paths) == 0 {
		return usagef("name the packs to merge")
	}
	if err := f.check(); err != nil {
		return err
	}
	options, m, err := f.options(c, f.workers)
	if err != nil {
		return err
	}
	files := make([]input.File, len(paths))
	for i, path := range paths {
		if files[i], err = c.named(path); err != nil {
			return err
		}
	}
	if err := f.emit.checkOutput(c, f.output); err != nil {
		return err
	}

	stacks, err := openStacks(files, pack.WithModel(m), pack.WithMaxSize(int(f.maxSize)))
	readers := make([]*pack.Reader, len(stacks))
	for i, p := range stacks {
		defer p.Close()
		readers[i] = p.Reader
	}
	if err != nil {
		return err
	}
	written, err := f.write(c, options, func(w io.Writer, options ...packer.Option) error {
		return packer.Merge(w, readers, options...)
	})
	if err != nil {
		return f.blame(err, files)
	}
	c.notef("merged %s to %s; %s", report.Count(len(files), "pack"), report.Count(written.size, "byte"), written.reuse())
	return nil
}

// openStacks starts a stack with each whole pack, and puts each overlay on the stack before it.
// The stacks have to be closed even after an error.
func openStacks(files []input.File, options ...pack.Option) (stacks []*openPack, err error) {
	for i, file := range files {
		if i == 0 || isWholePack(file) {
			stacks = append(stacks, &openPack{advice: "name an overlay after the packs that it was made over, lowest first"})
		}
		if err := stacks[len(stacks)-1].push(file, options); err != nil {
			return stacks, err
		}
	}
	for _, p := range stacks {
		if err := p.checkBase(); err != nil {
			return stacks, err
		}
	}
	return stacks, nil
}
