// Traces of bodies that have another module as their base: the entries of a pack, and trials of such entries.

package trace

import (
	"errors"
	"io/fs"

	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/markv/internal/stack"
	"github.com/markv/markv/markv/pack"
	"github.com/markv/markv/spirv"
)

// Entry traces an entry of a pack. It uses the model and the limits of r, and fails where reading the entry would.
//
// The trace's Stream is what the entry takes in the pack, without its part of the index: see [pack.Entry.PackedSize].
// Its Module is the entry's bytes, which need not be SPIR-V. Its Level is unknown.
func (t *Tracer) Entry(r *pack.Reader, name string) (*Trace, error) {
	s := stack.Of(r)
	e, err := s.Find(name)
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	trace, err := t.openEntry(s, e.Row)
	if err != nil {
		return nil, &fs.PathError{Op: "read", Path: name, Err: err}
	}
	return trace, nil
}

func (t *Tracer) openEntry(s *stack.Stack, row *stack.Row) (*Trace, error) {
	module, err := s.Append(nil, row)
	if err != nil {
		return nil, err
	}
	records, err := s.Records(row)
	if err != nil {
		return nil, err
	}
	trace := newTrace(module, records)
	trace.Model = s.Layers[0].Model
	trace.version = row.Layer.Version
	if row.Attributes > 0 {
		trace.head = []Symbol{plain(Attributes, "attributes", row.Attributes), checksum()}
	}
	if !row.Coding.IsModule() {
		trace.body = format.Body{Form: row.Form, Bytes: records[row.AttributesSize():][:row.Length], Size: row.Size}
		return trace, nil
	}
	var m *coding.Model
	if m, trace.body, trace.base, err = s.Coded(row); err != nil {
		return nil, err
	}
	trace.tracer = t.with(m)
	return trace, nil
}

// AsBaseOf encodes a module with t.Module as its base, as a pack would, and traces it. The model and the format are t's.
// The new trace's Stream is what the entry would take: a body and its checksum.
func (t *Trace) AsBaseOf(module []byte, level markv.Level) (*Trace, error) {
	if !t.body.Coding.IsModule() {
		return nil, errors.New("the base is not a coded module, so nothing can be copied from it")
	}
	if _, ok := spirv.ByteOrder(module); !ok {
		return nil, markv.ErrNotSPIRV
	}
	if err := format.CheckSize(len(module), format.MaxSize); err != nil {
		return nil, err
	}
	settings, err := coding.NewSettings(t.version, int(level))
	if err != nil {
		return nil, err
	}
	base, err := new(coding.Decoder).DecodeBase(t.tracer.model, t.body, t.base)
	if err != nil {
		return nil, err
	}
	body, form, err := new(coding.Encoder).AppendBody(nil, t.tracer.model, module, base, settings)
	if err != nil {
		return nil, err
	}

	trace := newTrace(module, format.Seal(body, 0))
	trace.Model = t.Model
	trace.Level = level
	trace.reproduced = true
	trace.tracer = t.tracer
	trace.version = t.version
	trace.base = base
	trace.body = format.Body{Form: form, Bytes: body, Size: len(module)}
	return trace, nil
}
