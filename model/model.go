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

//go:embed builtin-1.mvm
var builtinFile []byte

var builtin struct {
	once  sync.Once
	model *Model
}

// Builtin returns the model that markv uses unless told otherwise. It covers graphics shaders and OpenCL kernels.
func Builtin() *Model {
	builtin.once.Do(func() {
		c, err := coding.Load(builtinFile)
		if err != nil {
			panic("markv was built with a damaged model: " + err.Error())
		}
		builtin.model = (*Model)(c.Handle())
	})
	return builtin.model
}
