package main

import (
	"fmt"
	"iter"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/cmd/markv/internal/unwrap"
)

// findFlags are what scan and extract share.
type findFlags struct {
	target  string
	text    bool
	zlib    bool
	maxSize memoryFlag
}

func (f *findFlags) register(command *cobra.Command) {
	command.Flags().StringVar(&f.target, "target", "", "take only the images for the processor or triple `NAME`")
	command.Flags().BoolVar(&f.text, "text", false, "in folders, also read C arrays and hex words from text files")
	command.Flags().BoolVar(&f.zlib, "zlib", false, zlibUsage)
	f.maxSize.register(command, "hold no pipe, module or decompressed bundle larger than this")
}

// items are what is in one file.
type items = iter.Seq2[unwrap.Item, error]

// sources opens each input in turn, under a progress bar, and reports those that it cannot.
// warn is given what is recognised but not opened, and the faults of malformed modules.
func (f *findFlags) sources(c *cli, label string, args []string, warn func(input.File, error)) iter.Seq2[input.File, items] {
	return func(yield func(input.File, items) bool) {
		maxSize := int(f.maxSize.sizeFlag)
		files := c.find(args, input.Search{What: "files", Modules: true, Text: f.text, MaxSize: maxSize})
		var done, total int64
		for _, file := range files {
			total += file.Info.Size()
		}
		bar := c.startProgress(label, total)
		defer c.endProgress()
		finder := unwrap.Finder{Target: f.target, Zlib: f.zlib, MaxSize: maxSize}
		for _, file := range files {
			contents, err := file.Open(maxSize)
			if c.fail(err); err == nil {
				found := file.Unwrap(&finder, unwrap.File{
					Content: contents.SectionReader, Text: f.text,
					Warn:     func(err error) { warn(file, err) },
					Progress: func(offset int64) { bar.done.Store(done + offset) },
				})
				more := yield(file, warningOfFaults(file, found, warn))
				if contents.Close(); !more {
					return
				}
			}
			done += file.Info.Size()
		}
	}
}

func warningOfFaults(file input.File, found items, warn func(input.File, error)) items {
	return func(yield func(unwrap.Item, error) bool) {
		for item, err := range found {
			if item.Fault != nil {
				warn(file, file.Wrap(item.Wrap(item.Fault)))
			}
			if !yield(item, err) {
				return
			}
		}
	}
}

// sought says what the flags look for, to follow "no".
func (f *findFlags) sought() string {
	if f.target != "" {
		return fmt.Sprintf("device images for the target %q", f.target)
	}
	return "SPIR-V modules or device images"
}
