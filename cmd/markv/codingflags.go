package main

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/pack/packer"
)

// codingFlags say how modules are coded: --level and --format.
type codingFlags struct {
	level  levelFlag
	format versionFlag
}

func (f *codingFlags) register(command *cobra.Command) {
	f.level.register(command)
	f.registerWithoutLevel(command)
}

// registerWithoutLevel is for a command that tries every level.
func (f *codingFlags) registerWithoutLevel(command *cobra.Command) {
	f.format.register(command, "code in format `N`: 1 (default), or 2, which halves remapped modules")
}

// given reports whether any flag asks for something of its own.
func (f *codingFlags) given() bool { return *f != codingFlags{} }

func (f *codingFlags) version() int { return cmp.Or(int(f.format), format.DefaultVersion) }

// encoderOptions returns the options that the flags stand for, and then more.
func (f *codingFlags) encoderOptions(more ...markv.Option) []markv.Option {
	return append([]markv.Option{markv.WithLevel(markv.Level(f.level)), markv.WithFormat(f.version())}, more...)
}

// packerOptions is encoderOptions for a pack.
func (f *codingFlags) packerOptions(more ...packer.Option) []packer.Option {
	return append([]packer.Option{packer.WithLevel(markv.Level(f.level)), packer.WithFormat(f.version())}, more...)
}

// missesFormat2 reports whether a module is to be coded in format 1, and would be much smaller in format 2.
func (f *codingFlags) missesFormat2(module []byte) bool {
	return f.version() == 1 && coding.IsRemapped(module)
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
