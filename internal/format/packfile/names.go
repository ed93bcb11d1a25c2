// Checking and reading the names of entries ("Names"). Sorted names are much alike, so each starts as the one before it
// does. Literals and matches in the block's earlier text then take turns, until one ends with a zero byte.

package packfile

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/markv/markv/huffman"
	"github.com/markv/markv/internal/format"
)

// ErrName reports a name that no entry may have.
var ErrName = errors.New("unusable name")

// CheckName refuses a name that is not a plain relative path on every system.
func CheckName(name string) error {
	if why := nameFault(name); why != "" {
		return fmt.Errorf("%w %.200q: %s", ErrName, name, why)
	}
	return nil
}

func nameFault(name string) string {
	switch {
	case name == "":
		return "it is empty"
	case len(name) > MaxName:
		return fmt.Sprintf("it has more than %d bytes", MaxName)
	case name[0] == '/', len(name) > 1 && name[1] == ':' && isLetter(name[0]):
		return "it starts as an absolute path does"
	case strings.IndexByte(name, '\\') >= 0:
		return "it has a backslash"
	case strings.IndexByte(name, 0) >= 0:
		return "it has a zero byte"
	}
	for part := range strings.SplitSeq(name, "/") {
		if part == "" || part == "." || part == ".." {
			return fmt.Sprintf("it has the part %q", part)
		}
	}
	return ""
}

func isLetter(b byte) bool { return 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' }

// A NameReader decodes the names of a block in order.
type NameReader struct {
	in       numberReader
	alphabet []byte
	left     int
	text     []byte // the names so far, each with its zero
	start    int    // of the last one
}

// Names returns a reader of the block's names.
func (b *Block) Names() NameReader {
	return NameReader{
		in:       numberReader{Reader: huffman.NewReader(b.names)},
		alphabet: b.header.Alphabet,
		left:     b.Len(),
		text:     make([]byte, 0, 256),
	}
}

// Next returns the next name, which sorts after the one before. It is for the caller to use CheckName.
func (r *NameReader) Next() ([]byte, error) {
	previous := r.text[r.start:max(len(r.text)-1, 0)]
	kept := len(previous) - r.in.number(dropOrder)
	if kept < 0 {
		return nil, format.Corrupt("a name is impossible")
	}
	r.start = len(r.text)
	r.text = append(r.text, previous[:kept]...)
	for !r.in.failed && !r.readLiterals() && !r.readMatch() {
	}
	r.left--
	if r.in.failed || r.in.Remaining() < 0 || r.left == 0 && !r.in.ended() {
		return nil, format.Corrupt("a name is impossible")
	}
	name := r.text[r.start : len(r.text)-1]
	if bytes.Compare(name[kept:], previous[kept:]) <= 0 {
		return nil, fmt.Errorf("%w: the name %.200q is repeated or out of order", format.ErrCorrupt, name)
	}
	return name, nil
}

// room returns how many more bytes the name may have, with its zero.
func (r *NameReader) room() int { return MaxName + 1 - (len(r.text) - r.start) }

// readLiterals reports whether the name has ended, well or not.
func (r *NameReader) readLiterals() bool {
	count := r.in.number(literalsOrder)
	r.in.failed = r.in.failed || count > r.room()
	for i := 0; i < count && !r.in.failed; i++ {
		rank := r.in.number(rankOrder)
		r.in.failed = r.in.failed || rank >= len(r.alphabet)
		if !r.in.failed {
			r.text = append(r.text, r.alphabet[rank])
		}
	}
	return r.in.failed || count > 0 && r.text[len(r.text)-1] == 0
}

// readMatch reports whether the name has ended, well or not.
func (r *NameReader) readMatch() bool {
	length := r.in.number(matchOrder) + minMatch
	distance := r.in.number(distanceOrder) + 1
	r.in.failed = r.in.failed || length > r.room() || distance > min(len(r.text), maxDistance) || length > distance
	if r.in.failed {
		return true
	}
	r.text = append(r.text, r.text[len(r.text)-distance:][:length]...)
	return r.text[len(r.text)-1] == 0
}
