// Package trace shows where every bit of a markv stream goes.
//
// The symbols come from the decoder itself as it reads them, so their bits add up to the stream's size,
// and any sound stream can be traced, whichever encoder wrote it.
// Use them to study a model, or to price the same symbols with another entropy coder.
// The names of tables, methods and lists are for people, and a later release may have others.
package trace

import (
	"bytes"
	"errors"
	"iter"
	"sync"

	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/coding/markov"
	"github.com/markv/markv/internal/coding/markov/symbolname"
	"github.com/markv/markv/internal/coding/quick"
	quickname "github.com/markv/markv/internal/coding/quick/symbolname"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/streamfile"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/internal/models"
	"github.com/markv/markv/model"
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

	mutex    sync.Mutex
	builtins map[*coding.Model]*Tracer // for the streams that name one, so that they share their Tables
}

// New returns a Tracer for m, or for the built-in model if m is nil.
func New(m *model.Model) *Tracer { return newTracer(m, models.Of(m)) }

func newTracer(offered *model.Model, m *coding.Model) *Tracer {
	t := &Tracer{offered: offered, model: m, builtins: map[*coding.Model]*Tracer{}}
	if m.Quick != nil {
		for i, name := range quickname.Tables(m.Quick.Quick) {
			t.tables = append(t.tables, Table{i, name, m.Quick.AlphabetSize(m.Quick.Root(uint16(i)))})
		}
		return t
	}
	sizes := m.Markov.AlphabetSizes(m.Markov.Alphabets)
	for i, name := range symbolname.Tables(m.Markov) {
		t.tables = append(t.tables, Table{i, name, sizes[m.Markov.Root(uint16(i))]})
	}
	return t
}

// with returns the Tracer for a stream's model, since a decoder opens the built-in models' streams too.
func (t *Tracer) with(m *coding.Model) *Tracer {
	if m == t.model {
		return t
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.builtins[m] == nil {
		t.builtins[m] = newTracer(t.offered, m)
	}
	return t.builtins[m]
}

// A Trace is a module with its stream. Do not change its fields, or their bytes, before calling Symbols.
type Trace struct {
	Module, Stream []byte
	Model          uint32 // the id of the model
	Level          markv.Level

	tracer     *Tracer
	base       *coding.Base
	version    int
	body       format.Body
	reproduced bool
	spare      chan *markov.Decoder // holds one that is idle, whose memory the next run of Symbols takes over

	stringPlaces func() []quick.StringPlace // of a quick body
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
	trace := &Trace{Module: module, Stream: stream, Model: header.Model, tracer: t.with(m), version: header.Version, body: body}
	trace.spare = make(chan *markov.Decoder, 1)
	trace.stringPlaces = sync.OnceValue(trace.findStringPlaces)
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
		more := yield(plain(Header, "stream header", len(t.Stream)-len(t.body.Bytes)-format.ChecksumSize))
		switch {
		case more && t.body.Coding == format.Stored:
			more = yield(plain(Stored, "stored module", len(t.body.Bytes)))
		case more && t.body.Coding == format.Quick:
			more = t.traceQuick(yield)
		case more:
			d := t.takeDecoder()
			defer t.keepDecoder(d)
			// The body has been decoded before, so there is no error.
			_ = d.Trace(t.tracer.model.Markov, t.body, t.base.Markov(), func(event markov.Event) {
				more = more && yield(t.tracer.symbolOf(event))
			})
		}
		if more {
			yield(plain(Header, "checksum", format.ChecksumSize))
		}
	}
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
