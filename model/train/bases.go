package train

import (
	"github.com/markv/markv/internal/bases"
	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/parallel"
	"github.com/markv/markv/internal/program"
	"github.com/markv/markv/model"
)

// baseEntrySize is what a base takes in a model's file besides its body.
const baseEntrySize = 8

// withBases returns the model of a file that has no bases yet, with the bases that the options ask for.
func (t *trainer) withBases(file []byte) (*model.Model, error) {
	if t.options.Bases == 0 {
		return model.Load(file)
	}
	c, err := coding.Load(file)
	if err != nil {
		return nil, err
	}
	var sketches []program.Sketch
	for _, sketch := range parallel.Map(t.samples, t.workers, func() func(sample) program.Sketch {
		var e coding.Encoder
		return func(s sample) program.Sketch { return e.Sketch(c, s.module) }
	}) {
		sketches = append(sketches, sketch)
	}

	var e coding.Encoder
	var base modelfile.Base
	var chosen []modelfile.Base
	decodedRoom, fileRoom := modelfile.MaxBaseBytes, modelfile.MaxFileSize-len(file)
	fits := func(i int) bool {
		module := t.samples[i].module
		if len(module) > decodedRoom {
			return false
		}
		base.Size = len(module)
		if base.Body, _, err = e.AppendBody(nil, c, module, nil, coding.Settings{Version: 1, Level: coding.Best}); err != nil { // version 1 has no canonical numbering
			return true // so that the loop below sees the error
		}
		return len(base.Body) < base.Size && len(base.Body)+baseEntrySize <= fileRoom // a stored module is no base
	}
	for range bases.Representatives(sketches, t.workers, fits) {
		if err != nil {
			return nil, err
		}
		decodedRoom, fileRoom = decodedRoom-base.Size, fileRoom-len(base.Body)-baseEntrySize
		if chosen = append(chosen, base); len(chosen) == t.options.Bases {
			break
		}
	}
	if c.Quick != nil {
		full := *c.Quick.Quick
		full.Bases = chosen
		return model.Load(full.Bytes())
	}
	full := *c.Markov.Model
	full.Bases = chosen
	return model.Load(full.Bytes())
}
