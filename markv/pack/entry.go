package pack

import (
	"fmt"
	"io/fs"

	"github.com/markv/markv/internal/format"
	"github.com/markv/markv/internal/format/packfile"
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
	MethodZstd                    // not SPIR-V, and compressed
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

	reader *Reader
	number int
	row    *packfile.Row
}

// Append appends the entry's bytes to dst. On error it returns dst as it was.
func (e Entry) Append(dst []byte) ([]byte, error) {
	out, err := e.reader.appendEntry(dst, e.number, e.row)
	if err != nil {
		return dst, e.fault(err)
	}
	return out, nil
}

// Attributes returns the entry's attributes, in the order in which they were given.
func (e Entry) Attributes() ([]Attribute, error) {
	r := e.reader
	if e.row.Attributes == 0 {
		return nil, nil
	}
	if e.row.Attributes > r.maxSize {
		return nil, e.fault(fmt.Errorf("attributes of %d bytes are %w of %d", e.row.Attributes, ErrTooLarge, r.maxSize))
	}
	var attributes []Attribute
	record, err := r.readSealed(nil, r.header.DataAt()+e.row.At, e.row.AttributesSize())
	for len(record) > 0 {
		var key, value []byte
		key, value, record, err = packfile.CutAttribute(record)
		attributes = append(attributes, Attribute{string(key), value})
	}
	if err != nil {
		return nil, e.fault(about("its list of attributes", err))
	}
	return attributes, nil
}

// Base returns the entry that this one is coded against or is a duplicate of. If there is none, ok is false.
func (e Entry) Base() (base Entry, ok bool, err error) {
	if e.row.Base != format.EntryBase {
		return Entry{}, false, nil
	}
	if base, err = e.reader.entry(e.row.Link); err != nil {
		return Entry{}, false, e.fault(err)
	}
	return base, true, nil
}

func (e Entry) fault(err error) error { return &fs.PathError{Op: "read", Path: e.Name, Err: err} }
