// Package packer writes packs, which package pack reads.
//
// It reads its inputs when it needs them, and holds little more than the finished pack in memory.
// The same inputs and options give the same bytes, in any order and with any number of workers.
//
// Write goes in stages: it surveys the inputs, chooses the bases, codes the modules, perhaps codes them again with
// a model trained on them, and writes the file.
package packer

import (
	"cmp"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/packfile"
	"github.com/markv/markv/internal/program"
	"github.com/markv/markv/markv/pack"
)

// An Input is one entry of a pack to be.
type Input struct {
	// Name is a relative path with forward slashes. See pack.ErrName.
	Name       string
	Attributes []pack.Attribute
	// Read returns the entry's bytes, which need not be SPIR-V and will not be modified. It may be called
	// several times, from several goroutines at once, and has to return the same bytes each time.
	Read func() ([]byte, error)
}

// Write writes a pack of the inputs to w. It writes nothing until it has read and coded them all.
// An error of an Input's Read is returned as it is.
func Write(w io.Writer, inputs []Input, options ...Option) error {
	p := &packer{settings: settings{maxDepth: DefaultMaxDepth}}
	for _, option := range options {
		option(&p.settings)
	}
	if err := p.check(); err != nil {
		return err
	}
	c, chosen, err := p.choice.Settle(int(p.level))
	if err != nil {
		return err
	}
	p.format = chosen.Version
	p.workers = cmp.Or(p.workers, runtime.GOMAXPROCS(0))
	if err := p.admit(inputs); err != nil {
		return err
	}
	if err := p.survey(c); err != nil {
		return err
	}
	forest, err := p.chooseBases(c)
	if err != nil {
		return err
	}
	coded, err := p.encode(c, forest, encoding)
	if err == nil && p.training {
		coded, err = p.withTrainedModel(coded, forest)
	}
	if err != nil {
		return err
	}
	return p.write(w, coded)
}

// A packer is the state of one Write.
type packer struct {
	settings
	format   int       // the version
	entries  []entry   // in order of name
	modules  []*module // the distinct ones
	sketches []program.Sketch
	meter    meter
}

// admit sorts the inputs and checks their names, before any is read.
func (p *packer) admit(inputs []Input) error {
	if len(inputs) > packfile.MaxEntries {
		return fmt.Errorf("%d entries are %w of %d", len(inputs), pack.ErrTooLarge, packfile.MaxEntries)
	}
	sorted := make([]*Input, len(inputs))
	for i := range inputs {
		sorted[i] = &inputs[i]
	}
	slices.SortFunc(sorted, func(a, b *Input) int { return strings.Compare(a.Name, b.Name) })
	var order packfile.Order
	p.entries = make([]entry, len(inputs))
	for i, input := range sorted {
		if err := cmp.Or(packfile.CheckName(input.Name), order.Add(input.Name)); err != nil {
			return err
		}
		e := entry{Input: input}
		for _, attribute := range input.Attributes {
			e.attributes = packfile.AppendAttribute(e.attributes, attribute.Key, attribute.Value)
		}
		e.row.Attributes = len(e.attributes)
		if e.row.Attributes > format.MaxSize {
			return fmt.Errorf("%s: its attributes are %w of the format", input.Name, pack.ErrTooLarge)
		}
		p.entries[i] = e
	}
	return nil
}
