package extract

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/markv/markv/cmd/markv/internal/input"
	"github.com/markv/markv/markv"
	"github.com/markv/markv/offload"
)

// smallFile is the size up to which it costs little to read a file that may turn out not to be text.
const smallFile = 16 << 20

func (s *Source) yieldArrays(yield func(Item, error) bool) {
	arrays, err := s.arrays()
	if err != nil {
		yield(Item{}, s.file.Wrap(err))
	}
	for _, array := range arrays {
		contents, err := array.Open(s.finder.MaxSize)
		stem, _ := input.CutSuffix(array.Name, ".spv")
		item := Item{Offset: -1, Size: contents.Size(), Kind: offload.KindSPIRV, Array: array.Array, content: contents.SectionReader}
		if item.Name = s.stem + ".spv"; stem != s.file.Name { // else the array has no name but its file's
			item.Name = s.finder.names.Take(stem) + ".spv"
		}
		if !yield(item, err) {
			return
		}
	}
}

func (s *Source) arrays() ([]input.File, error) {
	if s.Size() > smallFile {
		if ok, err := mayHoldList(io.NewSectionReader(s, 0, s.Size())); !ok {
			return nil, err
		}
	}
	arrays, err := s.file.Arrays(s.finder.MaxSize)
	if errors.Is(err, markv.ErrTooLarge) {
		s.finder.Warn(fmt.Errorf("%w, so it was not searched for arrays", err))
		return nil, nil
	}
	return arrays, err
}

// mayHoldList reports whether a file is text with a comma in it, without holding it in memory.
func mayHoldList(file io.Reader) (bool, error) {
	buffer, comma := make([]byte, 256<<10), false
	for first := true; ; first = false {
		n, err := file.Read(buffer)
		chunk := buffer[:n]
		if first && (bytes.HasPrefix(chunk, []byte("\xFF\xFE")) || bytes.HasPrefix(chunk, []byte("\xFE\xFF"))) {
			return true, nil // UTF-16
		}
		if slices.ContainsFunc(chunk, func(b byte) bool { return b < '\t' }) {
			return false, nil
		}
		if comma = comma || slices.Contains(chunk, ','); errors.Is(err, io.EOF) {
			return comma, nil
		} else if err != nil {
			return false, err
		}
	}
}
