// Command markv compresses SPIR-V modules, alone or in packs, and trains and studies the models that it codes with.
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/cmd/markv/internal/report"
)

const (
	exitFailure = 1
	exitUsage   = 2
)

func main() { os.Exit(run(os.Args[1:])) }

func run(args []string) int {
	c := new(cli)
	defer c.unwrapped.Close()
	if len(args) == 0 || args[0] != cobra.ShellCompRequestCmd {
		var err error
		if args, err = input.ExpandLists(args, c.outputs.Protect); err != nil {
			c.fail(err)
			return exitFailure
		}
	}
	root := rootCommand(c)
	root.SetArgs(args)
	if command, err := root.ExecuteC(); err != nil {
		fmt.Fprintf(os.Stderr, "markv: %s\nRun '%s --help' for usage.\n", report.Escape(err.Error()), command.CommandPath())
		return exitUsage
	}
	if c.failed() {
		return exitFailure
	}
	return 0
}

func rootCommand(c *cli) *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:   "markv",
		Short: "Compress SPIR-V",
		Long: `markv compresses SPIR-V shaders and kernels, and gives back the same bytes.

An input is a file, a folder, or - for standard input. @FILE stands for the
arguments in FILE, one to a line. The exit code is 1 if any input failed, and
2 for a mistake in the command line.`,
		Example: `  markv test shaders                see what it would save
  markv encode sky.frag.spv         write sky.frag.spv.markv
  markv pack -o game.mvp shaders    store a whole library, far smaller`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetOut(c.stdout())
	root.SetVersionTemplate("{{.Version}}\n")
	addGroup := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
		for _, command := range commands {
			command.GroupID = title
			root.AddCommand(command)
		}
	}
	addGroup("Single modules", encodeCommand(c), decodeCommand(c), testCommand(c), benchCommand(c), fuzzCommand(c))
	addGroup("Packs", packCommand(c), listCommand(c), getCommand(c), unpackCommand(c), verifyCommand(c), diffCommand(c), mergeCommand(c))
	addGroup("Models", trainCommand(c), evalCommand(c), statsCommand(c), explainCommand(c), modelCommand(c))
	addGroup("Programs, archives and offload containers", scanCommand(c), extractCommand(c), bundleCommand(c))
	root.AddCommand(versionCommand(c))
	root.InitDefaultCompletionCmd()
	c.adopt(root)
	return root
}

// adopt makes a command and those below it report their own failures, so that only usage errors reach cobra.
func (c *cli) adopt(command *cobra.Command) {
	for _, child := range command.Commands() {
		c.adopt(child)
	}
	if !command.Runnable() {
		command.Args, command.RunE = cobra.ArbitraryArgs, chooseCommand
		command.SuggestionsMinimumDistance = 2
	}
	if work := command.RunE; work != nil {
		command.RunE = func(command *cobra.Command, args []string) error {
			if flag := command.Flags().Lookup("max-size"); flag != nil {
				c.maxSize, _ = flag.Value.(*sizeFlag)
			}
			err := work(command, args)
			c.endProgress()
			if _, usage := errors.AsType[usageError](err); usage {
				return err
			}
			c.fail(err)
			return nil
		}
	}
}

// chooseCommand runs in place of a command that only has others below it.
func chooseCommand(command *cobra.Command, args []string) error {
	if len(args) == 0 {
		fmt.Fprintln(os.Stderr, command.UsageString())
		return usagef("no command given")
	}
	if similar := command.SuggestionsFor(args[0]); len(similar) > 0 {
		return usagef("unknown command %q; did you mean %q?", args[0], similar[0])
	}
	return usagef("unknown command %q", args[0])
}
