package main

import (
	"github.com/spf13/cobra"

	"github.com/markv/markv/internal/input"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/markv/pack/packer"
)

// offloadPackFlags are what pack needs for offload containers and tables.
type offloadPackFlags struct{}

func (f *offloadPackFlags) register(*cobra.Command) {}

// find returns the files to pack, or a usage error. search finds modules.
func (f *offloadPackFlags) find(c *cli, args []string, search input.Search) ([]input.File, error) {
	if err := needInputs(nil, args); err != nil {
		return nil, err
	}
	return c.find(args, search), nil
}

// expand returns the entries of a file that is a container or a table. For any other, ok is false.
func (f *offloadPackFlags) expand(_ *cli, _ input.File, _ input.Reader) (entries []packer.Input, ok bool, err error) {
	return nil, false, nil
}

// offloadUnpackFlags are what unpack needs to rebuild containers and tables.
type offloadUnpackFlags struct{}

func (f *offloadUnpackFlags) register(*cobra.Command) {}

// unpack writes the pack to out if a flag asks for a container or a table. If none does, done is false.
func (f *offloadUnpackFlags) unpack(_ *cli, _ *openPack, _ string) (done bool, err error) {
	return false, nil
}

// offloadListing holds the fields that list --json adds for a device image.
type offloadListing struct{}

func describeOffload(_ *pack.Reader, _ pack.Entry, _ []pack.Attribute) (offloadListing, error) {
	return offloadListing{}, nil
}
