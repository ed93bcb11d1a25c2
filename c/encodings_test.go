package c_test

import (
	"fmt"
	"slices"
	"sync"
	"testing"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/testkit"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/pack/packer"
	"github.com/markv/markv/model"
	"github.com/markv/markv/model/train"
)

// An encoding is a way to write streams and packs, with the models that suit it.
type encoding struct {
	name          string
	streamOptions []markv.Option
	packOptions   []packer.Option
	remapped      format.Numbering // what it gives remapped modules
	builtin       func() *model.Model
	train         func(modules []testkit.Module, options train.Options) (*model.Model, error)
}

// encodings lists all in which C is held to Go. The first is what is written with no option.
var encodings = []encoding{
	{name: "format1", remapped: format.OwnNumbering, builtin: model.Builtin, train: trainOn},
	{
		name:          "format2",
		streamOptions: []markv.Option{markv.WithFormat(2)},
		packOptions:   []packer.Option{packer.WithFormat(2)},
		remapped:      format.Canonical,
		builtin:       model.Builtin,
		train:         trainOn,
	},
	quickEncoding,
}

var quickEncoding = encoding{
	name:          "quick",
	streamOptions: []markv.Option{markv.WithQuick()},
	packOptions:   []packer.Option{packer.WithQuick()},
	remapped:      format.Canonical,
	builtin:       model.BuiltinQuick,
	train: func(modules []testkit.Module, options train.Options) (*model.Model, error) {
		options.Quick = true
		return trainOn(modules, options)
	},
}

var trainedModels sync.Map // from what a model is made of to the func() (*model.Model, error) that trains it once

func (e encoding) trainedOn(t *testing.T, name string, modules []testkit.Module, bases int) *model.Model {
	once, _ := trainedModels.LoadOrStore(fmt.Sprint(e.name, name, bases), sync.OnceValues(func() (*model.Model, error) {
		return e.train(modules, train.Options{Bases: bases})
	}))
	m, err := once.(func() (*model.Model, error))()
	must(t, err)
	return m
}

// trained returns a small model with at most so many bases.
func (e encoding) trained(t *testing.T, bases int) *model.Model {
	return e.trainedOn(t, "small", everyNth(smallModules(t), 5), bases)
}

// A writer writes in one encoding with one model.
type writer struct {
	encoding
	model *model.Model
}

func (e encoding) withBuiltin() writer { return writer{e, e.builtin()} }

// withBases has a small model, which is quick to load, and has bases.
func (e encoding) withBases(t *testing.T) writer { return writer{e, e.trained(t, 12)} }

func (e encoding) withRemappedBases(t *testing.T) writer {
	return writer{e, e.trainedOn(t, "remapped", remappedVariants(t), 2)}
}

func (w writer) streams(t *testing.T, modules []testkit.Module, options ...markv.Option) [][]byte {
	return encode(t, modules, slices.Concat(w.streamOptions, options, []markv.Option{markv.WithModel(w.model)})...)
}

func (w writer) pack(t *testing.T, files []testkit.Module, options ...packer.Option) []byte {
	return packOf(t, files, slices.Concat(w.packOptions, options, []packer.Option{packer.WithModel(w.model)})...)
}

func eachEncoding(t *testing.T, test func(t *testing.T, e encoding)) {
	for _, e := range encodings {
		t.Run(e.name, func(t *testing.T) { test(t, e) })
	}
}

// eachModel runs a test with the encoding's built-in model, and with trained ones.
func (e encoding) eachModel(t *testing.T, test func(t *testing.T, w writer)) {
	t.Run("builtin", func(t *testing.T) { test(t, e.withBuiltin()) })
	t.Run("trained", func(t *testing.T) { test(t, writer{e, e.trained(t, 0)}) })
	t.Run("bases", func(t *testing.T) { test(t, e.withBases(t)) })
}

// eachWriter runs a test in every encoding, with each of its models.
func eachWriter(t *testing.T, test func(t *testing.T, w writer)) {
	eachEncoding(t, func(t *testing.T, e encoding) { e.eachModel(t, test) })
}
