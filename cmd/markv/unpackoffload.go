package main

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/markv/markv/offload/imagepack"
)

// offloadUnpackFlags are what unpack needs to rebuild containers and tables.
type offloadUnpackFlags struct {
	bundle, batch   bool
	plain, compress bool
	compression     compressionFlags
	command         *cobra.Command
	maxSize         *sizeFlag // unpack's own, which here bounds a whole bundle or table
}

var compressingFlags = []string{"compress", "format-version", "method", "level"}

func (f *offloadUnpackFlags) register(command *cobra.Command, maxSize *sizeFlag) {
	f.command, f.maxSize = command, maxSize
	flags := command.Flags()
	flags.BoolVar(&f.batch, "batch", false, "write the pack's SYCL file table and its files")
	flags.BoolVar(&f.bundle, "bundle", false, "rebuild the pack's offload bundle as the file -o; several go in a folder")
	flags.BoolVar(&f.plain, "plain", false, "with --bundle, write it plain even if it was compressed")
	flags.BoolVar(&f.compress, "compress", false, "with --bundle, write it compressed even if it was plain")
	f.compression.register(command)
	command.Example += "\n  markv unpack --bundle --compress -o app.ccob kernels.mvp\n  markv unpack --batch -o images app.mvp"
}

// check returns a usage error if the flags make no sense.
func (f *offloadUnpackFlags) check() error {
	compressing := slices.ContainsFunc(compressingFlags, f.command.Flags().Changed)
	switch {
	case f.bundle && f.batch:
		return usagef("--bundle and --batch do not go together")
	case !f.bundle && (f.plain || compressing):
		return usagef("--plain, --compress, --format-version, --method and --level need --bundle")
	case f.plain && compressing:
		return usagef("--plain does not go with flags that compress")
	}
	return nil
}

// unpack writes the pack's bundles or tables to out.
func (f *offloadUnpackFlags) unpack(c *cli, p *openPack, out string) error {
	images, err := imagepack.NewReader(p.Reader)
	switch {
	case err != nil:
	case f.bundle:
		err = f.writeBundles(c, p, images.Bundles, out)
	default:
		err = f.writeTables(c, images.Tables, out)
	}
	if _, usage := errors.AsType[usageError](err); usage {
		return err
	}
	return advise(p.wrap(err))
}
