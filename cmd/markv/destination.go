package main

import (
	"fmt"
	"os"

	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/cmd/markv/internal/output"
	"github.com/markv/markv/cmd/markv/internal/paths"
)

// A destination says where the output for each input goes: to file, into folder, or else beside the input.
type destination struct {
	file, folder string
	// rename gives an output's name from its input's, or false if there is none to be had.
	rename func(string) (string, bool)
}

// newDestination interprets -o. Its errors are usage errors.
func newDestination(out string, args []string, rename func(string) (string, bool)) (destination, error) {
	d := destination{rename: rename}
	several := len(args) > 1 || isFolder(args[0])
	switch {
	case out == "":
	case out == output.Stdout && several:
		return d, usagef("-o - takes one input file; markv pack puts several in one output")
	case isFolder(out), os.IsPathSeparator(out[len(out)-1]):
		d.folder = out
	case !several:
		d.file = out
	default:
		if _, err := os.Stat(out); err == nil {
			return d, usagef("-o %s is a file, but several inputs need a folder", out)
		}
		d.folder = out
	}
	return d, nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return path != input.Stdin && err == nil && info.IsDir()
}

// mayBeFolder reports whether an output's path is a folder, or is free to become one.
func mayBeFolder(path string) bool {
	info, err := os.Stat(path)
	return path != output.Stdout && (err != nil || info.IsDir())
}

// target returns the path of a file's output, or "" if it cannot be beside the input.
func (d destination) target(file input.File) string {
	switch {
	case d.file != "":
		return d.file
	case d.folder != "":
		name, _ := d.rename(file.Name) // in another folder it can keep its name
		return output.Below(d.folder, name)
	case file.Path == input.Stdin:
		return output.Stdout
	}
	switch path, ok := d.rename(file.Path); {
	case !ok:
		return ""
	case path == output.Stdout:
		return output.Below(".", path)
	default:
		return path
	}
}

// withoutClashes reports and drops each file whose output an earlier one has, or would leave the output folder.
// It quietly drops one named twice. Left to the workers, the outcome would depend on which came first.
func (d destination) withoutClashes(c *cli, files []input.File) []input.File {
	kept := files[:0]
	sources := make(map[string]string, len(files))
	for _, file := range files {
		if err := d.checkInside(file); err != nil {
			c.fail(err)
			continue
		}
		target := d.target(file)
		place := paths.Canonical(target)
		rival, taken := sources[place]
		switch {
		case !taken || target == "":
			kept = append(kept, file)
			sources[place] = file.Path
		case paths.Canonical(rival) != paths.Canonical(file.Path):
			c.fail(file.Wrap(fmt.Errorf("its output %s is also that of %s", target, rival)))
		}
	}
	return kept
}

// checkInside refuses an output that a link would take out of the output folder.
func (d destination) checkInside(file input.File) error {
	if d.folder == "" {
		return nil
	}
	name, _ := d.rename(file.Name)
	err := output.CheckInside(d.folder, name)
	if err != nil && file.Folder != "" && paths.Canonical(file.Folder) == paths.Canonical(d.folder) {
		return nil // the output goes beside its input, as it would without -o
	}
	return err
}

// outputFolder returns the folder that -o names, or a usage error.
func (c *cli) outputFolder(path string) (output.SetFolder, error) {
	if path == "" {
		return output.SetFolder{}, usagef("name the folder with -o")
	}
	if !mayBeFolder(path) {
		return output.SetFolder{}, usagef("-o %s is not a folder", path)
	}
	return output.SetFolder{Path: path, Files: &c.outputs}, nil
}
