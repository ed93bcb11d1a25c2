// Package trace shows where every bit of a markv stream, or of an entry of a pack, goes.
//
// The symbols come from the decoder itself as it reads them, so their bits add up to the stream's size,
// and any sound stream can be traced, whichever encoder wrote it.
// Use them to study a model, or to price the same symbols with another entropy coder: see [Context].
// The names of tables, methods and lists are for people, and a later release may have others.
package trace

import (
	"bytes"
	"errors"
	"iter"
	"sync"

	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/coding/quick"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/streamfile"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/internal/models"
	"github.com/markv/markv/model"
	"github.com/markv/markv/spirv"
)

// ErrNotReproduced is never returned.
//
// Deprecated: every sound stream can be traced. [Trace.Reproduced] tells whether this encoder writes it.
var ErrNotReproduced = errors.New("no level of this encoder writes that very stream")

// maxReproduced is the largest module that Stream encodes again to find its level.
// A larger one would take far more time and memory for that than for its trace.
const maxReproduced = 4 << 20

// A Tracer traces with one model. It is safe for concurrent use.
type Tracer struct {
	offered *model.Model
	model   *coding.Model
	tables  []Table

	mutex  sync.Mutex
	others map[uint32]*Tracer // by the id of a model that a stream or a pack needs, so that its traces share their Tables
}

// New returns a Tracer for m, or for the built-in model if m is nil.
func New(m *model.Model) *Tracer { return newTracer(m, models.Of(m)) }

func newTracer(offered *model.Model, m *coding.Model) *Tracer {
	return &Tracer{offered: offered, model: m, tables: tablesOf(m), others: map[uint32]*Tracer{}}
}

// with returns the Tracer for a model that may be another: a built-in one, or one that a pack holds.
func (t *Tracer) with(m *coding.Model) *Tracer {
	if t.serves(m) {
		return t
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if other := t.others[m.ID]; other == nil || !other.serves(m) {
		t.others[m.ID] = newTracer(t.offered, m)
	}
	return t.others[m.ID]
}

func (t *Tracer) serves(m *coding.Model) bool {
	return m == t.model || m.ID == t.model.ID && bytes.Equal(m.File, t.model.File)
}

// A Trace is a module with its stream. Do not change its fields, or their bytes, before calling Symbols.
type Trace struct {
	Module, Stream []byte
	Model          uint32 // the id of the model
	Level          markv.Level

	tracer     *Tracer  // nil for an entry that needs no model
	head       []Symbol // of what comes before the body
	base       *coding.Base
	version    int
	body       format.Body
	reproduced bool
	spare      chan *markov.Decoder // holds one that is idle, whose memory the next run of Symbols takes over

	stringPlaces func() []quick.StringPlace // of a quick body
}

func newTrace(module, stream []byte) *Trace {
	t := &Trace{Module: module, Stream: stream, spare: make(chan *markov.Decoder, 1)}
	t.stringPlaces = sync.OnceValue(t.findStringPlaces)
	return t
}

// Reproduced reports whether this encoder is known to write that very stream at Level. Otherwise Level says nothing.
func (t *Trace) Reproduced() bool { return t.reproduced }

// Module encodes a module, with the result and the errors of a markv.Encoder that has no size limit of its own.
func (t *Tracer) Module(module []byte, level markv.Level) (*Trace, error) {
	return t.Encode(module, level)
}

// Encode is Module with further options for the encoder, such as markv.WithFormat or markv.WithQuick.
func (t *Tracer) Encode(module []byte, level markv.Level, options ...markv.Option) (*Trace, error) {
	options = append([]markv.Option{markv.WithMaxSize(format.MaxSize)}, options...)
	encoder := markv.NewEncoder(append(options, markv.WithModel(t.offered), markv.WithLevel(level))...)
	stream, err := encoder.Encode(nil, module)
	if err != nil {
		return nil, err
	}
	trace, err := t.open(module, stream)
	if err != nil {
		return nil, err
	}
	trace.Level = level
	trace.reproduced = true
	return trace, nil
}

// Stream decodes a stream, with the errors and the default size limit of a markv.Decoder.
// For a module of up to 4 MiB, it also looks for a level at which the encoder writes the same bytes.
func (t *Tracer) Stream(encoded []byte) (*Trace, error) {
	module, err := markv.NewDecoder(markv.WithModel(t.offered)).Decode(nil, encoded)
	if err != nil {
		return nil, err
	}
	trace, err := t.open(module, encoded)
	if err != nil {
		return nil, err
	}
	if len(module) <= maxReproduced {
		trace.findLevel()
	}
	return trace, nil
}

func (t *Tracer) open(module, stream []byte) (*Trace, error) {
	header, body, err := streamfile.Open(stream)
	if err != nil {
		return nil, err
	}
	m, err := models.Find(header.Model, t.offered)
	if err != nil {
		return nil, err
	}
	trace := newTrace(module, stream)
	trace.Model = header.Model
	trace.tracer = t.with(m)
	trace.head = []Symbol{plain(Header, "stream header", len(stream)-len(body.Bytes)-format.ChecksumSize)}
	trace.version = header.Version
	trace.body = body
	if header.Base == format.ModelBase {
		trace.base, err = m.Base(header.Link, format.MaxSize)
	}
	return trace, err
}

func (t *Trace) findLevel() {
	var e coding.Encoder
	for _, level := range [...]coding.Level{coding.Default, coding.Best, coding.Fast} {
		body, _, err := e.AppendBody(nil, t.tracer.model, t.Module, t.base, coding.Settings{Version: t.version, Level: level})
		if err == nil && bytes.Equal(body, t.body.Bytes) {
			t.Level = markv.Level(level)
			t.reproduced = true
			return
		}
	}
}

// Symbols yields the stream's symbols in the order of their bits. That is not the order of the module:
// in the Markov coding, names and decorations follow the functions. The quick coding goes through the module three
// times: for its text, for its shapes and operands, and for its copies' sources and patches. There, the order is that
// in which the decoder reads, as the operands' bits run backward from the end.
//
// Each use runs the decoder again, and keeps no symbols.
func (t *Trace) Symbols() iter.Seq[Symbol] {
	return func(yield func(Symbol) bool) {
		for _, s := range t.head {
			if !yield(s) {
				return
			}
		}
		if t.traceBody(withContexts(yield)) && t.body.Coding != format.Duplicate {
			yield(checksum())
		}
	}
}

// traceBody reports whether yield wants more.
func (t *Trace) traceBody(yield func(Symbol) bool) bool {
	switch t.body.Coding {
	case format.Markov:
		return t.traceMarkov(yield)
	case format.Quick:
		return t.traceQuick(yield)
	case format.Zstd:
		return yield(plain(Zstd, "Zstandard data", len(t.body.Bytes)))
	case format.Duplicate:
		return true // it has no body
	}
	if _, isModule := spirv.ByteOrder(t.Module); !isModule {
		return yield(plain(Stored, "stored file", len(t.body.Bytes)))
	}
	return yield(plain(Stored, "stored module", len(t.body.Bytes)))
}

func (t *Trace) traceMarkov(yield func(Symbol) bool) bool {
	d := t.takeDecoder()
	defer t.keepDecoder(d)
	more := true
	// The body has been decoded before, so there is no error.
	_ = d.Trace(t.tracer.model.Markov, t.body, t.base.Markov(), func(event markov.Event) {
		more = more && yield(t.tracer.symbolOf(event))
	})
	return more
}

func (t *Trace) takeDecoder() *markov.Decoder {
	select {
	case d := <-t.spare:
		return d
	default:
		return new(markov.Decoder)
	}
}

func (t *Trace) keepDecoder(d *markov.Decoder) {
	select {
	case t.spare <- d:
	default:
	}
}
