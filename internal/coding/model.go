// Package coding turns a module into a body and back. It decides, once for each module, which coding the body has
// and whether the module is better stored as it is. The codings themselves are in the packages below it.
package coding

import (
	"fmt"
	"sync"

	"github.com/markv/markv/internal/coding/markov"
	markovsearch "github.com/markv/markv/internal/coding/markov/search"
	"github.com/markv/markv/internal/coding/quick"
	quicksearch "github.com/markv/markv/internal/coding/quick/search"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/program"
)

// A Model is a model file made ready for coding. What only encoding or its bases need is built on first use.
// It is safe for concurrent use.
type Model struct {
	File []byte
	ID   uint32

	// One of these is nil.
	Markov *markov.Model
	Quick  *quick.Model

	searchOnce sync.Once
	search     searchTables

	bases       []modelBase
	largestBase int
	sketchOnce  sync.Once
	sketches    []program.Sketch
	sketchErr   error
}

// searchTables are the Tables of the coding's package search. A Model does not name their types, since the linker
// would then describe them all in a program that only decodes.
type searchTables interface {
	// Opcodes returns the layouts by which modules are parsed.
	Opcodes() *program.Opcodes
}

type modelBase struct {
	modelfile.Base
	once    sync.Once
	decoded *Base
	err     error
}

// Load reads and checks a model file. The Model keeps parts of file.
func Load(file []byte) (*Model, error) {
	m, id, err := parse(file)
	if err != nil {
		return nil, err
	}
	m.File = file
	m.ID = id
	return m, nil
}

func parse(file []byte) (*Model, uint32, error) {
	if modelfile.IsQuick(file) {
		source, id, err := modelfile.ParseQuick(file)
		if err != nil {
			return nil, 0, err
		}
		m, err := CompileQuick(source)
		return m, id, err
	}
	source, id, err := modelfile.Parse(file)
	if err != nil {
		return nil, 0, err
	}
	m, err := Compile(source)
	return m, id, err
}

// Compile makes a Model that has no file yet, for a trainer. The source must not change afterwards.
func Compile(source *modelfile.Model) (*Model, error) {
	compiled, err := markov.Compile(source)
	if err != nil {
		return nil, err
	}
	return (&Model{Markov: compiled}).withBases(source.Bases), nil
}

// CompileQuick is Compile for the quick coding.
func CompileQuick(source *modelfile.Quick) (*Model, error) {
	compiled, err := quick.Compile(source)
	if err != nil {
		return nil, err
	}
	return (&Model{Quick: compiled}).withBases(source.Bases), nil
}

func (m *Model) withBases(bases []modelfile.Base) *Model {
	m.bases = make([]modelBase, len(bases))
	for i, base := range bases {
		m.bases[i].Base = base
		m.largestBase = max(m.largestBase, base.Size)
	}
	return m
}

// Coding returns the coding that the model is for.
func (m *Model) Coding() format.Coding {
	if m.Quick != nil {
		return format.Quick
	}
	return format.Markov
}

// forEncoding returns the encoder's tables, which it builds on first use.
func (m *Model) forEncoding() searchTables {
	m.searchOnce.Do(func() {
		if m.Quick != nil {
			m.search = quicksearch.NewTables(m.Quick.Quick)
		} else {
			m.search = markovsearch.NewTables(m.Markov)
		}
	})
	return m.search
}

func (m *Model) bodyOf(base *modelBase) format.Body {
	return format.Body{Form: format.Form{Coding: m.Coding()}, Bytes: base.Body, Size: base.Size}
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
			base.decoded, err = d.DecodeBase(m, m.bodyOf(base), nil)
		}
		if err != nil {
			base.err = fmt.Errorf("base %d of the model: %w", index, err)
		}
	})
	return base.decoded, base.err
}

// BaseSketches sums up each of the model's bases, as Encoder.Sketch would its module.
func (m *Model) BaseSketches() ([]program.Sketch, error) {
	m.sketchOnce.Do(func() {
		var e Encoder
		var module []byte
		for i := range m.bases {
			if _, m.sketchErr = m.Base(i, format.MaxSize); m.sketchErr == nil {
				module, m.sketchErr = e.decoder.AppendModule(module[:0], m, m.bodyOf(&m.bases[i]), nil)
			}
			if m.sketchErr != nil {
				return
			}
			m.sketches = append(m.sketches, e.Sketch(m, module))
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
