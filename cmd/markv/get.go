package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/output"
)

type getFlags struct {
	packReadFlags
	output string
}

func getCommand(c *cli) *cobra.Command {
	var f getFlags
	command := &cobra.Command{
		Use:   "get [-o OUT] PACK NAME",
		Short: "Read one entry of a pack",
		Long:  `Write one entry of a pack to standard output, or to OUT. NAME is as markv list shows it.`,
		Example: `  markv get -o sky.frag.spv game.mvp sky/sky.frag.spv
  markv get game.mvp sky/sky.frag.spv | spirv-dis
  markv get --over v1.mvp -o sky.frag.spv hotfix.mvp sky/sky.frag.spv`,
		Args: needArguments(2, "a pack and the name of an entry"),
		RunE: func(_ *cobra.Command, args []string) error { return f.run(c, args[0], args[1]) },
	}
	c.registerOutput(command, &f.output, "write to the file `OUT`")
	f.register(command)
	return command
}

func (f *getFlags) run(c *cli, path, name string) error {
	p, err := f.open(c, path)
	if err != nil {
		return err
	}
	defer p.Close()
	entry, err := p.Find(filepath.ToSlash(name))
	if errors.Is(err, fs.ErrNotExist) {
		return p.wrap(fmt.Errorf("no entry is named %q; markv list shows the names", name))
	} else if err != nil {
		return p.wrap(err)
	}
	data, err := entry.Append(nil)
	if err != nil {
		return p.wrap(err)
	}
	return c.outputs.Write(cmp.Or(f.output, output.Stdout), output.Binary, data)
}
