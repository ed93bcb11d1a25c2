package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/packfile"
	"github.com/markv/markv/markv/pack"
)

// An overFlag is --over: the paths of a stack of packs, lowest first.
type overFlag []string

func (f *overFlag) register(command *cobra.Command, usage string) {
	command.Flags().StringArrayVar((*[]string)(f), "over", nil, usage+"; repeat it for a stack, lowest first")
}

// files finds the packs, and protects them from outputs.
func (f overFlag) files(c *cli) ([]input.File, error) {
	files := make([]input.File, len(f))
	for i, path := range f {
		if path == "" {
			return nil, usagef("--over: want the path of a pack")
		}
		file, err := c.named(path)
		if err != nil {
			return nil, fmt.Errorf("--over %w", err)
		}
		files[i] = file
	}
	return files, nil
}

// stackUpTo returns the stack that has top on the packs below. If top is one of those, the stack ends there.
func stackUpTo(below []input.File, top input.File) []input.File {
	place := slices.IndexFunc(below, func(file input.File) bool { return os.SameFile(file.Info, top.Info) })
	if place >= 0 {
		return below[:place+1]
	}
	return append(slices.Clip(below), top)
}

// packReadFlags are the flags of a command that decodes a pack's entries.
type packReadFlags struct {
	model   modelFlag
	maxSize sizeFlag
	over    overFlag
}

func (f *packReadFlags) register(command *cobra.Command) {
	f.model.register(command)
	f.maxSize.register(command)
	f.over.register(command, "read an overlay on the pack `BASE`")
}

// prepare returns the packs that --over names, and the options to read with.
func (f *packReadFlags) prepare(c *cli) (below []input.File, options []pack.Option, err error) {
	m, err := f.model.load(c)
	if err != nil {
		return nil, nil, err
	}
	below, err = f.over.files(c)
	return below, []pack.Option{pack.WithModel(m), pack.WithMaxSize(int(f.maxSize))}, err
}

// stack is prepare, with the pack at path on top.
func (f *packReadFlags) stack(c *cli, path string) ([]input.File, []pack.Option, error) {
	below, options, err := f.prepare(c)
	if err != nil {
		return nil, nil, err
	}
	top, err := c.named(path)
	return append(below, top), options, err
}

func (f *packReadFlags) open(c *cli, path string) (*openPack, error) {
	files, options, err := f.stack(c, path)
	if err != nil {
		return nil, err
	}
	return openStack(files, options...)
}

// An openPack is a pack, or a stack of packs, with its files.
type openPack struct {
	*pack.Reader
	files   []input.File // lowest first
	closers []io.Closer
	advice  string // for an overlay that is on the wrong packs
}

// maxPipedPack bounds a pack that comes through a pipe, since it has to be held in memory.
const maxPipedPack = format.MaxSize

const overAdvice = "name the packs that it was made over with --over, lowest first"

// openStack opens each of files on those before it.
func openStack(files []input.File, options ...pack.Option) (*openPack, error) {
	p := &openPack{advice: overAdvice}
	for _, file := range files {
		if err := p.push(file, options); err != nil {
			p.Close()
			return nil, err
		}
	}
	return p, nil
}

// push puts one more pack on the stack. After an error, only Close is of use.
func (p *openPack) push(file input.File, options []pack.Option) error {
	contents, err := file.Open(maxPipedPack)
	if err != nil {
		return err
	}
	p.files = append(p.files, file)
	p.closers = append(p.closers, contents)
	if p.Reader != nil {
		options = append(slices.Clip(options), pack.WithOver(p.Reader))
	}
	p.Reader, err = pack.NewReader(contents, contents.Size(), options...)
	if errors.Is(err, pack.ErrNotPack) {
		head, _ := file.Head(maxPipedPack)
		err = input.Explain(err, head)
	}
	return p.wrap(err)
}

func (p *openPack) Close() {
	for _, closer := range p.closers {
		closer.Close()
	}
}

func (p *openPack) top() input.File { return p.files[len(p.files)-1] }

func (p *openPack) isStack() bool { return len(p.files) > 1 }

// String returns what messages call the stack, such as "hotfix.mvp over v1.mvp".
func (p *openPack) String() string {
	names := make([]string, len(p.files))
	for i, file := range p.files {
		names[i] = file.String()
	}
	slices.Reverse(names)
	return strings.Join(names, " over ")
}

// checkBase looks through the index for a wrong base. Opening cannot always tell one of format 1 from the right one
// ("Over a pack of format 1" in docs/format.md), and it would then be the error of every entry.
func (p *openPack) checkBase() error {
	if !p.isStack() {
		return nil
	}
	for _, err := range p.Entries() {
		if errors.Is(err, pack.ErrWrongBase) {
			return p.wrap(err)
		}
	}
	return nil
}

// outOf words a count of entries as a total. What a stack has lost with a part of an index cannot be counted.
func (p *openPack) outOf(entries int) string {
	if p.isStack() {
		for _, err := range p.Entries() {
			if err != nil {
				return "at least " + countEntries(entries)
			}
		}
	}
	return countEntries(entries)
}

// wrap words an error of the reader as "PACK: ENTRY: CAUSE". It returns nil as it is.
func (p *openPack) wrap(err error) error {
	if inEntry, ok := errors.AsType[*fs.PathError](err); ok && error(inEntry) == err { //nolint:errorlint // not one that it wraps
		err = fmt.Errorf("%s: %w", inEntry.Path, inEntry.Err)
	}
	if errors.Is(err, pack.ErrWrongBase) {
		err = fmt.Errorf("%w; %s", err, p.adviceOnBase())
	}
	return report.InFile(p.String(), err)
}

func (p *openPack) adviceOnBase() string {
	if isWholePack(p.top()) {
		return "only the lowest pack of a stack is whole, so check the order, or leave out --over"
	}
	return p.advice
}

// isWholePack reports whether a file starts as a pack that is no overlay.
func isWholePack(file input.File) bool {
	head, err := file.Head(maxPipedPack)
	if err != nil {
		return false // opening it will say why
	}
	return isWholeHead(head)
}

func isWholeHead(head []byte) bool {
	header, err := packfile.ParseHeader(head)
	return err == nil && header.Kind == packfile.Whole
}
