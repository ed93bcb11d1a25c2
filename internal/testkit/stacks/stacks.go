// Package stacks opens packs that a test holds in memory. It stands apart from package testkit, which the tests of
// the packages below markv/pack import.
package stacks

import (
	"bytes"
	"slices"

	"github.com/markv/markv/markv/pack"
)

// Open opens packs one over the other, the lowest first, each with the options.
func Open(files [][]byte, options ...pack.Option) (r *pack.Reader, err error) {
	for _, file := range files {
		r, err = pack.NewReader(bytes.NewReader(file), int64(len(file)), append(slices.Clip(options), pack.WithOver(r))...)
		if err != nil {
			return nil, err
		}
	}
	return r, nil
}
