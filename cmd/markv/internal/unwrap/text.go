package unwrap

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path"
	"regexp"

	"github.com/markv/markv/cmd/markv/internal/report"
	"github.com/markv/markv/cmd/markv/internal/textform"
	"github.com/markv/markv/spirv"
)

// smallText is the size up to which it costs little to read a piece that may turn out not to be text.
const smallText = 16 << 20

var (
	isUTF16    = starts("\xFF\xFE", "\xFE\xFF")
	identifier = regexp.MustCompile(`^\w{1,150}$`)
)

// mayBeText reports whether a file starts as source text could.
func mayBeText(head []byte) bool {
	return !isModule(head) && (isUTF16(head) || bytes.IndexByte(head, 0) < 0)
}

// arrays looks at each list of literals, and each string, of source text.
func (w *walk) arrays(p *piece) error {
	if !w.file.Text || p.origin == fromArray || p.origin == fromImage || p.Size() > smallText && !mayHoldArrays(p) {
		return nil
	}
	limit := TextLimit(w.MaxSize)
	if p.origin != fromFile {
		limit = min(limit, maxInnerText)
	}
	if p.Size() > int64(limit) {
		return fmt.Errorf("the text is over the size limit of %s, so it was not searched for arrays", report.Count(limit, "byte"))
	}
	text, err := readAt(p.SectionReader, 0, p.Size())
	if err != nil {
		return err
	}
	for array := range textform.Arrays(text) {
		switch {
		case w.ended:
			return nil
		case len(array.Data) < 4*spirv.HeaderWords: // programs that handle a format mention its magic
		case array.Fault != nil && isModule(array.Data):
			w.fail(p, fmt.Errorf("line %d: %w", array.Line, array.Fault))
		default:
			w.look(p.arrayPiece(array))
		}
	}
	return nil
}

// arrayPiece names an array as if it were a file beside its text, or after the text if it has no name.
func (p *piece) arrayPiece(array textform.Array) *piece {
	name := p.name
	if identifier.MatchString(array.Name) {
		name = path.Join(path.Dir(p.name), array.Name)
	} else if array.Name != "" { // a key, which may be any text
		name = path.Join(path.Dir(p.name), safeMember(array.Name))
	}
	inner := p.inner(fromArray, name, "array "+cmp.Or(array.Name, fmt.Sprint("at line ", array.Line)))
	inner.array = array.Name
	return inner.holding(array.Data)
}

// mayHoldArrays reports whether a piece is text with a comma or an escape in it, without holding it in memory.
func mayHoldArrays(p *piece) bool {
	if isUTF16(p.head) {
		return true
	}
	text, buffer, marked := p.section(0, p.Size()), make([]byte, 256<<10), false
	for {
		n, err := text.Read(buffer)
		for _, b := range buffer[:n] {
			if b < '\t' {
				return false
			}
			marked = marked || b == ',' || b == '\\'
		}
		if err != nil {
			return marked && errors.Is(err, io.EOF)
		}
	}
}
