package main

import (
	"os"

	"github.com/markv/markv/cmd/markv/internal/input"
)

// find lists the inputs that args name, reports those that cannot be had, and protects the rest from outputs.
func (c *cli) find(args []string, search input.Search) []input.File {
	var files []input.File
	search.Warn = c.warn
	for file, err := range search.Find(args) {
		if c.fail(err); err == nil {
			c.outputs.Protect(file.Info)
			files = append(files, file)
		}
	}
	return files
}

// named is find for an argument that must be one file, or "-".
func (c *cli) named(path string) (input.File, error) {
	file, err := input.Named(path)
	if err == nil {
		c.outputs.Protect(file.Info)
	}
	return file, err
}

// protect keeps outputs off a file that a library reads for us, if there is one.
func (c *cli) protect(path string) {
	if info, err := os.Stat(path); err == nil {
		c.outputs.Protect(info)
	}
}
