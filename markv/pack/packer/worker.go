// Coding many modules at once, for trials and for the pack itself. Modules with one base go to a worker together, so
// that it parses the base once. Each body has its own place in the result, so the order of the work does not matter.

package packer

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/markv/markv/internal/bases"
	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/parallel"
)

// batchSize is the most modules that share one parse of their base, so that a wide tree still keeps all workers busy.
const batchSize = 32

// A task says how to code some modules.
type task struct {
	model   *coding.Model
	levels  []coding.Level
	earlier []body // by module. It has those that are settled, and unless this is a trial, those of all the bases
	isTrial bool
}

// code returns the body for each link.
func (p *packer) code(t task, links []bases.Link) ([]body, error) {
	bodies := make([]body, len(links))
	for batch, err := range parallel.Map(p.batches(links), p.workers, func() func([]int) error {
		w := worker{task: t, version: p.format, modules: p.modules}
		return func(batch []int) error { return w.code(links, batch, bodies) }
	}) {
		if err != nil {
			return nil, err
		}
		p.advance(len(batch))
	}
	return bodies, nil
}

// batches groups the indexes of links by base.
func (p *packer) batches(links []bases.Link) (batches [][]int) {
	order := parallel.Indexes(len(links))
	slices.SortFunc(order, func(i, j int) int { return cmp.Or(cmp.Compare(links[i].Base, links[j].Base), cmp.Compare(i, j)) })
	for len(order) > 0 {
		base := links[order[0]].Base
		n := 1
		for base != bases.None && n < min(len(order), batchSize) && links[order[n]].Base == base {
			n++
		}
		batches = append(batches, order[:n])
		order = order[n:]
	}
	return batches
}

// A worker is the memory that one goroutine codes with.
type worker struct {
	task
	version int
	modules []*content
	decoder coding.Decoder
	encoder coding.Encoder
	buffer  []byte
}

// code fills in the bodies of a batch of links.
func (w *worker) code(links []bases.Link, batch []int, bodies []body) error {
	number := links[batch[0]].Base
	base, err := w.base(number)
	if err != nil {
		return err
	}
	for _, i := range batch {
		m := w.modules[links[i].Module]
		data, err := m.bytes()
		if err != nil {
			return err
		}
		if m.past.Kept && base != nil && w.stillDecodes(m.old.body, base, data) {
			bodies[i] = m.oldBodyOn(number)
			continue
		}
		for _, level := range w.levels {
			b, err := w.body(data, base, number, level)
			if err != nil {
				return err
			}
			if bodies[i].Bytes == nil || len(b.Bytes) < len(bodies[i].Bytes) {
				b.Bytes = bytes.Clone(b.Bytes)
				bodies[i] = b
			}
		}
	}
	return nil
}

// stillDecodes reports whether an old body gives its module with a base that may have changed.
func (w *worker) stillDecodes(old format.Body, base *coding.Base, module []byte) bool {
	var err error
	w.buffer, err = w.decoder.AppendModule(w.buffer[:0], w.model, old, base)
	return err == nil && bytes.Equal(w.buffer, module)
}

// body codes a module against the base with a number, or else against the best that the model has.
// The bytes are good until the next call.
func (w *worker) body(module []byte, base *coding.Base, number int, level coding.Level) (b body, err error) {
	settings := coding.Settings{Version: w.version, Level: level}
	b.Size = len(module)
	if base == nil {
		b.Bytes, b.Form, b.link, err = bases.AppendBest(w.buffer[:0], &w.encoder, w.model, module, settings)
	} else if b.Bytes, b.Form, err = w.encoder.AppendBody(w.buffer[:0], w.model, module, base, settings); b.Coding != format.Stored {
		b.Base = format.EntryBase
		b.link = number
	}
	w.buffer = b.Bytes
	return b, err
}

// base returns the module with a number as a base, or nil for bases.None.
func (w *worker) base(number int) (*coding.Base, error) {
	if number == bases.None {
		return nil, nil
	}
	if w.earlier[number].kept {
		return w.decodeChain(number)
	}
	module, err := w.modules[number].bytes()
	if err != nil {
		return nil, err
	}
	settings := coding.Settings{Version: w.version}
	if w.isTrial || coding.ParsingMakesBase(w.model, module, settings) {
		return w.encoder.TrialBase(w.model, module, settings)
	}
	return w.decodeChain(number)
}

// decodeChain returns the very base that a reader will make of a module that has been coded.
func (w *worker) decodeChain(number int) (base *coding.Base, err error) {
	b := w.earlier[number]
	switch b.Base {
	case format.EntryBase:
		base, err = w.decodeChain(b.link)
	case format.ModelBase:
		base, err = w.model.Base(b.link, format.MaxSize)
	}
	if err != nil {
		return nil, err
	}
	return w.decoder.DecodeBase(w.model, b.Body, base)
}
