// Coding many modules at once, for trials and for the pack itself. Modules with one base go to a worker together, so
// that it parses the base once. Each body has its own place in the result, so the order of the work does not matter.

package packer

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/markv/markv/internal/bases"
	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format/packfile"
	"github.com/markv/markv/internal/parallel"
)

// batchSize is the most modules that share one parse of their base, so that a wide tree still keeps all workers busy.
const batchSize = 32

// code returns the body for each link.
func (p *packer) code(c *coding.Model, links []bases.Link, levels ...coding.Level) ([]body, error) {
	bodies := make([]body, len(links))
	for batch, err := range parallel.Map(p.batches(links), p.workers, func() func([]int) error {
		w := worker{model: c, levels: levels}
		return func(batch []int) error { return w.code(p.modules, links, batch, bodies) }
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
	model   *coding.Model
	levels  []coding.Level
	encoder coding.Encoder
	buffer  []byte
}

// code fills in the bodies of a batch of links.
func (w *worker) code(modules []*module, links []bases.Link, batch []int, bodies []body) error {
	var base *coding.Base
	number := links[batch[0]].Base
	if number != bases.None {
		data, err := modules[number].bytes()
		if err != nil {
			return err
		}
		base = w.encoder.Base(w.model, data)
	}
	for _, i := range batch {
		data, err := modules[links[i].Module].bytes()
		if err != nil {
			return err
		}
		for _, level := range w.levels {
			b, err := w.body(data, base, number, level)
			if err != nil {
				return err
			}
			if bodies[i].bytes == nil || len(b.bytes) < len(bodies[i].bytes) {
				b.bytes = bytes.Clone(b.bytes)
				bodies[i] = b
			}
		}
	}
	return nil
}

// body codes a module against the base with a number, or else against the best that the model has.
// The bytes are good until the next call.
func (w *worker) body(module []byte, base *coding.Base, number int, level coding.Level) (b body, err error) {
	if base != nil {
		b = body{method: packfile.OnEntry, link: number}
		b.bytes, err = w.encoder.AppendBody(w.buffer[:0], w.model, module, base, level)
	} else {
		b.method = packfile.OnModel
		b.bytes, b.link, err = bases.AppendBest(w.buffer[:0], &w.encoder, w.model, module, level)
	}
	w.buffer = b.bytes
	stored := len(b.bytes) == len(module)
	if b.link == bases.None || stored {
		b.method = packfile.Alone
		b.link = 0
	}
	return b, err
}
