package main

import (
	"errors"
	"fmt"
	"path"
	"sync"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/containers"
	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/markv/pack/packer"
	"github.com/markv/markv/offload"
	"github.com/markv/markv/offload/imagepack"
)

// offloadPackFlags are what pack needs for offload containers and tables.
type offloadPackFlags struct{ batch bool }

func (f *offloadPackFlags) register(command *cobra.Command) {
	command.Flags().BoolVar(&f.batch, "batch", false, "read SYCL file tables, and pack the files that they name")
	command.Long += "\n\nAn offload bundle, an OffloadBinary or an ELF file with device code gives an\nentry for each image, in a folder named after the file."
	command.Example += "\n  markv pack -o kernels.mvp libkernels.so\n  markv pack --batch -o app.mvp app.table"
}

// search returns what finds the files to pack, given what finds modules.
func (f *offloadPackFlags) search(modules input.Search) input.Search {
	if f.batch {
		return input.Search{What: "SYCL file tables", Match: input.IsTable, Suffixes: []string{".table"}}
	}
	// Not ELF files: a build's folder has the same images in each object and program.
	modules.Match = func(head []byte) bool { return input.IsModule(head) || input.IsContainer(head) }
	return modules
}

// expand returns the entries of a file that is a container or a table. For any other, ok is false.
func (f *offloadPackFlags) expand(c *cli, file input.File, reader input.Reader) (entries []packer.Input, ok bool, err error) {
	var inputs []imagepack.Input
	switch head, headErr := file.Head(offload.DefaultMaxSize); {
	case headErr != nil, input.IsModule(head), file.Sidecar, file.Item != nil:
		return nil, false, headErr
	case input.IsContainer(head), offload.KindOf(head) == offload.KindELF, offload.KindOf(head) == offload.KindFatbin:
		inputs, err = containers.Inputs(file, reader.MaxSize)
	case f.batch:
		inputs, err = containers.TableInputs(file, reader.MaxSize, c.protect)
	default:
		return nil, false, nil
	}
	if errors.Is(err, offload.ErrNoContainer) && !errors.Is(err, offload.ErrCorrupt) {
		return nil, false, nil
	}
	for _, in := range inputs {
		in.Read = preparing(c, file, in, reader)
		entries = append(entries, packer.Input(in))
	}
	return entries, true, advise(err)
}

// preparing returns what reads an entry, and checks, strips and renumbers it as asked if it is a module.
func preparing(c *cli, file input.File, in imagepack.Input, reader input.Reader) func() ([]byte, error) {
	name := path.Base(in.Name)
	var once sync.Once
	return func() ([]byte, error) {
		data, err := in.Read()
		if err == nil && path.Ext(name) == offload.KindSPIRV.Extension() {
			var module input.Module
			module, err = reader.Prepare(data)
			if data = module.Data; module.Warning != nil {
				once.Do(func() { c.warn(file.Wrap(fmt.Errorf("%s: %w", name, module.Warning))) })
			}
		}
		if err != nil {
			return nil, advise(file.Wrap(fmt.Errorf("%s: %w", name, err)))
		}
		return data, nil
	}
}
