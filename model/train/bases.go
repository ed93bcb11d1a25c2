package train

import (
	"github.com/markv/markv/internal/codec"
	"github.com/markv/markv/internal/format/modelfile"
	"github.com/markv/markv/internal/lineage"
	"github.com/markv/markv/internal/parallel"
	"github.com/markv/markv/model"
)

// baseEntrySize is what a base takes in a model's file besides its body.
const baseEntrySize = 8

// withBases returns the model of a file that has no bases yet, with the bases that the options ask for.
func (t *trainer) withBases(file []byte) (*model.Model, error) {
	if t.options.Bases == 0 {
		return model.Load(file)
	}
	c, err := codec.Load(file)
	if err != nil {
		return nil, err
	}
	var sketches []codec.Sketch
	for _, sketch := range parallel.Map(t.samples, t.workers, func() func(sample) codec.Sketch {
		var e codec.Encoder
		return func(s sample) codec.Sketch { return e.Sketch(c, s.module) }
	}) {
		sketches = append(sketches, sketch)
	}

	var e codec.Encoder
	var base modelfile.Base
	full, decodedRoom, fileRoom := *c.Model, modelfile.MaxBaseBytes, modelfile.MaxFileSize-len(file)
	fits := func(i int) bool {
		module := t.samples[i].module
		if len(module) > decodedRoom {
			return false
		}
		base = modelfile.Base{Size: len(module), Body: e.AppendBody(nil, c, module, nil, codec.Best)}
		return len(base.Body) < base.Size && len(base.Body)+baseEntrySize <= fileRoom // a stored module is no base
	}
	for range lineage.Representatives(sketches, t.workers, fits) {
		decodedRoom, fileRoom = decodedRoom-base.Size, fileRoom-len(base.Body)-baseEntrySize
		if full.Bases = append(full.Bases, base); len(full.Bases) == t.options.Bases {
			break
		}
	}
	return model.Load(full.Bytes())
}
