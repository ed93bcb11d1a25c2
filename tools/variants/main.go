// Command variants fills a folder with variants of some shaders, to time markv pack on a large library:
//
//	make build/variants
//	build/variants 100000 FOLDER testdata/shaders/variants/material.{bumped,cutout,glowing,indoor}.frag.spv
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"

	"github.com/markv/markv/internal/testkit/variants"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) < 3 {
		return errors.New("usage: variants COUNT FOLDER SHADER [SHADER...]")
	}
	count, err := strconv.Atoi(args[0])
	if err != nil {
		return err
	}
	shaders := make([][]byte, len(args[2:]))
	for i, path := range args[2:] {
		if shaders[i], err = os.ReadFile(path); err != nil {
			return err
		}
	}
	g, err := variants.New(shaders)
	if err != nil {
		return err
	}
	for n := range count {
		module, err := g.Module(n)
		if err != nil {
			return err
		}
		path := filepath.Join(args[1], g.Name(n))
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, module, 0o666)); err != nil {
			return err
		}
	}
	return nil
}
