package input

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/markv/markv/cmd/markv/internal/textform"
	"github.com/markv/markv/internal/format"
)

// textLimit is the most bytes of text that are read for a module of maxSize bytes. xxd -i takes 6.2 for each.
func textLimit(maxSize int) int { return int(min(8*int64(maxSize)+4096, format.MaxSize)) }

func mayBeText(head []byte) bool {
	utf16 := bytes.HasPrefix(head, []byte("\xFF\xFE")) || bytes.HasPrefix(head, []byte("\xFE\xFF"))
	return !IsModule(head) && (utf16 || bytes.IndexByte(head, 0) < 0)
}

// withoutBOM drops a byte-order mark, and turns text that it marks as UTF-16 into UTF-8.
func withoutBOM(text []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	return text, err
}

// Arrays returns the SPIR-V arrays of a text file, or none if it is any other file. Each reads as a binary
// module, and is named as in the text, with a number added where that does not tell it from the others.
func (f File) Arrays(maxSize int) ([]File, error) {
	if head, err := f.Head(HeadSize); err != nil || !mayBeText(head) {
		return nil, err
	}
	text, err := f.Read(textLimit(maxSize))
	if err != nil {
		return nil, err
	}
	arrays, err := textform.Parse(text)
	if err != nil && !errors.Is(err, textform.ErrNoArray) {
		return nil, f.Wrap(err)
	}
	files, seen := make([]File, len(arrays)), map[string]int{}
	for i, array := range arrays {
		name := cmp.Or(array.Name, path.Base(f.Name))
		if seen[name]++; seen[name] > 1 {
			name = fmt.Sprintf("%s-%d", name, seen[name])
		}
		files[i] = f
		files[i].Array, files[i].Name = name, path.Join(path.Dir(f.Name), name)
		files[i].held = &held{ended: true, data: array.Data}
	}
	return files, nil
}
