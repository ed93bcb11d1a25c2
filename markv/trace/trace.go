// Package trace shows where every bit of a markv stream goes.
//
// The symbols come from the encoder itself as it writes them, so their bits add up to the stream's size.
// Use them to study a model, or to price the same symbols with another entropy coder.
// The names of tables, methods and lists describe the present encoder, and a later release may have others.
package trace

import (
	"bytes"
	"errors"
	"iter"
	"sync"

	"github.com/markv/markv/internal/codec"
	"github.com/markv/markv/internal/glossary"
	"github.com/markv/markv/internal/stream"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/model"
)

// ErrNotReproduced means that a stream is sound, but that this encoder does not write it at any level.
var ErrNotReproduced = errors.New("no level of this encoder writes that very stream")

// A Tracer traces with one model. It is safe for concurrent use.
type Tracer struct {
	model  *model.Model
	codec  *codec.Codec
	tables []Table
}

// New returns a Tracer for m, or for the built-in model if m is nil.
func New(m *model.Model) *Tracer {
	c := stream.CodecOf(m)
	t, sizes := &Tracer{model: m, codec: c}, c.Model.AlphabetSizes(c.Alphabets)
	for i, name := range glossary.Tables(c) {
		t.tables = append(t.tables, Table{i, name, sizes[c.Model.Root(uint16(i))]})
	}
	return t
}

// A Trace is a module with its stream. Do not change its fields, or their bytes, before calling Symbols.
type Trace struct {
	Module, Stream []byte
	Model          uint32 // the id of the model
	Level          markv.Level

	tracer *Tracer
	base   *codec.Base
	body   []byte
}

// Module encodes a module, with the result and the errors of a markv.Encoder that has no size limit of its own.
func (t *Tracer) Module(module []byte, level markv.Level) (*Trace, error) {
	encoded, err := markv.NewEncoder(markv.WithModel(t.model), markv.WithLevel(level), markv.WithMaxSize(codec.MaxSize)).Encode(nil, module)
	if err != nil {
		return nil, err
	}
	return t.open(module, encoded, level)
}

// Stream decodes a stream, with the errors and the default size limit of a markv.Decoder, and finds a level at
// which the encoder writes the same bytes. If there is none, the error is ErrNotReproduced.
func (t *Tracer) Stream(encoded []byte) (*Trace, error) {
	module, err := markv.NewDecoder(markv.WithModel(t.model)).Decode(nil, encoded)
	if err != nil {
		return nil, err
	}
	trace, err := t.open(module, encoded, markv.LevelDefault)
	if err != nil {
		return nil, err
	}
	if trace.stored() {
		return trace, nil
	}
	for _, trace.Level = range []markv.Level{markv.LevelDefault, markv.LevelBest, markv.LevelFast} {
		if bytes.Equal(trace.replay(nil), trace.body) {
			return trace, nil
		}
	}
	return nil, ErrNotReproduced
}

func (t *Tracer) open(module, encoded []byte, level markv.Level) (*Trace, error) {
	header, body, err := stream.Open(encoded)
	if err != nil {
		return nil, err
	}
	if header.Model != t.codec.ID { // a decoder opens the built-in model's streams too
		t = New(nil)
	}
	base, err := header.BaseIn(t.codec, codec.MaxSize)
	if err != nil {
		return nil, err
	}
	return &Trace{module, encoded, header.Model, level, t, base, body}, nil
}

func (t *Trace) stored() bool { return len(t.body) == len(t.Module) }

var encoders = sync.Pool{New: func() any { return new(codec.Encoder) }}

// replay writes the body again, against the base that the stream names. The encoder may have tried others
// on its way to that one, and their symbols are no part of the stream.
func (t *Trace) replay(visit func(codec.Event)) []byte {
	e := encoders.Get().(*codec.Encoder)
	e.Trace = visit
	body := e.AppendBody(nil, t.tracer.codec, t.Module, t.base, codec.Level(t.Level))
	e.Trace = nil
	encoders.Put(e)
	return body
}

// Symbols yields the stream's symbols in the order of their bits. That is not the order of the module:
// names and decorations follow the functions. Each use runs the encoder again, and keeps nothing.
func (t *Trace) Symbols() iter.Seq[Symbol] {
	return func(yield func(Symbol) bool) {
		more := yield(plain(Header, "stream header", len(t.Stream)-len(t.body)-stream.ChecksumSize))
		switch {
		case more && t.stored():
			more = yield(plain(Stored, "stored module", len(t.body)))
		case more:
			t.replay(func(event codec.Event) { more = more && yield(t.tracer.symbolOf(event)) })
		}
		if more {
			yield(plain(Header, "checksum", stream.ChecksumSize))
		}
	}
}
