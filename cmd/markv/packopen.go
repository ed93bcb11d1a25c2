package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/markv/pack"
)

// packReadFlags are the flags of a command that decodes a pack's entries.
type packReadFlags struct {
	model   modelFlag
	maxSize sizeFlag
}

func (f *packReadFlags) register(command *cobra.Command) {
	f.model.register(command)
	f.maxSize.register(command)
}

func (f *packReadFlags) open(c *cli, path string, options ...pack.Option) (*openPack, error) {
	m, err := f.model.load(c)
	if err != nil {
		return nil, err
	}
	return c.openPack(path, append(options, pack.WithModel(m), pack.WithMaxSize(int(f.maxSize)))...)
}

// An openPack is a pack with its file.
type openPack struct {
	*pack.Reader
	io.Closer
	file input.File
}

func (c *cli) openPack(path string, options ...pack.Option) (*openPack, error) {
	file, err := c.named(path)
	if err != nil {
		return nil, err
	}
	return openPackFile(file, options...)
}

// maxPipedPack bounds a pack that comes through a pipe, since it has to be held in memory.
const maxPipedPack = format.MaxSize

func openPackFile(file input.File, options ...pack.Option) (*openPack, error) {
	contents, err := file.Open(maxPipedPack)
	if err != nil {
		return nil, err
	}
	reader, err := pack.NewReader(contents, contents.Size(), options...)
	if errors.Is(err, pack.ErrNotPack) {
		head, _ := file.Head(maxPipedPack)
		err = input.Explain(err, head)
	}
	if err != nil {
		contents.Close()
		return nil, file.Wrap(err)
	}
	return &openPack{reader, contents, file}, nil
}

// wrap words an error of the reader as "PACK: ENTRY: CAUSE". It returns nil as it is.
func (p *openPack) wrap(err error) error {
	if inEntry, ok := errors.AsType[*fs.PathError](err); ok && error(inEntry) == err { //nolint:errorlint // not one that it wraps
		err = fmt.Errorf("%s: %w", inEntry.Path, inEntry.Err)
	}
	return p.file.Wrap(err)
}

// walk visits every entry that can be read, reports the others, and returns how many visits went well.
// A missing model ends it, since that would be every module's error.
func (p *openPack) walk(c *cli, bar *progress, visit func(pack.Entry, []byte) error) (good int, err error) {
	err = p.Walk(func(e pack.Entry, data []byte, err error) error {
		bar.add(1)
		if errors.Is(err, pack.ErrWrongModel) {
			return p.file.Wrap(errors.Unwrap(err))
		}
		if err == nil {
			err = visit(e, data)
		}
		if c.fail(p.wrap(err)); err == nil {
			good++
		}
		return nil
	})
	return good, err
}
