// Package packer writes packs, which package pack reads.
//
// It reads its inputs when it needs them, and holds little more than the finished pack in memory.
// The same inputs and options give the same bytes, in any order and with any number of workers.
//
// Write goes in stages: it surveys the inputs, finds dictionaries for those that are not SPIR-V, chooses the bases,
// codes the modules, perhaps codes them again with a model trained on them, and writes the file.
// Before those it reads any packs that exist already: a previous build,
// whose coded bytes it keeps, and the stack that an overlay is made over.
package packer

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/markv/markv/internal/coding"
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
	p, err := newPacker(options)
	if err != nil {
		return err
	}
	if err := p.admit(inputs); err != nil {
		return err
	}
	if p.over != nil {
		if err := p.takeModelOfLower(); err != nil {
			return err
		}
		if err := p.readLower(); err != nil {
			return err
		}
	}
	if p.previous != nil {
		p.summary.Afresh = p.readPrevious()
	}
	return p.pack(w)
}

// A packer is the state of one Write or Merge.
type packer struct {
	settings
	model    *coding.Model
	embedded bool // whether the pack is to hold the model
	format   int  // the version
	stock    stock
	lower    lower

	entries   []*entry // in order of name
	contents  map[hash]*content
	modules   []*content
	sketches  []program.Sketch // by module
	relatives []*relative
	meter     meter
	summary   Summary
}

func newPacker(options []Option) (*packer, error) {
	p := &packer{contents: map[hash]*content{}}
	for _, option := range options {
		option(&p.settings)
	}
	if err := p.settle(); err != nil {
		return nil, err
	}
	c, chosen, err := p.choice.Settle(int(p.level))
	p.model = c
	p.format = chosen.Version
	return p, err
}

// pack does all that follows the reading of existing packs.
func (p *packer) pack(w io.Writer) error {
	compressor, err := newCompressor(p.level, p.workers)
	if err != nil {
		return err
	}
	if err := p.survey(compressor); err != nil {
		return err
	}
	if err := p.useDictionaries(compressor); err != nil {
		return err
	}
	if p.over != nil {
		if err := p.keepDifferences(); err != nil {
			return err
		}
	}
	p.inherit()
	forest, err := p.chooseBases()
	if err != nil {
		return err
	}
	coded, err := p.encode(p.model, forest, encoding)
	if err != nil {
		return err
	}
	coded.embedded = p.embedded
	if p.training {
		if coded, err = p.withTrainedModel(coded, forest); err != nil {
			return err
		}
	}
	if err := p.write(w, coded); err != nil {
		return err
	}
	if p.report != nil {
		p.report(p.summary)
	}
	return nil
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
	p.entries = make([]*entry, len(inputs))
	for i, input := range sorted {
		if err := cmp.Or(packfile.CheckName(input.Name), order.Add(input.Name)); err != nil {
			return err
		}
		e := &entry{Input: input}
		for _, attribute := range input.Attributes {
			e.attributes = packfile.AppendAttribute(e.attributes, attribute.Key, attribute.Value)
		}
		if len(e.attributes) > format.MaxSize {
			return fmt.Errorf("%s: its attributes are %w of the format", input.Name, pack.ErrTooLarge)
		}
		p.entries[i] = e
	}
	return nil
}
