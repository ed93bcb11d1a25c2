// The strings that pieces of text are made from and refer to, at every level (format.md, "Text").

package search

import (
	"bytes"

	"github.com/markv/markv/internal/coding/quick"
	"github.com/markv/markv/internal/format/modelfile"
)

// A stringList is the text as a decoder will have it.
type stringList struct {
	text    []byte   // the base's strings, then the module's
	strings []uint32 // where each starts in text, and where the last ends
	own     int      // the index of the module's first string
}

// startText empties the list, but for the strings of base, which may be nil.
func (t *stringList) startText(base *quick.Base) {
	t.text = t.text[:0]
	t.strings = append(t.strings[:0], 0)
	if base != nil {
		t.text = append(t.text, base.Text...)
		t.strings = append(t.strings, base.Strings[1:]...)
	}
	t.own = len(t.strings) - 1
}

func (t *stringList) stringAt(i int) []byte { return t.text[t.strings[i]:t.strings[i+1]] }

// repeats returns how many strings from i on one piece could repeat from an earlier one.
func (t *stringList) repeats(from, i int) (n int) {
	most := min(i-from, len(t.strings)-1-i, 1<<modelfile.PieceBits-1)
	for n < most && bytes.Equal(t.stringAt(from+n), t.stringAt(i+n)) {
		n++
	}
	return n
}
