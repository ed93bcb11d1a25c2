package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/modelinfo"
	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/model"
)

// These stand for the built-in models where a command takes a model's path.
const (
	builtinName      = "builtin"
	builtinQuickName = "builtin-quick"
)

// builtinNameFor returns the name of the built-in model of one coding or the other.
func builtinNameFor(quick bool) string {
	if quick {
		return builtinQuickName
	}
	return builtinName
}

// A modelFlag is the path of a model, or the name of a built-in one, or "" if it is not given.
type modelFlag string

func (f modelFlag) isBuiltin() bool { return f == "" || f == builtinName || f == builtinQuickName }

func (f *modelFlag) register(command *cobra.Command) {
	command.Flags().StringVar((*string)(f), "model", "", "use the model in `FILE`, from markv train")
}

// load returns the model, or nil if none is given, which markv.WithModel accepts.
func (f modelFlag) load(c *cli) (*model.Model, error) {
	switch f {
	case "":
		return nil, nil
	case builtinName:
		return model.Builtin(), nil
	case builtinQuickName:
		return model.BuiltinQuick(), nil
	}
	file, err := c.named(string(f))
	if err != nil {
		return nil, err
	}
	c.protect(modelinfo.ProvenancePath(string(f)))

	m, err := file.Model()
	if err != nil || c.maxSize == nil {
		return m, err
	}
	return m, file.Wrap((*coding.Handle)(m).Model().CheckBases(int(*c.maxSize)))
}

// studiedModel loads a model with its provenance, which is nil if there is none that fits.
func (c *cli) studiedModel(path string) (*model.Model, *modelinfo.Provenance, error) {
	m, err := modelFlag(cmp.Or(path, builtinName)).load(c)
	if err != nil || modelFlag(path).isBuiltin() {
		return m, nil, err
	}
	provenance, err := modelinfo.ReadProvenance(path, m)
	c.warn(err)
	return m, provenance, nil
}
