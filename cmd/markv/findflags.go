package main

import (
	"fmt"
	"iter"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/extract"
	"github.com/markv/markv/cmd/markv/internal/input"
)

// findFlags are what scan and extract share.
type findFlags struct {
	target  string
	text    bool
	maxSize memoryFlag
}

func (f *findFlags) register(command *cobra.Command) {
	command.Flags().StringVar(&f.target, "target", "", "take only the images for the processor or triple `NAME`")
	command.Flags().BoolVar(&f.text, "text", false, "in folders, also read C arrays and hex words from text files")
	f.maxSize.register(command, "hold no pipe, module or decompressed bundle larger than this")
}

// sources opens each input in turn, under a progress bar, and reports those that it cannot.
func (f *findFlags) sources(c *cli, label string, args []string) iter.Seq2[input.File, *extract.Source] {
	return func(yield func(input.File, *extract.Source) bool) {
		files := c.find(args, input.Search{What: "files", Modules: true, Text: f.text, MaxSize: int(f.maxSize.sizeFlag)})
		var done, total int64
		for _, file := range files {
			total += file.Info.Size()
		}
		bar := c.startProgress(label, total)
		defer c.endProgress()
		finder := extract.Finder{
			Target: f.target, Text: f.text, MaxSize: int(f.maxSize.sizeFlag), Warn: c.warn,
			Progress: func(offset int64) { bar.done.Store(done + offset) },
		}
		for _, file := range files {
			source, err := finder.Open(file)
			if c.fail(err); err == nil {
				more := yield(file, source)
				if source.Close(); !more {
					return
				}
			}
			done += file.Info.Size()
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
