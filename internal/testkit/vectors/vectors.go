// Package vectors has a small file for each rule by which docs/format.md rejects, for the Go and C decoders alike.
//
// The files are spelt out bit by bit, with none of the product's writers, and their checksums are good unless the
// checksum is the point. Most come as twins that differ in one value: the sound one shows that the other breaks
// its rule and no other.
package vectors

import (
	"errors"
	"strings"
	"testing"

	"github.com/markv/markv/internal/format"
)

// A Vector is a file, and what a decoder must make of it.
type Vector struct {
	Name   string
	File   []byte
	Err    error  // the class of the refusal, or nil for a sound file
	Reason string // a part of the Go decoder's message
	Ending []byte // the last bytes of the module, where they are the point
}

// Check fails the test unless err is what the vector calls for.
func (v Vector) Check(t testing.TB, err error) {
	t.Helper()
	if !errors.Is(err, v.Err) || err != nil && !strings.Contains(err.Error(), v.Reason) {
		t.Errorf("%s:\n got %v\nwant %v, with %q", v.Name, err, v.Err, v.Reason)
	}
}

type list []Vector

func (l *list) sound(name string, file []byte) {
	*l = append(*l, Vector{Name: name + " (sound)", File: file})
}

func (l *list) refused(name string, err error, reason string, file []byte) {
	*l = append(*l, Vector{Name: name, File: file, Err: err, Reason: reason})
}

func (l *list) corrupt(name, reason string, file []byte) {
	l.refused(name, format.ErrCorrupt, reason, file)
}

// twins adds the files that build makes of a sound value and of a broken one.
func twins[T any](l *list, name, reason string, sound, broken T, build func(T) []byte) {
	l.sound(name, build(sound))
	l.corrupt(name, reason, build(broken))
}
