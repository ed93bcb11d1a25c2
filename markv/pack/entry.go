package pack

import (
	"fmt"
	"io/fs"

	"github.com/markv/markv/internal/format/packfile"
	"github.com/markv/markv/markv/internal/stack"
)

// A Method says how a pack keeps an entry's bytes.
type Method uint8

// The methods. The first three are those of coded modules. An entry that is too new has none of them.
const (
	MethodAlone     Method = iota // coded by itself
	MethodOnEntry                 // coded against another entry
	MethodOnModel                 // coded against one of the model's bases
	MethodDuplicate               // the same bytes as another entry
	MethodStored                  // kept as it is
	MethodZstd                    // not SPIR-V, and compressed, perhaps with another entry as its dictionary
)

// String returns the name that markv list shows, such as "on-entry".
func (m Method) String() string {
	if names := [...]string{"alone", "on-entry", "on-model", "duplicate", "stored", "zstd"}; int(m) < len(names) {
		return names[m]
	}
	return fmt.Sprintf("method %d", m)
}

// An Attribute is a key and a value that mean nothing to the pack itself.
type Attribute struct {
	Key   string
	Value []byte
}

// An Entry is one file of a pack. It comes from a Reader; the zero Entry is not usable.
// Its methods' errors are of type *fs.PathError.
type Entry struct {
	Name       string
	Size       int
	PackedSize int64 // with its attributes and checksums, without its part of the index
	Method     Method

	stack *stack.Stack
	row   *stack.Row
}

func entryOf(s *stack.Stack, e stack.Entry) Entry {
	if e.Row == nil {
		return Entry{}
	}
	return Entry{e.Name, e.Size, e.End() - e.At, Method(packfile.Method(e.Form)), s, e.Row}
}

// Layer tells which pack of a stack has the entry: 0 is the lowest, 1 the overlay on that, and so on.
func (e Entry) Layer() int { return e.row.Layer.Place }

// Append appends the entry's bytes to dst. On error it returns dst as it was.
func (e Entry) Append(dst []byte) ([]byte, error) {
	out, err := e.stack.Append(dst, e.row)
	if err != nil {
		return dst, e.fault(err)
	}
	return out, nil
}

// Attributes returns the entry's attributes, in the order in which they were given.
func (e Entry) Attributes() ([]Attribute, error) {
	record, err := e.stack.Attributes(e.row)
	if err != nil {
		return nil, e.fault(err)
	}
	var attributes []Attribute
	for len(record) > 0 {
		var key, value []byte
		key, value, record, _ = packfile.CutAttribute(record) // the stack has checked the list
		attributes = append(attributes, Attribute{string(key), value})
	}
	return attributes, nil
}

// Base returns the entry that this one is coded against, has as its dictionary, or is a duplicate of.
// If there is none, ok is false.
// In a stack it may be one that an overlay has replaced or removed, such as this entry's own old self.
func (e Entry) Base() (base Entry, ok bool, err error) {
	if !e.row.Base.IsEntry() {
		return Entry{}, false, nil
	}
	row, err := e.stack.Linked(e.row)
	if err != nil {
		return Entry{}, false, e.fault(err)
	}
	named, err := e.stack.Named(row)
	if err != nil {
		return Entry{}, false, e.fault(err)
	}
	return entryOf(e.stack, named), true, nil
}

func (e Entry) fault(err error) error { return &fs.PathError{Op: "read", Path: e.Name, Err: err} }
