package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/model"
)

type verifyFlags struct {
	packReadFlags
	workers workersFlag
}

func verifyCommand(c *cli) *cobra.Command {
	var f verifyFlags
	command := &cobra.Command{
		Use:   "verify FILE...",
		Short: "Check packs and streams, without writing anything",
		Long: `Decode each stream, and every entry of each pack, and check their checksums.
Whatever is damaged is named, and the exit code is then 1. With --over, each
overlay is checked as it reads on those packs.`,
		Example: `  markv verify game.mvp
  markv verify --model engine.mvm out
  markv verify --over v1.mvp hotfix.mvp`,
		Args: needInputs,
		RunE: func(_ *cobra.Command, args []string) error { return f.run(c, args) },
	}
	f.register(command)
	f.workers.register(command)
	return command
}

func (f *verifyFlags) run(c *cli, args []string) error {
	m, err := f.model.load(c)
	if err != nil {
		return err
	}
	below, err := f.over.files(c)
	if err != nil {
		return err
	}
	var streams, packs []input.File
	search := input.Search{What: "markv packs or streams", Match: isPackOrStream, Suffixes: []string{input.PackSuffix, input.StreamSuffix}}
	for _, file := range c.find(args, search) {
		switch head, err := file.Head(maxPipedPack); {
		case err != nil:
			c.fail(err)
		case input.IsPack(head):
			packs = append(packs, file)
		case input.IsStream(head):
			streams = append(streams, file)
		default:
			c.fail(file.Wrap(input.Explain(errors.New("not a markv pack or stream"), head)))
		}
	}
	for _, file := range packs {
		files := stackUpTo(below, file)
		if file.Folder != "" && isWholePack(file) { // a folder may hold whole packs beside overlays
			files = []input.File{file}
		}
		c.fail(f.verifyStack(c, files, m))
	}
	good := 0
	for range eachFile(c, "verifying", streams, f.workers, func() func(input.File) (struct{}, error) {
		decoder := markv.NewDecoder(markv.WithModel(m), markv.WithMaxSize(int(f.maxSize)))
		var module []byte
		return func(file input.File) (struct{}, error) {
			stream, err := file.Stream(int(f.maxSize))
			if err == nil {
				module, err = decoder.Decode(module[:0], stream)
			}
			return struct{}{}, err
		}
	}) {
		good++
	}
	if good > 0 {
		c.notef("verified %s", report.Count(good, "stream"))
	}
	return nil
}

func isPackOrStream(head []byte) bool { return input.IsPack(head) || input.IsStream(head) }

func (f *verifyFlags) verifyStack(c *cli, files []input.File, m *model.Model) error {
	p, err := openStack(files, pack.WithModel(m), pack.WithMaxSize(int(f.maxSize)))
	if err != nil {
		return err
	}
	defer p.Close()
	good, err := p.walk(c, "verifying", func(e pack.Entry, _ []byte) error {
		_, err := e.Attributes()
		return err
	})
	switch {
	case err != nil:
		return err
	case good < p.Len():
		return p.wrap(fmt.Errorf("%s of %s cannot be read", report.Number(p.Len()-good), p.outOf(p.Len())))
	}
	c.notef("%s: verified %s", p, countEntries(good))
	return nil
}
