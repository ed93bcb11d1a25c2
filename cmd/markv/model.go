package main

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/modelinfo"
	"github.com/markv/markv/cmd/markv/internal/output"
	"github.com/markv/markv/model"
)

func modelCommand(c *cli) *cobra.Command {
	command := &cobra.Command{
		Use:   "model",
		Short: "Describe, dump or export a model",
		Long:  "Each of these commands takes a model's file, or builtin-quick, and otherwise\nuses the built-in model.",
	}
	command.AddCommand(
		showModelCommand(c, "info", "Print a model's id and size, and how it was trained",
			func(m *model.Model, p *modelinfo.Provenance) result { return modelinfo.Describe(m, p) }),
		showModelCommand(c, "dump", "Print every table of a model",
			func(m *model.Model, p *modelinfo.Provenance) result { return modelinfo.DumpModel(m, p) }),
		exportModelCommand(c))
	return command
}

// optionalModel is the cobra.PositionalArgs of a command that takes [MODEL].
func optionalModel(command *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	return needArguments(1, "one model")(command, args)
}

// modelArgument returns the model that args name, or "" if they name none.
func modelArgument(args []string) string {
	if len(args) == 0 {
		return ""
	}
	return args[0]
}

func showModelCommand(c *cli, name, short string, show func(*model.Model, *modelinfo.Provenance) result) *cobra.Command {
	var format formatFlags
	command := &cobra.Command{
		Use:   name + " [MODEL]",
		Short: short,
		Args:  optionalModel,
		RunE: func(_ *cobra.Command, args []string) error {
			m, provenance, err := c.studiedModel(modelArgument(args))
			if err != nil {
				return err
			}
			return format.print(c, show(m, provenance))
		},
	}
	format.register(command)
	return command
}

func exportModelCommand(c *cli) *cobra.Command {
	var emit emitFlags
	var coding codingFlags
	var path string
	command := &cobra.Command{
		Use:   "export [--emit c] -o OUT [MODEL]",
		Short: "Write a model as a file or a C array, for the C decoder",
		Example: `  markv model export -o builtin.mvm
  markv model export --quick -o builtin-quick.mvm
  markv model export --emit c --name engine_model -o engine_model.h engine.mvm`,
		Args: optionalModel,
		RunE: func(_ *cobra.Command, args []string) error {
			if path == "" {
				return usagef("name the output with -o")
			}
			if err := cmp.Or(emit.check(), emit.checkName(path)); err != nil {
				return err
			}
			m, err := coding.loadModel(c, modelFlag(modelArgument(args)))
			if err != nil {
				return err
			}
			namesake := strings.TrimSuffix(path, filepath.Ext(path))
			if path == output.Stdout {
				namesake = "model"
			}
			return emit.write(c, path, namesake, m.Bytes())
		},
	}
	c.registerOutput(command, &path, "write to `OUT`, a file or -")
	emit.register(command)
	coding.registerQuick(command, "write the built-in model of the quick coding")
	return command
}
