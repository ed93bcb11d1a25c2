package input

import (
	"bytes"
	"cmp"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/markv/markv/cmd/markv/internal/unwrap"
	"github.com/markv/markv/offload"
	"github.com/markv/markv/spirv"
)

// withoutBOM drops a byte-order mark, and turns text that it marks as UTF-16 into UTF-8.
func withoutBOM(text []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	return text, err
}

func isText(head []byte) bool {
	class, _ := unwrap.Classify(head)
	return class == unwrap.Text
}

// A textModules is the first module in the arrays of a text, and how many there are.
type textModules struct {
	first   []byte
	count   int
	warning error
}

func modulesInText(text []byte, maxSize int) (found textModules, _ error) {
	finder := unwrap.Finder{MaxSize: maxSize}
	file := unwrap.File{Content: io.NewSectionReader(bytes.NewReader(text), 0, int64(len(text))), Name: "text", Text: true}
	file.Warn = func(err error) { found.warning = cmp.Or(found.warning, err) }
	for item, err := range finder.Items(file) {
		if err == nil && item.Kind == offload.KindSPIRV {
			if found.count++; found.count == 1 {
				found.first, _, err = item.Module(maxSize + 1)
				found.warning = cmp.Or(found.warning, item.Fault)
			}
		}
		if err != nil {
			return textModules{}, err
		}
	}
	return found, nil
}

// holdsArrays reports whether a file is text with a module in it.
func (f File) holdsArrays(head []byte, maxSize int) (bool, error) {
	if !isText(head) {
		return false, nil
	}
	text, err := f.Read(unwrap.TextLimit(maxSize))
	if err != nil {
		return false, err
	}
	found, err := modulesInText(text, maxSize)
	return found.count > 0, f.Wrap(err)
}

// notSPIRV says what a file is instead, from as much of it as can help to tell.
func (f File) notSPIRV() error {
	const enough = 64 << 10
	start, err := f.start(enough)
	if err != nil {
		return errors.Join(spirv.ErrNotSPIRV, err)
	}
	return Explain(spirv.ErrNotSPIRV, start)
}
