package main

import (
	"errors"
	"fmt"
	"iter"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/markv/markv/internal/embedded"
	"github.com/markv/markv/internal/input"
	"github.com/markv/markv/offload"
)

func offloadCommands(c *cli) []*cobra.Command {
	return []*cobra.Command{scanCommand(c), extractCommand(c), bundleCommand(c)}
}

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
func (f *findFlags) sources(c *cli, label string, args []string) iter.Seq2[input.File, *embedded.Source] {
	return func(yield func(input.File, *embedded.Source) bool) {
		files := c.find(args, input.Search{What: "files"})
		var done, total int64
		for _, file := range files {
			total += file.Info.Size()
		}
		bar := c.startProgress(label, total)
		defer c.endProgress()
		finder := embedded.Finder{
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

// A memoryFlag is --max-size for what, unlike a module, may have several gigabytes.
type memoryFlag struct{ sizeFlag }

func (f *memoryFlag) register(command *cobra.Command, usage string) {
	f.sizeFlag = offload.DefaultMaxSize
	command.Flags().Var(f, "max-size", usage)
}

func (f *memoryFlag) Set(text string) error {
	digits, unit, found := strings.Cut(strings.ToUpper(text), "G")
	n, err := strconv.Atoi(digits)
	if found && strings.TrimPrefix(strings.TrimSuffix(unit, "B"), "I") == "" && err == nil && n > 0 && n <= math.MaxInt>>34 {
		f.sizeFlag = sizeFlag(n << 30)
	} else if f.sizeFlag.Set(text) != nil {
		return errors.New("want a size such as 512M, or above that a whole number of G")
	}
	return nil
}

// advise names the flag that answers an error of package offload. It returns any other as it is.
func advise(err error) error {
	if errors.Is(err, offload.ErrTooLarge) {
		return fmt.Errorf("%w; see --max-size", err)
	}
	return err
}
