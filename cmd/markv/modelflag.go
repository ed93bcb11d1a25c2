package main

import (
	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/modelinfo"
	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/model"
)

// builtinName stands for the built-in model where a command takes a model's path.
const builtinName = "builtin"

// A modelFlag is the path of a model, or "" or builtinName for the built-in one.
type modelFlag string

func (f modelFlag) isBuiltin() bool { return f == "" || f == builtinName }

func (f *modelFlag) register(command *cobra.Command) {
	command.Flags().StringVar((*string)(f), "model", "", "use the model in `FILE`, from markv train")
}

// load returns the model, or nil for the built-in one, which markv.WithModel accepts.
func (f modelFlag) load(c *cli) (*model.Model, error) {
	if f.isBuiltin() {
		return nil, nil
	}
	file, err := c.named(string(f))
	if err != nil {
		return nil, err
	}
	m, err := file.Model()
	if err != nil || c.maxSize == nil {
		return m, err
	}
	return m, file.Wrap((*coding.Handle)(m).Model().CheckBases(int(*c.maxSize)))
}

// studiedModel loads a model with its provenance, which is nil if there is none that fits.
func (c *cli) studiedModel(path string) (*model.Model, *modelinfo.Provenance, error) {
	if modelFlag(path).isBuiltin() {
		return model.Builtin(), nil, nil
	}
	m, err := modelFlag(path).load(c)
	if err != nil {
		return nil, nil, err
	}
	c.protect(modelinfo.ProvenancePath(path))
	provenance, err := modelinfo.ReadProvenance(path, m)
	c.warn(err)
	return m, provenance, nil
}
