// Package models finds the model to code with. It is the one place that looks a built-in model up by its id.
package models

import (
	"cmp"
	"errors"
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
	{0x27D577B0, model.BuiltinQuick},
}

// Of returns m as the codings use it, or the built-in model if m is nil.
func Of(m *model.Model) *coding.Model {
	if m == nil {
		m = model.Builtin()
	}
	return (*coding.Handle)(m).Model()
}

// A Choice is what a caller's options say of the coding. Its zero value is the default.
type Choice struct {
	Model   *model.Model // or nil for a built-in one
	Quick   bool
	Version int // of the format; 0 for the earliest that has the coding
}

// Settle returns the model and the settings to encode with. A quick model needs no Quick.
func (c Choice) Settle(level int) (*coding.Model, coding.Settings, error) {
	if c.Model == nil && c.Quick {
		c.Model = model.BuiltinQuick()
	}
	m := Of(c.Model)
	switch {
	case m.Quick == nil && c.Quick:
		return nil, coding.Settings{}, fmt.Errorf("%w: model %08x is not for the quick coding", format.ErrWrongModel, m.ID)
	case m.Quick != nil && c.Version == 1:
		return nil, coding.Settings{}, errors.New("format 1 does not have the quick coding")
	case m.Quick != nil:
		c.Version = cmp.Or(c.Version, 2)
	}
	settings, err := coding.NewSettings(cmp.Or(c.Version, format.DefaultVersion), level)
	return m, settings, err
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
