package main

import (
	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/cmd/markv/internal/unwrap"
	"github.com/markv/markv/model"
)

// unwrapFlags are the flags of a command that can take its modules from inside other files.
type unwrapFlags struct {
	store *unwrap.Store // nil if the command cannot
	all   bool
	zlib  bool
	// unasked, if set, accepts what the command opens without --unwrap.
	unasked func(class unwrap.Class, named bool) bool
	// model, if set, is for markv's own streams and packs.
	model *model.Model
}

// register adds --unwrap and --zlib.
func (f *unwrapFlags) register(c *cli, command *cobra.Command, usage string) {
	f.store = &c.unwrapped
	command.Flags().BoolVar(&f.all, "unwrap", false, usage)
	command.Flags().BoolVar(&f.zlib, "zlib", false, zlibUsage+"; implies --unwrap")
}

const (
	unwrapUsage = "also take the modules inside archives, programs and other files"
	zlibUsage   = "try zlib streams at any offset, as in Qt's files"
)

// opensAll reports whether --unwrap is given, or implied by --zlib.
func (f *unwrapFlags) opensAll() bool { return f.all || f.zlib }

// unwrapping returns what a search needs, or nil if the command does not have the flags.
func (f *unwrapFlags) unwrapping(maxSize int) *input.Unwrapping {
	if f.store == nil {
		return nil
	}
	return &input.Unwrapping{
		Opens: func(class unwrap.Class, named bool) bool {
			return f.opensAll() || f.unasked != nil && f.unasked(class, named)
		},
		Finder: unwrap.Finder{Zlib: f.zlib, MaxSize: maxSize, Model: f.model},
		Store:  f.store,
	}
}
