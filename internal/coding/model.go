// Package coding turns a module into a body and back. It decides, once for each module, which coding the body has
// and whether the module is better stored as it is. The codings themselves are in the packages below it.
package coding

import (
	"fmt"
	"sync"

	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/coding/markov/search"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// A Model is a model file made ready for coding. What only encoding or its bases need is built on first use.
// It is safe for concurrent use.
type Model struct {
	File   []byte
	ID     uint32
	Markov *markov.Model

	searchOnce   sync.Once
	searchTables *search.Tables

	bases       []modelBase
	largestBase int
	sketchOnce  sync.Once
	sketches    []program.Sketch
	sketchErr   error
}

type modelBase struct {
	modelfile.Base
	once    sync.Once
	decoded *Base
	err     error
}

// Load reads and checks a model file. The Model keeps parts of file.
func Load(file []byte) (*Model, error) {
	source, id, err := modelfile.Parse(file)
	if err != nil {
		return nil, err
	}
	m, err := Compile(source)
	if err != nil {
		return nil, err
	}
	m.File = file
	m.ID = id
	return m, nil
}

// Compile makes a Model that has no file yet, for a trainer. The source must not change afterwards.
func Compile(source *modelfile.Model) (*Model, error) {
	compiled, err := markov.Compile(source)
	if err != nil {
		return nil, err
	}
	m := &Model{Markov: compiled, bases: make([]modelBase, len(source.Bases))}
	for i, base := range source.Bases {
		m.bases[i].Base = base
		m.largestBase = max(m.largestBase, base.Size)
	}
	return m, nil
}

func (m *Model) forSearch() *search.Tables {
	m.searchOnce.Do(func() { m.searchTables = search.NewTables(m.Markov) })
	return m.searchTables
}

// Bases returns how many bases the model holds.
func (m *Model) Bases() int { return len(m.bases) }

// CheckBases refuses a model that has a base of more than limit bytes, since coding with it decodes its bases.
func (m *Model) CheckBases(limit int) error {
	if m.largestBase > limit {
		return fmt.Errorf("a base of the model, of %d bytes, is %w of %d", m.largestBase, format.ErrTooLarge, limit)
	}
	return nil
}

// Base returns one of the model's bases, counted from 0. limit is the most bytes that a module may have.
func (m *Model) Base(index, limit int) (*Base, error) {
	if index >= len(m.bases) {
		return nil, fmt.Errorf("%w: the model has no base %d", format.ErrCorrupt, index)
	}
	if err := m.CheckBases(limit); err != nil {
		return nil, err
	}
	base := &m.bases[index]
	base.once.Do(func() {
		var d Decoder
		err := format.Corrupt("it is not coded")
		if len(base.Body) != base.Size {
			_, err = d.AppendModule(nil, m, format.Body{Form: format.Form{Coding: format.Markov}, Bytes: base.Body, Size: base.Size}, nil)
		}
		if err != nil {
			base.err = fmt.Errorf("base %d of the model: %w", index, err)
			return
		}
		base.decoded = d.Base()
	})
	return base.decoded, base.err
}

// BaseSketches sums up each of the model's bases, as Encoder.Sketch would its module.
func (m *Model) BaseSketches() ([]program.Sketch, error) {
	m.sketchOnce.Do(func() {
		var index program.Index
		for i := range m.bases {
			base, err := m.Base(i, format.MaxSize)
			if err != nil {
				m.sketchErr = err
				return
			}
			m.sketches = append(m.sketches, index.Sketch(&base.Program))
		}
	})
	return m.sketches, m.sketchErr
}

// A Handle lets package model give out a Model that users cannot reach into.
type Handle struct{ model *Model }

// Handle wraps m.
func (m *Model) Handle() *Handle { return &Handle{m} }

// Model unwraps h.
func (h *Handle) Model() *Model { return h.model }
