package main

import (
	"errors"
	"math"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/offload"
)

// A levelFlag is --level.
type levelFlag markv.Level

var levelNames = coding.LevelNames[:]

func (f *levelFlag) register(command *cobra.Command) {
	command.Flags().Var(f, "level", "how hard to try: fast, default or best")
	completeWith(command, "level", levelNames...)
}

func (f *levelFlag) Type() string { return "LEVEL" }

// String is empty for the default, which help then does not repeat.
func (f *levelFlag) String() string {
	if markv.Level(*f) == markv.LevelDefault {
		return ""
	}
	return levelNames[*f]
}

func (f *levelFlag) Set(name string) error {
	level := slices.Index(levelNames, strings.ToLower(name))
	if level < 0 {
		return errors.New("want fast, default or best")
	}
	*f = levelFlag(level)
	return nil
}

// completeWith has the shell offer a flag's values.
func completeWith(command *cobra.Command, flag string, values ...string) {
	cobra.CheckErr(command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
}

// A sizeFlag is a number of bytes, written as 4096, 64K, 16M or 1G. As a pflag.Value it can serve other flags too.
type sizeFlag int

const sizeUnits = "KMG"

// register adds --max-size.
func (f *sizeFlag) register(command *cobra.Command) {
	*f = markv.DefaultMaxSize
	command.Flags().Var(f, "max-size", "refuse modules larger than this, such as 16M")
}

func (f *sizeFlag) Type() string { return "SIZE" }

func (f *sizeFlag) String() string {
	n, unit := int(*f), ""
	for i := 0; i < len(sizeUnits) && n > 0 && n%1024 == 0; i++ {
		n, unit = n/1024, sizeUnits[i:i+1]
	}
	return strconv.Itoa(n) + unit
}

func (f *sizeFlag) Set(text string) error {
	number, shift := strings.TrimSuffix(strings.ToUpper(text), "B"), 0
	for i, unit := range sizeUnits {
		if digits, rest, ok := strings.Cut(number, string(unit)); ok && (rest == "" || rest == "I") {
			number, shift = digits, 10*(i+1)
			break
		}
	}
	n, err := strconv.ParseUint(number, 10, 64)
	if err != nil || n == 0 || n > format.MaxSize>>shift {
		return errors.New("want a whole number of bytes, or of K, M or G, from 1 to 1G")
	}
	*f = sizeFlag(n << shift)
	return nil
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

// A workersFlag is -j. It is at least 1 once registered.
type workersFlag int

// maxWorkers keeps a mistyped -j from costing a thread and scratch memory for every file.
const maxWorkers = 1024

func (f *workersFlag) register(command *cobra.Command) {
	*f = workersFlag(runtime.GOMAXPROCS(0))
	command.Flags().VarP(f, "jobs", "j", "work on this many modules at once")
}

func (f *workersFlag) Type() string   { return "N" }
func (f *workersFlag) String() string { return strconv.Itoa(int(*f)) }

func (f *workersFlag) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 {
		return errors.New("want a number of workers, or 0 for one to each processor")
	}
	if n == 0 {
		n = runtime.GOMAXPROCS(0)
	}
	*f = workersFlag(min(n, maxWorkers))
	return nil
}

// A durationFlag is a time such as 90s or 10m. A bare number is seconds.
type durationFlag time.Duration

func (f *durationFlag) Type() string   { return "DURATION" }
func (f *durationFlag) String() string { return time.Duration(*f).String() }

func (f *durationFlag) Set(text string) error {
	if strings.Trim(text, "0123456789.") == "" {
		text += "s"
	}
	d, err := time.ParseDuration(text)
	if err != nil || d < 0 {
		return errors.New("want a time such as 30s, 10m or 1h")
	}
	*f = durationFlag(d)
	return nil
}

// registerOutput adds -o, and -f, which c.outputs obeys. usage names the value in back quotes.
func (c *cli) registerOutput(command *cobra.Command, path *string, usage string) {
	command.Flags().StringVarP(path, "output", "o", "", usage)
	c.registerForce(command)
}

// registerForce adds -f alone.
func (c *cli) registerForce(command *cobra.Command) {
	command.Flags().BoolVarP(&c.outputs.Overwrite, "force", "f", false, "overwrite existing files")
}

// registerJSON adds --json.
func registerJSON(command *cobra.Command, asJSON *bool) {
	command.Flags().BoolVar(asJSON, "json", false, "print JSON")
}
