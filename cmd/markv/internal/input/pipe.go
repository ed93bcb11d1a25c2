package input

import (
	"bytes"
	"io"
	"os"
)

// held keeps the bytes of a pipe so far, which cannot be read again from its path.
type held struct {
	pipe  *os.File
	data  []byte
	ended bool
	err   error
}

// fill reads on until it has n bytes, or there are no more.
func (h *held) fill(path string, n int) ([]byte, error) {
	if h.ended || len(h.data) >= n {
		return h.data, h.err
	}
	if h.pipe == nil {
		if h.pipe = os.Stdin; path != Stdin {
			h.pipe, h.err = os.Open(path)
		}
	}
	if h.err == nil {
		h.data, h.err = io.ReadAll(io.LimitReader(io.MultiReader(bytes.NewReader(h.data), h.pipe), int64(n)))
	}
	if h.ended = h.err != nil || len(h.data) < n; h.ended && path != Stdin {
		h.pipe.Close()
	}
	return h.data, h.err
}
