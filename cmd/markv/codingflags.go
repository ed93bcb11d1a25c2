package main

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/pack/packer"
	"github.com/markv/markv/model"
)

// codingFlags say how modules are coded: --level, --format and --quick.
type codingFlags struct {
	level  levelFlag
	format versionFlag
	quick  bool

	quickModel bool // whether loadModel found a quick model, which needs no --quick
}

func (f *codingFlags) register(command *cobra.Command) {
	f.level.register(command)
	f.registerWithoutLevel(command)
}

// registerWithoutLevel is for a command that tries every level.
func (f *codingFlags) registerWithoutLevel(command *cobra.Command) {
	f.format.register(command, "code in format `N`: 1 (default), or 2, which halves remapped modules")
	f.registerQuick(command, "use the quick coding: larger, and faster to decode; implies --format 2")
}

func (f *codingFlags) registerQuick(command *cobra.Command, usage string) {
	command.Flags().BoolVar(&f.quick, "quick", false, usage)
}

// loadModel returns the model to encode with, or a usage error if it and the flags ask for different codings.
func (f *codingFlags) loadModel(c *cli, path modelFlag) (*model.Model, error) {
	if path == "" {
		path = modelFlag(builtinNameFor(f.quick))
	}
	m, err := path.load(c)
	if err != nil {
		return nil, err
	}
	f.quickModel = m.IsQuick()
	return m, f.checkModel(string(path), m)
}

// checkModel returns a usage error unless the flags can be followed with m, which was loaded from path.
func (f *codingFlags) checkModel(path string, m *model.Model) error {
	switch {
	case f.quick && f.format == 1:
		return usagef("--quick needs format 2, so it cannot go with --format 1")
	case f.quick && !m.IsQuick():
		return usagef("--quick needs a quick model, but %s is for the Markov coding; make one with markv train --quick", path)
	case m.IsQuick() && f.format == 1:
		return usagef("%s is a quick model, which needs format 2, so it cannot go with --format 1", path)
	}
	return nil
}

// given reports whether any flag asks for something of its own.
func (f *codingFlags) given() bool {
	return f.level != levelFlag(markv.LevelDefault) || f.format != 0 || f.quick
}

// encoderOptions returns the options that the flags stand for, and then more.
func (f *codingFlags) encoderOptions(more ...markv.Option) []markv.Option {
	options := []markv.Option{markv.WithLevel(markv.Level(f.level)), markv.WithFormat(int(f.format))}
	if f.quick {
		options = append(options, markv.WithQuick())
	}
	return append(options, more...)
}

// packerOptions is encoderOptions for a pack.
func (f *codingFlags) packerOptions(more ...packer.Option) []packer.Option {
	options := []packer.Option{packer.WithLevel(markv.Level(f.level)), packer.WithFormat(int(f.format))}
	if f.quick {
		options = append(options, packer.WithQuick())
	}
	return append(options, more...)
}

// missesFormat2 reports whether a module is to be coded in format 1, and would be much smaller in format 2.
func (f *codingFlags) missesFormat2(module []byte) bool {
	return f.format != 2 && !f.quickModel && coding.IsRemapped(module)
}

// format2Advice is for a summary, when missesFormat2 held for some modules.
func format2Advice(remapped int) string {
	return fmt.Sprintf("--format 2 would make %s much smaller", report.Count(remapped, "remapped module"))
}

// A versionFlag is --format. It is 0 unless it is given.
type versionFlag int

func (f *versionFlag) register(command *cobra.Command, usage string) {
	command.Flags().Var(f, "format", usage)
	completeWith(command, "format", "1", "2")
}

func (f *versionFlag) Type() string { return "N" }

func (f *versionFlag) String() string { return strconv.Itoa(int(*f)) }

func (f *versionFlag) Set(text string) error {
	version, err := strconv.Atoi(text)
	if err != nil || format.CheckVersion(version) != nil {
		return errors.New("want 1 or 2")
	}
	*f = versionFlag(version)
	return nil
}
