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
}

var compressingFlags = []string{"compress", "format-version", "method", "level"}

func (f *offloadUnpackFlags) register(command *cobra.Command) {
	f.command = command
	flags := command.Flags()
	flags.BoolVar(&f.batch, "batch", false, "write the pack's SYCL file table and its files")
	flags.BoolVar(&f.bundle, "bundle", false, "rebuild the pack's offload bundle as the file -o; several go in a folder")
	flags.BoolVar(&f.plain, "plain", false, "with --bundle, write it plain even if it was compressed")
	flags.BoolVar(&f.compress, "compress", false, "with --bundle, write it compressed even if it was plain")
	f.compression.register(command)
	command.Example += "\n  markv unpack --bundle --compress -o app.ccob kernels.mvp\n  markv unpack --batch -o images app.mvp"
}

// unpack writes the pack to out if a flag asks for a container or a table. If none does, done is false.
func (f *offloadUnpackFlags) unpack(c *cli, p *openPack, out string) (done bool, err error) {
	compressing := slices.ContainsFunc(compressingFlags, f.command.Flags().Changed)
	switch {
	case f.bundle && f.batch:
		return true, usagef("--bundle and --batch do not go together")
	case !f.bundle && (f.plain || compressing):
		return true, usagef("--plain, --compress, --format-version, --method and --level need --bundle")
	case f.plain && compressing:
		return true, usagef("--plain does not go with flags that compress")
	case !f.bundle && !f.batch:
		return false, nil
	}
	images, err := imagepack.NewReader(p.Reader)
	switch {
	case err != nil:
	case f.bundle:
		err = f.writeBundles(c, p, images.Bundles, out)
	default:
		err = f.writeTables(c, images.Tables, out)
	}
	if _, usage := errors.AsType[usageError](err); usage {
		return true, err
	}
	return true, advise(p.wrap(err))
}

// maxSize is unpack's --max-size, which here bounds a whole bundle or table.
func (f *offloadUnpackFlags) maxSize() int64 {
	return int64(*f.command.Flags().Lookup("max-size").Value.(*sizeFlag))
}
