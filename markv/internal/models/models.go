// Package models finds the model to code with. It is the one place that looks a built-in model up by its id.
package models

import (
	"fmt"

	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/model"
)

// builtins has every built-in model that was ever released, since streams name theirs for ever.
// The ids are spelt out, so that only the model that is needed has to be loaded.
var builtins = [...]struct {
	id   uint32
	load func() *model.Model
}{
	{0xDFBF728B, model.Builtin},
}

// Of returns m as the codings use it, or the built-in model if m is nil.
func Of(m *model.Model) *coding.Model {
	if m == nil {
		m = model.Builtin()
	}
	return (*coding.Handle)(m).Model()
}

// Find returns the model with an id: offered, which may be nil, or a built-in one.
func Find(id uint32, offered *model.Model) (*coding.Model, error) {
	if offered != nil && offered.ID() == id {
		return Of(offered), nil
	}
	for _, builtin := range builtins {
		if builtin.id == id {
			return Of(builtin.load()), nil
		}
	}
	return nil, fmt.Errorf("%w: model %08x is needed, not %08x", format.ErrWrongModel, id, Of(offered).ID)
}
