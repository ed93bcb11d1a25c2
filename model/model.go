// Package model loads the trained tables with which markv codes SPIR-V, and holds the built-in ones.
// Package train makes new models.
package model

import (
	"bytes"
	_ "embed"
	"sync"

	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/modelfile"
)

// MaxSize is the most bytes that a model file can have.
const MaxSize = modelfile.MaxFileSize

// The errors of Load, for errors.Is. ErrCorrupt and ErrTooNew are also those of package markv.
var (
	ErrNotModel = modelfile.ErrNotModel
	ErrCorrupt  = format.ErrCorrupt
	ErrTooNew   = format.ErrTooNew
)

// A Model never changes, and any number of encoders and decoders can share one.
// It comes from Load, Builtin or package train; the zero Model is not usable.
type Model coding.Handle

// Load checks a model file and makes it ready for use. It does not keep file.
func Load(file []byte) (*Model, error) {
	if len(file) <= MaxSize {
		file = bytes.Clone(file)
	}
	c, err := coding.Load(file)
	if err != nil {
		return nil, err
	}
	return (*Model)(c.Handle()), nil
}

// ID returns the hash by which streams and packs name the model.
func (m *Model) ID() uint32 { return (*coding.Handle)(m).Model().ID }

// Bytes returns the model's file.
func (m *Model) Bytes() []byte { return bytes.Clone((*coding.Handle)(m).Model().File) }

// IsQuick reports whether the model is for the quick coding. Otherwise it is for the Markov coding.
func (m *Model) IsQuick() bool { return (*coding.Handle)(m).Model().Quick != nil }

var (
	//go:embed builtin-1.mvm
	builtinFile []byte
	//go:embed builtin-quick-1.mvm
	quickFile []byte

	builtin, builtinQuick embedded
)

// An embedded model is loaded when it is first needed.
type embedded struct {
	once  sync.Once
	model *Model
}

func (e *embedded) load(file []byte) *Model {
	e.once.Do(func() {
		m, err := coding.Load(file)
		if err != nil {
			panic("markv was built with a damaged model: " + err.Error())
		}
		e.model = (*Model)(m.Handle())
	})
	return e.model
}

// Builtin returns the model that markv uses unless told otherwise. It covers graphics shaders and OpenCL kernels.
func Builtin() *Model { return builtin.load(builtinFile) }

// BuiltinQuick returns the built-in model of the quick coding, which is trained on the same corpus.
func BuiltinQuick() *Model { return builtinQuick.load(quickFile) }
