package main

import (
	"errors"
	"fmt"
	"path"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/cmd/markv/internal/report"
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

// find returns the files to pack, or a usage error. search finds modules.
func (f *offloadPackFlags) find(c *cli, args []string, search input.Search) ([]input.File, error) {
	if err := needInputs(nil, args); err != nil {
		return nil, err
	}
	if f.batch {
		return c.find(args, input.Search{What: "SYCL file tables", Match: input.IsTable, Suffixes: []string{".table"}}), nil
	}
	// Not ELF files: a build's folder has the same images in each object and program.
	search.Match = func(head []byte) bool { return input.IsModule(head) || input.IsContainer(head) }
	return c.find(args, search), nil
}

// expand returns the entries of a file that is a container or a table. For any other, ok is false.
func (f *offloadPackFlags) expand(c *cli, file input.File, reader input.Reader) (entries []packer.Input, ok bool, err error) {
	var inputs []imagepack.Input
	switch head, headErr := file.Head(offload.DefaultMaxSize); {
	case headErr != nil, input.IsModule(head):
		return nil, false, headErr
	case input.IsContainer(head), offload.KindOf(head) == offload.KindELF:
		inputs, err = containerInputs(file, reader.MaxSize)
	case f.batch:
		inputs, err = tableInputs(c, file, reader.MaxSize)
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

func containerInputs(file input.File, maxSize int) ([]imagepack.Input, error) {
	contents, err := file.Open(offload.DefaultMaxSize)
	if err != nil {
		return nil, err
	}
	defer contents.Close()
	inputs, err := imagepack.ContainerInputs(file.Name, reopened{file}, contents.Size(), int64(maxSize))
	if err == nil && len(inputs) == 0 {
		err = errors.New("the container holds no images")
	}
	return inputs, err
}

// A reopened file is open only during a read, as a pack may have more inputs than a process may have open.
type reopened struct{ input.File }

func (f reopened) ReadAt(data []byte, offset int64) (int, error) {
	contents, err := f.Open(offload.DefaultMaxSize)
	if err != nil {
		return 0, err
	}
	defer contents.Close()
	return contents.ReadAt(data, offset)
}

func tableInputs(c *cli, file input.File, maxSize int) ([]imagepack.Input, error) {
	if file.Path == input.Stdin || !file.Info.Mode().IsRegular() {
		return nil, errors.New("a table must be a file, as its cells may be paths beside it")
	}
	table, err := offload.ReadTable(file.Path, int64(maxSize))
	if err != nil {
		return nil, tableError(file, err)
	}
	for _, cell := range table.Paths {
		c.protect(cell)
	}
	return imagepack.TableInputs(file.Name, table)
}

// tableError keeps "TABLE:LINE: CAUSE" from being given the table's name a second time.
func tableError(file input.File, err error) error {
	if place, _, _ := strings.Cut(strings.TrimPrefix(err.Error(), file.Path), ": "); strings.HasPrefix(place, ":") {
		return report.InFile(file.Path+place, errors.Unwrap(err))
	}
	return err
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
