package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/cmd/markv/internal/output"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/offload"
)

func bundleCommand(c *cli) *cobra.Command {
	command := &cobra.Command{Use: "bundle", Short: "Compress and decompress clang offload bundles"}
	command.AddCommand(compressBundleCommand(c), decompressBundleCommand(c))
	return command
}

func compressBundleCommand(c *cli) *cobra.Command {
	var f bundleFlags
	var compression compressionFlags
	command := &cobra.Command{
		Use:   "compress -o OUT IN",
		Short: "Turn a plain bundle into a compressed one (CCOB)",
		Long: `Compress a plain offload bundle, binary or text, as clang-offload-bundler --compress
does, for LLVM's tools and runtimes to read. For SPIR-V, markv pack is far smaller, but
they cannot read it.`,
		Example: `  markv bundle compress -v --level 19 -o app.ccob app.bundle
  markv bundle compress --format-version 2 -o app.ccob app.bundle`,
		Args: needArguments(1, "one bundle"),
		RunE: func(command *cobra.Command, args []string) error {
			settings, err := compression.over(command, offload.Compression{})
			if err != nil {
				return err
			}
			return f.run(c, args[0], bundleJob{
				takes:   []offload.Kind{offload.KindBundle, offload.KindTextBundle},
				refusal: "not a plain offload bundle", checkSize: settings.Check,
				convert: func(data []byte) ([]byte, offload.Report, error) { return offload.Compress(data, settings) },
			})
		},
	}
	f.register(c, command)
	compression.register(command)
	return command
}

func decompressBundleCommand(c *cli) *cobra.Command {
	var f bundleFlags
	command := &cobra.Command{
		Use:     "decompress -o OUT IN",
		Short:   "Turn a compressed bundle (CCOB) into a plain one",
		Long:    `Decompress an offload bundle of version 1, 2 or 3, and check its hash and sizes.`,
		Example: `  markv bundle decompress -v -o app.bundle app.ccob`,
		Args:    needArguments(1, "one bundle"),
		RunE: func(_ *cobra.Command, args []string) error {
			return f.run(c, args[0], bundleJob{
				takes:   []offload.Kind{offload.KindCompressedBundle},
				refusal: "not a compressed offload bundle", checkSize: func(int64) error { return nil },
				convert: func(data []byte) ([]byte, offload.Report, error) {
					return offload.Decompress(data, int64(f.maxSize.sizeFlag))
				},
			})
		},
	}
	f.register(c, command)
	return command
}

type bundleFlags struct {
	output  string
	verbose bool
	maxSize memoryFlag
}

func (f *bundleFlags) register(c *cli, command *cobra.Command) {
	c.registerOutput(command, &f.output, "write to the file `OUT`, or - for standard output")
	command.Flags().BoolVarP(&f.verbose, "verbose", "v", false, "report the format, sizes, speed and hash on standard error")
	f.maxSize.register(command, "refuse bundles larger than this, such as 8G")
}

// A bundleJob turns one kind of bundle into the other.
type bundleJob struct {
	takes     []offload.Kind
	refusal   string // for a file of another kind
	checkSize func(int64) error
	convert   func([]byte) ([]byte, offload.Report, error)
}

// check refuses a file before it is read.
func (j bundleJob) check(file input.File) error {
	head, err := file.Head(input.HeadSize)
	if err != nil {
		return err
	}
	if !slices.Contains(j.takes, offload.KindOf(head)) {
		return input.Explain(errors.New(j.refusal), head)
	}
	return j.checkSize(file.Info.Size())
}

func (f *bundleFlags) run(c *cli, path string, job bundleJob) error {
	if f.output == "" {
		return usagef("name the output with -o")
	}
	file, err := c.named(path)
	if err != nil {
		return err
	}
	if err := job.check(file); err != nil {
		return file.Wrap(err)
	}
	if err := c.outputs.Check(f.output, output.Binary); err != nil {
		return err
	}
	data, err := file.Read(int(f.maxSize.sizeFlag))
	if err != nil {
		return err
	}
	start := time.Now()
	data, figures, err := job.convert(data)
	elapsed := time.Since(start)
	if err != nil {
		return advise(file.Wrap(err))
	}
	if err := c.outputs.Write(f.output, output.Binary, data); err != nil {
		return err
	}
	if f.verbose {
		printBundleReport(figures, elapsed)
	}
	return nil
}

func printBundleReport(r offload.Report, elapsed time.Duration) {
	level := "not recorded"
	if r.Level > 0 {
		level = fmt.Sprint(r.Level)
	}
	fmt.Fprint(os.Stderr, report.Align("ll", [][]string{
		{"format version", fmt.Sprint(r.Version)},
		{"method", string(r.Method)},
		{"level", level},
		{"plain size", report.Count(r.PlainSize, "byte")},
		{"compressed size", report.Count(r.CompressedSize, "byte")},
		{"ratio", fmt.Sprintf("%.2f (%s)", r.Ratio(), report.Percent(r.CompressedSize, r.PlainSize))},
		{"speed", fmt.Sprintf("%.1f MB/s", float64(r.PlainSize)/1e6/max(elapsed, time.Microsecond).Seconds())},
		{"hash", fmt.Sprintf("0x%016x", r.Hash)},
	}))
}
